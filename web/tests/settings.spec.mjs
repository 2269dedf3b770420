import { expect, test } from "./support/test.mjs";

async function choose(player, ...settings) {
  await player.press("Menu", "Settings");
  for (const name of settings) await player.page.getByRole("dialog").getByLabel(name).click();
  await player.press("Close");
}

test("settings take effect in mid-game, and outlast a reload", async ({ page, player }) => {
  await player.open("rules=ringo&moves=a6-a5");
  await expect(player.button("Undo")).toBeVisible();
  await expect(page.locator("svg .sector").first()).toBeHidden();
  await choose(player, "Dark", "None", "Coordinates", "Strict game");
  for (const [from, to] of [["a1", "a2"], ["b6", "b5"]]) {
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(27, 24, 21)");
    await expect(page.locator("svg .sector").first()).toBeVisible();
    await expect(page.locator(".controls button")).toHaveText(["Turn", "End"]);
    await player.press("Menu");
    await expect(page.getByRole("dialog").getByRole("link")).toHaveText(["New game", "Rules"]);
    await player.press("Close");
    await player.click(from, to);
    await expect.poll(() => player.moves.at(-1)).toBe(`${from}-${to}`);
    await expect(page.locator("svg .travels")).toHaveCount(0);
    await page.reload();
  }
});

test("sound is a click for each seed, and none until it is asked for", async ({ page, player }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    window.clicks = [];
    OscillatorNode.prototype.start = function (when) {
      window.clicks.push(when);
      start.call(this, when);
    };
  });
  await player.open("rules=oware");
  await player.click("F");
  await choose(player, "Sound");
  await player.click("a");
  await expect.poll(() => page.evaluate(() => new Set(window.clicks).size)).toBe(5);
});

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });
  test("with confirmation, a finger's move waits for a second tap on the same place", async ({ page, player }) => {
    await player.open("rules=oware");
    await choose(player, "Confirm by touch");
    for (const [rules, taps, move] of [["oware", ["A", "F"], "F"], ["ringo", ["a6", "n6", "a5"], "a6-a5"]]) {
      await player.open(`rules=${rules}`);
      for (const cell of taps) await player.cell(cell).tap();
      await expect(page.getByText("Tap again to move")).toBeVisible();
      expect(player.moves).toEqual([]);
      await player.cell(taps.at(-1)).tap();
      await player.expectMoves(move);
    }
  });
});
