import { misfits } from "./support/fit.mjs";
import { expect, test } from "./support/test.mjs";

const NAMES = "name1=Bartholomew+the+Unhurried&name2=Wilhelmina&clock=300,2";
const GAMES = [`rules=ringo&${NAMES}&moves=a6-a5`, `rules=sowing&series=3&${NAMES}&moves=4,A&end=agreed`];

for (const [width, height] of [[360, 640], [844, 390], [768, 1024], [1440, 900]]) {
  test(`the board and its controls fit at ${width}×${height}, side by side and face to face`, async ({ page, player }) => {
    await page.setViewportSize({ width, height });
    for (const game of GAMES) {
      await player.open(game);
      for (const layout of ["Face to face", "Side by side"]) {
        const parts = page.locator("svg[data-position], .player, .panel .status, .controls button, .play > header .icon").filter({ visible: true });
        for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 0.99 });
        expect(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight])).toEqual([width, height]);
        await player.press("Menu", layout);
      }
    }
  });
}

test("beside Ringo's board, a side's name keeps to one line and off the board", async ({ page, player }) => {
  await player.open("rules=ringo");
  for (const [width, height] of [[900, 600], [1024, 768], [1180, 820], [1280, 720]]) {
    await page.setViewportSize({ width, height });
    const countLines = (names) => names.map((name) => Math.floor(name.offsetHeight / parseFloat(getComputedStyle(name).lineHeight)));
    expect(await page.locator(".who bdi").evaluateAll(countLines)).toEqual([1, 1]);
    expect(await page.evaluate(misfits)).toEqual([]);
  }
});

test("the rules are those of the game that led to them, or else Balanced", async ({ page, player }) => {
  const main = page.locator("main");
  await player.visit("#/rules/ringo");
  await expect(main).toContainText(/These are the Balanced rules.*Capturing.*A defender who can capture has to/);
  await expect(main).not.toContainText("You never have to capture");
  await player.visit(`#/rules/ringo?back=${encodeURIComponent("#/play?rules=ringo,sanctuary")}`);
  await expect(main).toContainText(/These rules differ.*You never have to capture/);
  await expect(main).not.toContainText("A defender can leap over the citadel");
});

test("each game has rules with real boards, and marks what we added", async ({ page, player }) => {
  for (const game of ["ringo", "sowing", "oware"]) {
    await player.visit(`#/rules/${game}`);
    await expect(page.locator(".tabs [aria-current]")).toHaveAttribute("href", `#/rules/${game}`);
    expect(await page.locator("figure svg[role=img]").count()).toBeGreaterThan(3);
    await expect(page.locator("section mark").last()).toHaveText("House rule");
  }
});
