import { readFileSync } from "node:fs";
import { expect, show, test } from "./support/test.mjs";

const PAIRS = "rules=sowing&position=2-1-0-3-0-2-1-1-1-0-0-0-18-19-S";
const PUZZLE = readFileSync(new URL("../puzzles/oware.txt", import.meta.url), "utf8").slice(0, 8);
const numerals = (page) => page.locator(".count");

test("a pair offers to sow both or move one", async ({ player }) => {
  await player.open(PAIRS);
  await player.cell("6").dblclick();
  await expect(player.button("Sow both")).toHaveAttribute("data-move", "6");
  await expect(player.button("Move one")).toHaveAttribute("data-move", "6s");
  await player.choose("6s");
  await expect(player.board).toHaveAttribute("data-position", "2-1-0-3-0-1-0-1-1-0-0-0-20-19-N");
});

test("a forced pass is played and announced, and undo steps over it", async ({ player }) => {
  await player.open("rules=sowing&position=1-0-0-4-0-0-0-0-0-0-0-0-21-22-S");
  await player.click("1");
  await expect(player.status).toHaveText("South to moveNorth has no seeds, and passes.");
  await player.expectMoves("1 pass");
  await player.press("Undo");
  await player.expectMoves("");
  await player.press("Redo");
  await player.expectMoves("1 pass");
});

test("hover and focus preview the seeds and the capture", async ({ page, player }) => {
  await player.open("rules=sowing&position=0-0-0-5-1-4-2-5-1-2-0-3-12-13-S");
  await player.cell("4").hover();
  await expect(page.locator(".preview .badge")).toHaveText(["+7", "+1", "+1", "+1", "+1", "+1"]);
  await expect(page.locator(".preview .taken")).toHaveCount(3);
  await page.mouse.move(0, 0);
  await expect(page.locator(".preview")).toHaveCount(0);
  await player.cell("4").focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".preview .badge")).toHaveText(["+1"]);
  await page.keyboard.press("Enter");
  await player.expectMoves("5");
});

test("seeds drop one by one, and a click meanwhile is played", async ({ page, player }) => {
  await page.clock.install();
  await player.open("rules=oware");
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.click("A");
  await page.clock.runFor(350);
  await expect(numerals(page)).toHaveText("0 5 5 4 4 4 4 4 4 4 4 4 0 0".split(" "));
  const rim = (name) => player.cell(name).locator(".rim");
  await expect(rim("a")).toHaveCSS("stroke", "none");
  await player.click("a");
  await player.expectMoves("A a");
  await page.clock.runFor(5000);
  await expect(rim("B")).not.toHaveCSS("stroke", "none");
  await expect(numerals(page)).toHaveText(show("oware", ["A", "a"]).position.split("-").slice(0, 14));
});

test("pits have names only where notation is in use", async ({ page, player }) => {
  const name = page.locator(".stage .names text").first();
  await player.open("rules=oware");
  await expect(name).toBeHidden();
  await page.getByRole("textbox").focus();
  await expect(name).toBeVisible();
  await player.visit("#/analyse?rules=oware");
  await expect(name).toBeVisible();
});

test("reduced motion shows the next position at once", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  await player.open("rules=oware");
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.click("A");
  await expect(numerals(page)).toHaveText("0 5 5 5 5 4 4 4 4 4 4 4 0 0".split(" "));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger previews as it lands, a long press keeps the preview, and a tap plays", async ({ page, player }) => {
    await player.open(PAIRS);
    const pit = await player.cell("4").boundingBox();
    expect(pit.width).toBeGreaterThanOrEqual(48);
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: pit.x + 25, y: pit.y + 25 }] });
    await expect(page.getByText("Tap again to move")).toBeVisible();
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.locator(".preview .badge").first()).toBeVisible();
    await player.cell("1").tap();
    await page.locator('[data-move="1s"]').tap();
    await player.expectMoves("1s");
  });

  test("the board stands upright with large pits in play, lessons, puzzles and analysis", async ({ page, player }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    for (const screen of ["play?rules=oware&computer=second&level=1", "learn/sowing/series", `puzzles/oware/${PUZZLE}`, "analyse?rules=oware"]) {
      const [previous] = await page.locator("main").elementHandles();
      await player.visit(`#/${screen}`);
      await previous?.waitForElementState("hidden");
      const [first, second] = await Promise.all([0, 1].map((index) => page.locator(".rim").nth(index).boundingBox()));
      expect(first.x).toBeCloseTo(second.x, -1);
      expect(await page.locator(".rim").first().evaluate((rim) => rim.getBBox().height * Math.abs(rim.getScreenCTM().d)), screen).toBeGreaterThanOrEqual(68);
    }
  });

  test("a series' score sheet opens from the heading", async ({ page, player }) => {
    await player.open("rules=sowing&series=3&scores=26-20");
    await player.press("Game 2 of 3");
    await expect(page.getByRole("dialog").getByRole("row", { name: "Total 26 20" })).toBeVisible();
  });

  test("play shows Undo, Hint and the menu, which holds the rest", async ({ page, player }) => {
    await player.open("rules=oware&moves=A,a");
    await expect(page.locator(".panel, main > header").getByRole("button")).toHaveText(["", "Read the position", "Undo", "Hint"]);
    await player.press("Menu", "Moves");
    await page.locator("[data-ply='1']").tap();
    await expect(player.status).toContainText("Looking back");
    await player.press("Menu", "End");
    await expect(player.button(/South resigns/)).toBeVisible();
  });
});
