import { readFileSync } from "node:fs";
import { Player, expect, show, test } from "./support/test.mjs";

const newTab = async (player) => new Player(await player.page.context().newPage(), player.site);

test("a game that was closed is continued from the home screen, with its players and level", async ({ page, player }) => {
  await player.open("rules=oware&computer=first&level=2&name2=Ada&moves=F,f,C");
  await player.expectSaved("2. C");
  const later = await newTab(player);
  await page.close();
  await later.visit("");
  await later.page.getByRole("link", { name: /Dot – Ada.*Continue/ }).click();
  await expect(later.board).toHaveAttribute("data-position", show("oware", ["F", "f", "C"]).position);
  await later.click("a");
  await expect.poll(() => later.moves.length).toBe(5);
});

test("a series that was closed between two games, and within one, is continued", async ({ page, player }) => {
  await player.open("rules=sowing&series=3&moves=6&end=agreed");
  await player.expectSaved("20-28");
  await player.visit("");
  await page.reload();
  await page.getByRole("link", { name: /Game 1 of 3.*Continue/ }).click();
  await player.press("Next game");
  await expect(player.button("Game 2 of 3")).toBeVisible();
  await player.click("A");
  await player.expectSaved("1... A");
  const later = await newTab(player);
  await page.close();
  await later.visit("");
  await later.page.getByRole("link", { name: /Game 2 of 3.*Continue/ }).click();
  await expect(later.page.getByRole("row", { name: /^Total/ })).toHaveText("Total2028");
  await later.expectMoves("A");
});

test("two tabs that play differently keep both games, and a stale tab catches up", async ({ page, player }) => {
  await player.open("rules=oware&id=shared&moves=A");
  await player.expectSaved("1. A");
  const [second, third] = [await newTab(player), await newTab(player)];
  for (const tab of [second, third]) await tab.open("rules=oware&id=shared&moves=A");
  await player.click("a");
  await player.expectSaved("1. A a");

  await second.cell("b").dispatchEvent("click");
  await expect(second.status).toContainText("goes on as a copy");
  await expect.poll(() => second.field("id")).not.toBe("shared");
  await second.expectSaved("1. A b");
  await player.expectSaved("1. A a");

  await third.page.evaluate(() => dispatchEvent(new Event("focus")));
  await third.expectMoves("A a");
  await page.reload();
  await player.expectMoves("A a");
  expect(Object.keys(await player.stored())).toHaveLength(2);
});

test("with storage blocked, play goes on and the file is offered", async ({ page, player }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError"); } });
    }
  });
  await player.open("rules=oware&id=x");
  await player.click("A", "a");
  await expect(page.getByRole("alert")).toContainText("cannot save");
  expect(await player.download(player.button("Download it"))).toContain("1. A a");
  await player.visit("#/games");
  await expect(page.getByRole("alert")).toContainText("blocked or full");
});

