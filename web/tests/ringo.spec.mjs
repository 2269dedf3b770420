import { expect, test } from "./support/test.mjs";

const at = (position) => `rules=ringo&position=${position}`;
const SHARED_LANDING = at("......../......../......../......../......../A..D..A.-1-D");

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("moves that share a landing cell are chosen on the board", async ({ player }) => {
  await player.open(SHARED_LANDING);
  await player.click("d1", "n1");
  await player.expectMarked("data-move", ["d1xa1-n1", "d1xg1-n1", "d1xo-n1"], "data-move");
  await player.choose("d1xo-n1");
  await expect(player.board).toHaveAttribute("data-position", "......../......../......../......../......../A.....AD-0-A");
});

test("an illegal move is explained", async ({ player }) => {
  const position = ".....A../......../......../D.A...../......../........-0-D";
  await player.open(at(position));
  await player.click("a3", "g3");
  await expect(player.status).toContainText("No move may cross the neutral sector");
  await expect(player.board).toHaveAttribute("data-position", position);
});

test("a pair that can still be broken brings a warning, and wins if it is left", async ({ player }) => {
  await player.open(at(".....A../......../......../......../......../DA......-1-A"));
  await player.click("b1", "o");
  await expect(player.status).toContainText("must leap over it now");
  await player.click("a1", "b1");
  await expect(player.result).toHaveText("Attacker winsTwo attackers hold the citadel.");
});

test("a forced capture is announced and drawn", async ({ page, player }) => {
  await player.open("rules=ringo,must-capture&position=.....A../......../......../.D..A.../......../D.......-0-D");
  await expect(player.status).toContainText("A defender that can capture has to");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ringo · Balanced");
  await expect(page.locator(".arrow.capture").first()).toBeVisible();
  await player.expectMarked("data-movable", ["b3"]);
});

test("a piece can be dragged, also on a board turned round", async ({ page, player }) => {
  await player.open("rules=ringo");
  const [, above] = await centre(player.cell("n6"));
  await player.press("Turn");
  await expect.poll(async () => (await centre(player.cell("n6")))[1]).toBeGreaterThan(above + 300);
  await page.mouse.move(...(await centre(player.cell("b6"))));
  await page.mouse.down();
  await page.mouse.move(...(await centre(player.cell("b5"))), { steps: 4 });
  await page.mouse.up();
  await player.expectMoves("b6-b5");
  await player.click("a1", "b1");
  await player.expectMoves("b6-b5 a1-b1");
});

test("a sliding piece stays on its ring all the way", async ({ page, player }) => {
  await player.open(at(".....AA./......../D......./......../......../........-0-D"));
  await page.addStyleTag({ content: ".travels { animation-play-state: paused !important }" });
  await player.click("a4", "e4");
  const traveller = page.locator(".travels");
  await traveller.evaluate((piece) => {
    const [animation] = piece.getAnimations();
    animation.currentTime = animation.effect.getTiming().duration / 2;
  });
  const [[x, y], [cx, cy]] = [await centre(traveller), await centre(player.cell("c4"))];
  expect(Math.hypot(x - cx, y - cy)).toBeLessThan(15);
});

test("the keyboard alone plays a move and chooses among captures", async ({ page, player }) => {
  await player.open(SHARED_LANDING);
  for (let tabs = 0; tabs < 4; tabs++) await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "d1, defender" })).toBeFocused();
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: "Capture in the citadel and land on n1" })).toBeFocused();
  await page.keyboard.press("Enter");
  await player.expectMoves("d1xo-n1");
  await expect(page.locator("[data-cell][aria-label]")).toHaveCount(49);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the board has the whole width, and a tap within 8 px of a legal cell counts for it", async ({ page, player }) => {
    await player.open("rules=ringo");
    expect((await player.board.boundingBox()).width).toBe(360);
    await player.cell("b6").tap();
    // Ring 5 begins 344 of the board's 1000 units from its centre.
    const [x, y] = await centre(player.board);
    // Further round the ring, so that the two are no double tap.
    const [miss, turn] = [344 * 0.36 - 12, Math.PI / 9];
    await page.touchscreen.tap(x + miss * Math.cos(turn), y + miss * Math.sin(turn));
    await expect(player.status).toContainText("only one cell at a time");
    await page.touchscreen.tap(x + 344 * 0.36 - 6, y);
    await player.expectMoves("b6-b5");
  });

  test("a finger drags a piece one ring in a diagonal sector", async ({ page, player }) => {
    await player.open("rules=ringo");
    const [x, y] = await centre(player.board);
    const onRing = (ring) => ({ x: x + (56 + 64 * ring) * 0.36 * Math.SQRT1_2, y: y - (56 + 64 * ring) * 0.36 * Math.SQRT1_2 });
    const screen = await page.context().newCDPSession(page);
    for (const [type, touchPoints] of [["touchStart", [onRing(6)]], ["touchMove", [onRing(5)]], ["touchEnd", []]]) {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await player.expectMoves("a6-a5");
  });

  test("a finger that slips only selects, and a double tap makes no choice", async ({ page, player }) => {
    await player.open(at("A.....A./......../......../A..D..../......../........-0-D"));
    const [x, y] = await centre(player.cell("d3"));
    const screen = await page.context().newCDPSession(page);
    for (const [type, touchPoints] of [["touchStart", [{ x, y }]], ["touchMove", [{ x, y: y - 16 }]], ["touchEnd", []]]) {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    const landing = await centre(player.cell("n3"));
    await page.touchscreen.tap(...landing);
    await page.touchscreen.tap(...landing);
    await player.expectMarked("data-move", ["d3-n3", "d3xa3-n3"], "data-move");
    await page.locator('[data-move="d3-n3"]').tap();
    await player.expectMoves("d3-n3");
  });
});
