import { climb, entriesOf } from "./support/history.mjs";
import { expect, test } from "./support/test.mjs";

const section = (page, name) => page.getByRole("region", { name, exact: true });

async function openWith(player, games, kept = {}) {
  await player.visit("#/about");
  await player.stored(entriesOf(games));
  await player.page.evaluate((all) => Object.entries(all).forEach(([name, value]) => localStorage.setItem(`siege-sow.${name}`, value)), kept);
  await player.visit("#/progress");
}

test("a newcomer is led to a first game, which then counts towards their strength", async ({ page, player }) => {
  await player.visit("#/progress");
  await expect(page.locator("main")).toContainText("After 8 games against the computer");
  await page.getByRole("link", { name: "Oware" }).click();
  await player.click("F");
  await expect.poll(() => player.moves.length).toBe(2);
  await player.press("End");
  await page.getByRole("button", { name: "Resign" }).click();
  await player.expectSaved("resigned");
  await player.visit("#/progress");
  await expect(page.locator("section h2")).toHaveText(["Oware"]);
  await expect(section(page, "Oware")).toContainText("Shows after 7 more games");
});

test("strength comes from the unhelped saved games, with Ringo's sides apart", async ({ page, player }) => {
  const helped = climb("oware", "WWWWWWWW").map((game) => ({ ...game, isHelped: true }));
  await openWith(player, [...climb("attack", "WLL"), ...climb("defence", "WLLLLLLL"), ...climb("oware", "WWLWLLLL"), ...helped], { "ladder.oware": "1,2,3" });
  await expect(page.locator("section h2")).toHaveText(["Oware", "Ringo"]);
  const [oware, ringo] = [section(page, "Oware"), section(page, "Ringo")];
  await expect(oware.locator(".strength strong")).toHaveText("A match for Bolt");
  await expect(oware.getByRole("img", { name: /over time/ }).locator("li")).toHaveText(["Tock", "Bolt", "Dot", "Pip"]);
  await expect(oware).toContainText(/8 games.*3 of 8 beaten/);
  await expect(oware.getByRole("link", { name: "Play Tock" })).toHaveAttribute("href", /level=4/);
  await expect(ringo.locator(".strength")).toHaveText([/in attackShows after 5 more games/, /in defence.*Pip.*8 games/]);
});

test("the commonest mistake leads to its lesson and its puzzles", async ({ page, player }) => {
  await openWith(player, [], { "ladder.oware": "1", "reviewed.oware": "gone:1798100000000:0-0-0-3-1-0-0" });
  const advice = page.locator(".advice");
  await expect(advice).toContainText(/Allowing a capture.*3 of your 4 recent mistakes/);
  await expect(page.locator(".by-theme a").first()).toBeVisible();
  await advice.getByRole("link", { name: "Lesson" }).click();
  await expect(page.locator("main")).toContainText("Find the move that leaves North nothing");
  await page.goBack();
  await advice.getByRole("link", { name: "Puzzles" }).click();
  await expect(page.locator(".puzzle")).toBeVisible();
});