test("with storage full, play goes on, and saving resumes when there is room", async ({ page, player, site }) => {
  const browser = await page.context().newCDPSession(page);
  const origin = new URL(site).origin;
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await player.open("rules=oware");
  await player.click("A");
  await expect(page.getByRole("alert")).toContainText("cannot save");
  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await player.click("a");
  await player.expectSaved("1. A a");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("damaged and newer entries are reported, kept untouched, and hide nothing", async ({ page, player }) => {
  const unreadable = {
    newer: { version: 99, game: "from the future" },
    garbled: { version: 1, revision: 1, updated: 5, open: true, record: '[Variant "Ringo"]\n\n1. z9' },
    junk: "junk",
  };
  await player.open("rules=oware&moves=A");
  await player.expectSaved("1. A");
  await player.stored(unreadable);
  await player.visit("#/games");
  await expect(player.rows).toHaveCount(4);
  await expect(page.getByText("A damaged game")).toHaveCount(2);
  await expect(page.getByText("A game from a newer version")).toHaveCount(1);
  await player.open("rules=oware&id=newer&moves=B");
  await expect.poll(() => player.field("id")).not.toBe("newer");
  await player.expectSaved("1. B");
  expect(await player.stored()).toMatchObject(unreadable);
});

test("version 1 of the stored format opens whole", async ({ page, player }) => {
  const entries = JSON.parse(readFileSync(new URL("fixtures/saved-v1.json", import.meta.url), "utf8"));
  await player.visit("");
  await player.stored(entries);
  await player.visit("#/games");
  await expect(player.rows.locator("b")).toHaveText(["Final <round>", "Bolt – Ada", "South – Ben"]);
  expect(await player.download(player.button("Export all"))).toBe(Object.values(entries).map(({ record }) => record).join("\n"));

  await player.rows.first().getByRole("link").click();
  await expect(page.getByRole("timer")).toHaveText(["4:51", "4:58"]);
  await expect(page.getByRole("row", { name: /^Game 1/ })).toHaveText("Game 12620");
  await expect(page.getByText("A quiet reply.")).toBeVisible();
  await player.press("Undo");
  await expect(page.getByRole("timer")).toHaveText(["5:02", "5:00"]);
  await player.visit("#/play?rules=ringo,must-capture&id=siege");
  await expect(player.result).toHaveText(/^Bolt winsYou resigned/);
  await player.visit("#/play?rules=oware&id=post");
  await expect(player.button("Send link")).toBeVisible();
});

test("a game can be renamed, deleted and brought back, and a backup leaves it deleted", async ({ page, player }) => {
  await player.open("rules=ringo&moves=a6-a5");
  await player.expectSaved("a6-a5");
  await player.visit("#/games");
  await player.press("Rename");
  await page.getByLabel("Name of the game").fill('<i>"Sunday"</i>');
  await player.press("Save");
  await expect(player.rows.locator("b")).toHaveText(['<i>"Sunday"</i>']);
  const before = await player.stored();
  await player.press("Delete");
  await expect(player.rows).toHaveCount(0);
  await player.press("Undo");
  await expect(player.rows).toHaveCount(1);
  expect(await player.stored()).toEqual(before);

  const backup = await player.download(player.button("Export all"));
  await player.press("Delete");
  await expect(player.rows).toHaveCount(0);
  await player.pick(backup);
  await expect(page.getByRole("dialog")).toContainText("was left in “Recently deleted”");
  await player.press("Restore");
  await expect(player.rows).toHaveCount(1);
  await expect(player.button("Undo")).toHaveCount(0);
});

test("Continue on a stale Home opens the game as it now stands", async ({ page, player }) => {
  await player.open("rules=oware&moves=F,f,C");
  await player.expectSaved("2. C");
  const home = await newTab(player);
  await home.visit("");
  const stale = await home.page.getByRole("link", { name: /Continue/ }).getAttribute("href");
  await page.bringToFront();
  await player.press("Undo");
  await player.click("B");
  await player.expectSaved("2. B");
  await home.visit(stale);
  await home.expectMoves("F f B");
  expect(Object.keys(await player.stored())).toHaveLength(1);
});

test("Back neither replays undone moves nor revives a deleted game", async ({ page, player }) => {
  await player.open("rules=oware&moves=F,f,C");
  await player.expectSaved("2. C");
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: /Continue/ }).click();
  await player.press("Undo", "Undo");
  await player.expectSaved("1. F\n");
  await page.goBack();
  await page.goBack();
  await player.expectMoves("F");

  await player.visit("#/games");
  await player.press("Delete");
  await expect(player.rows).toHaveCount(0);
  await page.goBack();
  await expect(player.status).toContainText("North to move");
  expect(await player.stored()).toEqual({});
});

test("a clock left running in one tab stops when another takes the game up", async ({ page, player }) => {
  await player.open("rules=oware&clock=600,0");
  await player.click("A");
  await player.expectSaved("1. A");
  const second = await newTab(player);
  await second.page.goto(page.url());
  await expect(player.status).toContainText("from another tab");
  await expect(player.button("Resume")).toBeVisible();
});

test("a heavily annotated game is listed by its main line and opens whole", async ({ page, player }) => {
  const comment = "Long thought. ".repeat(2000).trim();
  await player.visit("#/games");
  await player.pick(`[South "Ada"]\n\n1. F (1. A) f {${comment}}`);
  await player.expectMoves("F f");
  await player.visit("#/games");
  await player.rows.getByRole("link", { name: /Ada to move/ }).click();
  await expect(page.locator(".comment")).toHaveText(comment);
  expect(Object.values(await player.stored())[0].brief).not.toContain("Long");
});
