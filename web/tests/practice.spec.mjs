import { expect, show, test } from "./support/test.mjs";

test.use({ reducedMotion: "reduce", viewport: { width: 390, height: 844 } });

const DAY = 24 * 60 * 60 * 1000;
const { position } = show("oware", ["B", "a", "C", "d"]);
const practice = (page) => page.getByRole("link", { name: "Today’s practice" });
const exercises = (page) => page.evaluate(() => localStorage["siege-sow.exercises"]);

/** A game that an earlier release saved two days ago, with a blunder at its fifth move. */
function lostGame() {
  const updated = Date.now() - 2 * DAY;
  const record = `[Variant "Oware Abapa"]\n[Id "lost"]\n[NorthLevel "1"]\n[Updated "${updated}"]\n[Termination "South resigned"]\n\n1. B a 2. C d 3. F 0-48\n`;
  return { lost: { version: 1, revision: 1, updated, open: false, record } };
}

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

test("a saved game is reviewed only while Home is in view, and its mistake comes back", async ({ page, player }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.clock.install();
  await player.visit("#/");
  await page.clock.runFor(5000);
  await player.visit("#/embed?rules=oware");
  await player.stored(lostGame());
  await page.clock.runFor(5000);
  await setHidden(page, true);
  await player.visit("#/");
  await page.clock.runFor(5000);
  await player.stored();
  expect(fetched.join()).not.toContain("engine");

  await setHidden(page, false);
  await page.clock.runFor(2000);
  await expect(practice(page)).toContainText("1 mistake, 1 puzzle");
  await expect.poll(() => page.workers().length).toBe(0);
  await practice(page).click();
  await expect(player.board).toHaveAttribute("data-position", position);
  await player.click("F");
  await expect(player.status).toContainText("take 4 seeds");
  await player.press("Show me");
  await expect(player.status).toContainText("This position comes back tomorrow.");
  await player.button("On to today’s puzzle").press("Enter");
  await expect(page.locator(".puzzle")).toBeVisible();
  await page.goBack();
  await expect(practice(page)).toContainText("Start a streak");
  await page.clock.fastForward(DAY);
  await expect(practice(page)).toContainText("1 mistake, 1 puzzle");
});

test("any sound move is right, and the schedule travels in the export", async ({ page, player, stranger }) => {
  await player.visit("#/games");
  await player.pick(`% Siege & Sow progress: exercises=oware:${show("oware", ["F", "b"]).position}:E:D:20000:1 end\n`);
  await player.press("Close");
  await player.visit("#/practice");
  await player.click("A");
  await expect(player.status).toContainText(/Well found.*about as good.*in 7 days/);
  await page.reload();
  await expect(page.locator(".puzzle")).toBeVisible();

  await player.visit("#/games");
  const file = await player.download(player.button("Export all"));
  await stranger.visit("#/games");
  await stranger.pick(file);
  await expect.poll(() => exercises(stranger.page)).toMatch(/:2$/);
  expect(await exercises(stranger.page)).toBe(await exercises(page));
});
