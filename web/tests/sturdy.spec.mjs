import { expect, show, test } from "./support/test.mjs";

const ROUTES = [
  "#/",
  "#/games",
  "#/new/sowing",
  "#/play?rules=ringo&clock=60,1",
  "#/play?rules=ringo,must-capture&computer=first&level=2",
  "#/play?rules=sowing&series=2",
  "#/play?rules=oware&computer=second&level=1",
  "#/play?rules=oware&friend=second",
  "#/analyse?rules=sowing&moves=4,A,1,E&review=yes",
  "#/analyse?rules=ringo",
  "#/editor?rules=ringo",
  "#/learn/oware",
  "#/puzzles",
];

/** Runs in the page, where an action costs no round trip. */
async function rummage({ seed, count, routes }) {
  const random = (below) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * below);
  const any = (items) => items[random(items.length)];
  const keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "Enter", "Escape"];
  const pick = (selector) => any((document.querySelector("dialog[open]") ?? document).querySelectorAll(selector));
  const click = (selector) => pick(selector)?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  const press = (target) => target?.dispatchEvent(new KeyboardEvent("keydown", { key: any(keys), bubbles: true, cancelable: true }));
  const actions = [
    [40, () => click("[data-target], [data-move]") ?? click("[data-movable]") ?? click("button:enabled, a[href^='#']")],
    [12, () => click("[data-cell]")],
    [12, () => click(".controls button:enabled")],
    [14, () => click("button:enabled, input[type=radio], input[type=checkbox], a[href^='#']")],
    [10, () => press(pick("[data-cell]"))],
    [10, () => press(document.body)],
    [2, () => (location.hash = any(routes))],
  ].flatMap(([weight, action]) => Array(weight).fill(action));
  window.print = () => {};
  const positions = new Set();
  for (let done = 0; done < count; done++) {
    any(actions)();
    await scheduler.postTask(() => {});
    positions.add(document.querySelector("[data-position]")?.dataset.position);
  }
  return positions.size;
}

test("5,000 random clicks, keys, undos and routes leave no error, and only legal games", async ({ page, player }) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  // The walk may start an online game, and this site's relay never answers.
  page.on("console", (message) => message.type() === "error" && !message.text().startsWith("WebSocket connection") && player.errors.push(message.text()));
  await player.open("rules=ringo");
  expect(await page.evaluate(rummage, { seed: 7, count: 5000, routes: ROUTES })).toBeGreaterThan(200);

  // Timing decides where the walk ends: perhaps in a dialog, or with the computer to move.
  await player.visit("#/games");
  await page.reload();
  await expect(player.rows.first()).toBeVisible();
  await expect(page.locator(".unreadable")).toHaveCount(0);
  await player.rows.locator("a[href^='#/play']:not([href*='online='])").first().click();
  await expect(player.board).toBeVisible();
  const linked = () => show(player.field("rules"), player.moves, player.field("position")).position;
  await expect.poll(async () => (await player.board.getAttribute("data-position")) === linked()).toBe(true);
});

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });
  test("a second finger or a cancelled drag leaves no piece stuck", async ({ page, player }) => {
    await player.open("rules=ringo");
    const browser = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    const at = async (cell, id = 0) => {
      const { x, y, width, height } = await player.cell(cell).boundingBox();
      return { x: x + width / 2, y: y + height / 2, id };
    };
    for (const interrupt of [() => touch("touchCancel"), async () => touch("touchStart", await at("b4"), await at("f3", 1))]) {
      await touch("touchStart", await at("b6"));
      await touch("touchMove", await at("b4"));
      await expect(page.locator("svg .lifted")).toHaveCount(1);
      await interrupt();
      await expect(page.locator("svg .lifted")).toHaveCount(0);
    }
    await touch("touchEnd");
    expect(player.moves).toEqual([]);
    for (const cell of ["d6", "d5"]) await player.cell(cell).tap();
    await player.expectMoves("d6-d5");
  });
});
