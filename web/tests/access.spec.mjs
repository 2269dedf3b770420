import AxeBuilder from "@axe-core/playwright";
import { poorTargets } from "./support/fit.mjs";
import { tour } from "./support/screens.mjs";
import { expect, test, wholeGame } from "./support/test.mjs";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

test.use({ reducedMotion: "reduce" });

for (const [colorScheme, width, height] of [["light", 360, 640], ["dark", 1280, 800]]) {
  test(`axe finds nothing on any screen in the ${colorScheme} theme`, async ({ page, player }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    await tour(player, async (screen) => {
      const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] }).withTags(WCAG);
      const { violations } = await axe.analyze();
      expect.soft(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`)), screen).toEqual([]);
    });
  });
}

test.describe("on a small phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("every target is 44 px, and a disabled control says why", async ({ page, player }) => {
    const look = async (screen) => expect.soft(await page.evaluate(poorTargets), screen).toEqual([]);
    await player.open("rules=oware&moves=F");
    await player.click("a");
    await player.expectSaved("F a");
    await tour(player, look);
    await player.visit("ringo/");
    await look("a game's page");
  });
});

test("a whole game is typed, with each move told and the position read out", async ({ page, player }) => {
  const { moves, result } = wholeGame("ringo", 20);
  const [field, told] = [page.getByRole("textbox", { name: /Type a move/ }), page.locator(".stage [aria-live]").first()];
  await player.open("rules=ringo");
  while (!(await field.evaluate((node) => node === document.activeElement))) await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator(".typing [aria-live]")).toHaveText(/^Attacker: a6, b6, .*Defender: a1, c1, e1, g1. Attacker to move$/);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type("a6-a4\n");
  await expect(player.status).toContainText("An attacker moves only one cell at a time.");
  for (const move of moves) {
    const cells = move.replace("o", "citadel").split(/[x-]/);
    await page.keyboard.insertText(move.toUpperCase());
    await page.keyboard.press("Enter");
    await expect(told).toContainText(`${cells[0]} to ${cells.at(-1)}.${move.includes("x") ? ` Piece captured: ${cells[1]}.` : ""}`);
  }
  await expect(player.result).toHaveAttribute("data-result", result);
});

test("a board leaves Alt+Left to the browser", async ({ page, player }) => {
  await player.open("rules=ringo&moves=a6-a5");
  await page.evaluate(() => addEventListener("keydown", (event) => (window.isTaken = event.defaultPrevented)));
  for (const [key, isTaken] of [["ArrowLeft", true], ["Alt+ArrowLeft", false]]) {
    await player.cell("a1").press(key);
    expect(await page.evaluate(() => window.isTaken), key).toBe(isTaken);
  }
});

test("at 200% zoom in forced colours, the marks and controls are all there", async ({ page, player }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await page.setViewportSize({ width: 640, height: 360 });
  await player.open("rules=ringo&moves=a6-a5");
  await player.click("a1");
  await expect(page.locator("svg .step").first()).toHaveCSS("fill", "rgb(18, 121, 79)");
  await expect(page.locator(".moves [aria-current]")).toHaveCSS("outline-style", "solid");
  for (const part of await page.locator("svg[data-position], .controls button:visible").all()) await expect(part).toBeInViewport({ ratio: 0.99 });
});
