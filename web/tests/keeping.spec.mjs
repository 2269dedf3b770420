// Nothing that a person entered is lost, and the focus with it.
import { expect, test } from "./support/test.mjs";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("the editor keeps typed counts over a click and a reload, and typing replaces a count", async ({ page, player }) => {
  await player.visit("#/editor?rules=oware");
  const pit = page.getByLabel("Seeds in pit A", { exact: true });
  await pit.click();
  await page.keyboard.type("6");
  await page.getByLabel("Remove").check();
  await player.click("b");
  await expect(page).toHaveURL(/counts=6,4,4,4,4,4,4,3/);
  await page.reload();
  await expect(pit).toHaveValue("6");
  await expect(player.status).toHaveText("The seeds add up to 50, not 48.");
});

test("a position typed into the editor survives every way back", async ({ page, player }) => {
  const [position, field] = ["1-2-3-4-5-6-4-4-4-4-4-4-3-0-N", page.getByLabel("The position in notation")];
  await player.visit("#/editor?rules=oware");
  await field.fill(position);
  await player.press("Analyse");
  await page.locator(".analysis").getByRole("link", { name: "Back" }).click();
  await expect(field).toHaveValue(position);
  await field.fill("1-2-3");
  await page.getByRole("link", { name: "Back" }).click();
  await expect(page.locator(".analysis svg[data-position]")).toHaveAttribute("data-position", position);
  await page.goBack();
  await expect(field).toHaveValue("1-2-3");
});

test("the new-game form keeps its choices, and a series its turned board", async ({ page, player }) => {
  await player.visit("#/new");
  await page.getByRole("link", { name: "Sowing" }).click();
  await page.getByLabel("A friend").check();
  await player.press("More");
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await page.getByLabel("North’s name").fill("Ben");
  await player.press("Start");
  await player.click("4");
  await player.press("Turn", "End");
  await page.getByRole("button", { name: /We agree/ }).click();
  await player.button("Next game").press("Enter");
  await expect(player.button("Game 2 of 3")).toBeVisible();
  await expect(page.locator(".player.near")).toContainText("Ben");
  await expect(page.locator("main :focus")).toHaveCount(1);
  await page.goBack();
  await expect(page.getByRole("button", { name: "More" })).toContainText("3 games");
  await expect(page.getByLabel("North’s name")).toHaveValue("Ben");
});

test("a refused paste keeps its text and offers the moves before the wrong one, and a link opens", async ({ page, player }) => {
  const box = page.getByLabel("Record", { exact: true });
  await player.visit("#/games");
  await player.press("Paste");
  await box.fill("1. F!? f {mine} 2. F a");
  await player.press("Open the game");
  await expect(page.getByRole("dialog")).toContainText("That pit is empty.");
  await expect(box).toHaveValue("1. F!? f {mine} 2. F a");
  await player.press("Open the game up to the error");
  await expect(page.locator(".moves .list button")).toHaveText(["F!?", "f"]);
  await expect(page.locator(".comment")).toHaveText("mine");

  await player.visit("#/games");
  await player.press("Paste");
  await box.fill("[12:30] Your move (https://example.org/#/play?rules=oware&amp;moves=A,b).");
  await player.press("Open the game");
  await player.expectMoves("A b");
});

test("saving goes on after the browser has closed every connection", async ({ page, player }) => {
  await page.addInitScript(() => {
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...given) {
      if (window.closings-- > 0) this.close();
      return transaction.apply(this, given);
    };
  });
  await player.open("rules=oware&moves=A");
  await player.expectSaved("1. A");
  await page.evaluate(() => (window.closings = 1));
  await player.click("a");
  await expect.poll(() => page.evaluate(() => window.closings)).toBeLessThan(0);
  await player.expectSaved("1. A a");
});

test("a lesson says when its progress cannot be saved, and its end leads to the steps left", async ({ page, player }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.visit("#/learn/oware/harvest");
  await player.click("F");
  await expect(page.getByRole("alert")).toHaveText("This browser cannot save your progress.");
  await player.press("Next");
  await player.press("Do the 8 steps left");
  await expect(page).toHaveURL(/oware\/sow$/);
});

test("a record of exactly 10 MB is saved, opens again, and so does its export", async ({ page, player, stranger }) => {
  await player.visit("#/games");
  await player.pick(`1. F f {${"x".repeat(10 * 2 ** 20 - 9)}}`);
  await player.expectMoves("F f");
  await player.visit("#/games");
  await expect(player.rows).toContainText("With comments");
  const exported = await player.download(player.button("Export all"));
  expect(exported.length).toBeGreaterThan(10 * 2 ** 20);
  await stranger.visit("#/games");
  await stranger.pick(exported);
  await stranger.expectMoves("F f");
  await expect(page.locator(".unreadable")).toHaveCount(0);
});

test("the focus stays on the screen after Redo, Rematch and Delete", async ({ page, player }) => {
  const focused = page.locator("main :focus:not(:disabled)");
  await player.open("rules=oware&moves=F");
  await player.button("Undo").press("Enter");
  await player.button("Redo").press("Enter");
  await expect(player.button("Redo")).toHaveCount(0);
  await expect(focused).toHaveCount(1);
  await player.open("rules=oware&moves=F&end=agreed");
  await player.button("Rematch").press("Enter");
  await expect(player.result).toHaveCount(0);
  await expect(focused).toHaveCount(1);
  await player.visit("#/games");
  await expect(player.rows).toHaveCount(2);
  await player.button("Delete").first().press("Enter");
  await expect(player.rows).toHaveCount(1);
  await expect(player.rows.getByRole("link")).toBeFocused();
});

test("the End dialog closes when a flag falls", async ({ page, player }) => {
  await page.clock.install();
  await player.open("rules=oware&clock=600,0");
  await player.click("A");
  await player.press("End");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.clock.fastForward("11:00");
  await expect(player.result).toContainText("North ran out of time");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("from a puzzle, the rules and the analysis lead back to it, and a look at the solution counts as help", async ({ page, player }) => {
  await player.visit("#/puzzles/oware");
  await page.locator(".tiles a").first().click();
  await expect(page.locator(".puzzle")).toBeVisible();
  const puzzle = page.url();
  for (const [name, screen] of [["Rules", ".rules"], ["Analyse", ".analysis"]]) {
    if (name === "Analyse") await player.press("Solution");
    await page.getByRole("link", { name }).click();
    await page.locator(screen).getByRole("link", { name: "Back" }).click();
    await expect(page).toHaveURL(puzzle);
  }
  await player.visit("#/puzzles/oware");
  await expect(page.locator(".tiles a").first()).toHaveClass(/tried/);
});
