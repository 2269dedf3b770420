import { cellsOf, expect, show, test } from "./support/test.mjs";

test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: "reduce" } });

/** The answers of each game's first course. */
const ANSWERS = {
  ringo: "c1-o d6-d5 b3-f3 d4xd3 c5xc4-c3 c1xc2 b4xe4 a4-n4 b1xo-f1",
  sowing: "4 1 E 3 3 5 6s 6 6",
  oware: "E D F F D F D C F",
};

const expectPhase = (player, phase) => expect(player.status).toHaveAttribute("data-phase", phase);
const overflow = (player) => player.status.evaluate((speech) => speech.scrollHeight - speech.clientHeight);

for (const [game, list] of Object.entries(ANSWERS)) {
  test(`the ${game} course is finished by clicks on a phone, and leads to a game`, async ({ player, page }) => {
    await player.visit(`#/learn/${game}`);
    for (const move of list.split(" ")) {
      await expectPhase(player, "trying");
      expect(await overflow(player)).toBe(0);
      await player.click(...cellsOf(move));
      if (await page.locator("[data-move]").count()) await player.choose(move);
      await expectPhase(player, "done");
      await player.press("Next");
    }
    await page.getByRole("link", { name: "Play at level 1" }).click();
    await expect(page).toHaveURL(new RegExp(`#/play\\?rules=${game}.*level=1`));
    await player.visit("#/learn");
    await expect(page.getByText("Steps done: 9 of 9")).toHaveCount(1);
  });
}

test("an annotated game is stepped through by comment, by move and by key, and opens for analysis", async ({ player, page }) => {
  const moves = ["6", "C", "3", "B", "4"];
  const expectPly = (ply) => expect(player.board).toHaveAttribute("data-position", show("sowing", moves.slice(0, ply)).position);
  await player.visit("#/learn");
  await page.getByRole("region", { name: "Sowing" }).getByRole("link", { name: "Annotated game" }).click();
  await expect(player.status).toContainText("A perfect game");
  await player.press("Next comment");
  await expect(player.status).toHaveText(/^1\. North: CAfter 6, only C and D/);
  await expectPly(2);
  await player.press("Next move", "Next move", "Previous move");
  await expect(player.status).toHaveText("2. South: 3");
  await page.keyboard.press("ArrowRight");
  await expectPly(4);
  await page.getByRole("link", { name: "Analyse" }).click();
  await expect(page).toHaveURL(/#\/analyse/);
  await expectPly(4);
});

test("Ringo's annotated game ends in the attacker's win, and every comment fits a phone", async ({ player, page }) => {
  await player.visit("#/learn/ringo/example");
  await expect(player.status).toContainText("This game was composed");
  while (await player.button("Next move").isVisible()) {
    expect(await overflow(player)).toBe(0);
    await page.keyboard.press("ArrowRight");
  }
  await expect(player.status).toContainText("the attacker wins");
  await expect(page.getByRole("link", { name: "New game" })).toHaveAttribute("href", "#/new/ringo");
});

test("each game's rules tell its history, with links to the sources", async ({ player, page }) => {
  for (const [game, fact, sources] of [["ringo", "Oswald", 3], ["sowing", "Eritrea", 2], ["oware", "Ashanti", 2]]) {
    await player.visit(`#/rules/${game}`);
    const history = page.locator("section", { has: page.getByRole("heading", { name: "History" }) });
    await expect(history).toContainText(fact);
    await expect(history.locator('a[href^="https://"]')).toHaveCount(sources);
  }
});

test("an illegal move is refused, and a wrong one is punished, explained and taken back", async ({ player }) => {
  await player.visit("#/learn/ringo/leap");
  await player.click("c5", "c6");
  await expect(player.status).toContainText("never moves or captures outward");
  await player.click("c4");
  await expect(player.status).toContainText("another defender takes back");
  await expect(player.cell("f4")).toHaveAccessibleName("f4, empty");
  await player.press("Try again", "Hint");
  await expect(player.status).toContainText("Try the move of the blue arrow.");
  await player.click("c5", "c3");
  await expectPhase(player, "done");
});

test("the keyboard alone takes a course on, and the course resumes where it was left", async ({ player, page }) => {
  await player.visit("#/learn/oware");
  await player.cell("F").focus();
  await page.keyboard.press("Enter");
  await expect(player.button("Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(player.cell("A")).toBeFocused();
  await player.visit("#/learn");
  await page.getByRole("link", { name: "Continue the course" }).click();
  await expect(page).toHaveURL(/#\/learn\/oware\/capture$/);
  await page.getByRole("button", { name: "Chapters" }).click();
  await player.press("A large pit");
  await expect(page).toHaveURL(/#\/learn\/oware\/build$/);
});

test("the rules print in black on white from the dark theme", async ({ player, page }) => {
  await page.addInitScript(() => localStorage.setItem("siege-sow.theme", "dark"));
  await player.visit("#/rules/oware");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".rules section p").first()).toHaveCSS("color", "rgb(44, 34, 24)");
});
