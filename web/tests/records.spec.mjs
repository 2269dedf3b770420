import { expect, show, test } from "./support/test.mjs";

const report = (page) => page.getByRole("dialog");

test("export, then import into an empty profile, loses nothing and duplicates nothing", async ({ player, stranger }) => {
  for (const game of [
    "rules=ringo,sanctuary&computer=first&level=4&name2=%22A%5Cda%5D&moves=a6-a5&end=second-resigned",
    "rules=sowing&series=3&scores=30-18&clock=300,2&left=1000,2000&moves=4,A",
    "rules=oware&friend=second&moves=F",
  ]) {
    await player.open(game);
    await player.expectSaved("1.");
  }
  await player.visit("#/games");
  await player.pick(Array.from({ length: 30 }, (_, round) => `[Round "${round}"]\n\n1. A {${round}} (1. B) a\n`).join("\n"));
  await expect(report(player.page)).toContainText("30 games were saved.");
  await player.press("Close");
  const file = await player.download(player.button("Export all"));

  await stranger.visit("#/games");
  for (const outcome of ["33 games were saved.", "33 games were already here."]) {
    await stranger.pick(file);
    await expect(report(stranger.page)).toContainText(outcome);
    await stranger.press("Close");
  }
  const records = async (who) => Object.entries(await who.stored()).map(([id, { record, updated }]) => [id, record, updated]);
  expect(await records(stranger)).toEqual(await records(player));
});

test("a record opens when it is picked, dropped or pasted", async ({ page, player }) => {
  await player.visit("#/games");
  await player.pick('\uFEFF[variant "Sowing"]\r\n\r\n1.4 A 2.1 E\r\n');
  await expect(player.board).toHaveAttribute("data-position", "1-6-6-0-6-5-0-6-5-5-0-6-0-2-S");

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["FfBeBc"], "typed.ogn"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(player.board).toHaveAttribute("data-position", show("oware", [..."FfBeBc"]).position);

  await player.visit("#/games");
  await player.press("Paste");
  await page.getByLabel("Record", { exact: true }).fill("1. A6–A5 {<b>bold</b>}");
  await player.press("Open the game");
  await expect(page.locator(".comment")).toHaveText("<b>bold</b>");

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.share("Record");
  await player.press("Copy record");
  await expect(page.getByRole("dialog")).toContainText("The record is copied.");
  await player.visit("");
  await page.getByRole("heading", { name: "Siege & Sow" }).click();
  await page.keyboard.press("ControlOrMeta+V");
  await player.expectMoves("a6-a5");
  expect(Object.keys(await player.stored())).toHaveLength(3);
});

test("Undo in an opened record looks back, and removes only the moves played here", async ({ page, player }) => {
  await player.visit("#/games");
  await player.pick("1. F f 2. C");
  await player.expectMoves("F f C");
  await player.click("a");
  await player.expectSaved("2. C a");
  await player.press("Undo", "Undo");
  await expect(player.board).toHaveAttribute("data-position", show("oware", ["F", "f"]).position);
  await player.expectSaved("2. C\n");
  await page.reload();
  await player.press("Undo");
  await expect(player.board).toHaveAttribute("data-position", show("oware", ["F", "f"]).position);
  await player.expectMoves("F f C");
});

test("a bad game is refused with its line, move and rule, and the others are kept", async ({ page, player }) => {
  await player.visit("#/games");
  await player.pick('[Variant "Sowing"]\n\n1. 4 A\n\n[Variant "Sowing"]\n\n1. 4 A\n2. 4 B\n\n[Variant "Ringo"]\n\n1. a6-a5\n');
  await expect(report(page)).toContainText("2 games were saved. One record was refused.");
  await expect(report(page)).toContainText("games.ogn, line 8, move 2, “4”: That pit is empty.");
  await player.press("Close");
  await expect(player.rows).toHaveCount(2);
});

test("a file over the limit is refused", async ({ page, player }) => {
  await player.visit("#/games");
  await player.pick(" ".repeat(10 * 2 ** 20 + 1));
  await expect(report(page)).toContainText("larger than 10 MB");
});

test("a long import can be stopped, and keeps the games read so far", async ({ page, player }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.visit("#/games");
  await player.pick(Array.from({ length: 50_000 }, (_, round) => `[Round "${round}"]\n\n1. A a\n`).join("\n"));
  await expect(player.button("Stop")).toBeInViewport({ ratio: 1 });
  await player.press("Stop");
  const saved = Number((await report(page).getByRole("status").textContent()).match(/\d+/));
  expect(saved).toBeLessThan(50_000);
  expect(Object.keys(await player.stored())).toHaveLength(saved);
});
