import { expect, test } from "./support/test.mjs";

const record = (round) => `[Event "Cup ${round}"]\n[Date "2019.05.04"]\n[South "Player${round}"]\n\n1. A a\n`;

test("games are searched and filtered, Back keeps the place, and imports are not offered as Continue", async ({ page, player }) => {
  await player.open("rules=ringo&computer=first&name2=Ada&moves=a6-a5,a1-a2&end=second-resigned");
  await player.expectSaved("a1-a2");
  await player.open("rules=sowing&name1=Zoë+Søren&moves=4");
  await player.expectSaved("1. 4");
  await player.visit("#/games");
  await player.pick(Array.from({ length: 80 }, (_, round) => record(round)).join("\n"));
  await player.press("Close");

  await page.getByRole("searchbox").fill("player79");
  await expect(player.rows).toHaveText([/Player79.*Cup 79 · 5\/4\/2019/]);
  await page.getByRole("searchbox").fill("zoe soren");
  await expect(player.rows).toHaveText([/Zoë/]);
  await page.getByRole("searchbox").fill("");
  await page.getByRole("combobox", { name: "Result" }).selectOption("Lost");
  await expect(player.rows).toHaveText([/Pip – Ada/]);
  await page.getByRole("combobox", { name: "Result" }).selectOption("All");

  await page.getByRole("combobox", { name: "Game" }).selectOption("Oware");
  await player.press("Show more");
  const row = player.rows.nth(30);
  await row.scrollIntoViewIfNeeded();
  const title = await row.locator("b").textContent();
  await row.getByRole("link").click();
  await expect(player.board).toBeVisible();
  await page.goBack();
  await expect(row).toBeInViewport();
  await expect(row.locator("b")).toHaveText(title);
  await expect(page.getByRole("combobox", { name: "Game" })).toHaveValue("oware");

  await player.visit("#/");
  await expect(page.locator(".continue")).toContainText("Zoë");
});

test("a corrected comment and a deletion reach another device, and an older file undoes neither", async ({ page, player, stranger }) => {
  const exported = async () => {
    await player.visit("#/games");
    return player.download(player.button("Export all"));
  };
  const comment = async (text) => {
    await player.press("Comment");
    await page.getByRole("textbox", { name: "Comment" }).fill(text);
    await player.press("Done");
    await player.expectSaved(`{${text}}`);
  };
  await player.visit("#/analyse?rules=oware&moves=F,f,C&ply=1");
  await comment("shrap");
  const [id, older] = [player.field("id"), await exported()];
  await page.goBack();
  await comment("sharp");
  await player.press("Next move", "Menu", "Delete from this move", "Undo");
  await player.expectSaved("2. C");
  await player.press("Menu", "Delete from this move");
  await player.expectSaved("1. F {sharp}\n");
  const newer = await exported();

  for (const [file, shown] of [[older, "shrap"], [newer, "brought up to date"], [older, "sharp"]]) {
    await stranger.visit("#/games");
    await stranger.pick(file);
    await expect(stranger.page.getByText(shown)).toBeVisible();
  }
  await stranger.expectSaved("1. F {sharp}\n", id);
});

test("progress travels in the export, with or without games, and merges with what is there", async ({ page, player, stranger }) => {
  const keep = (who, settings) => who.page.evaluate((all) => Object.entries(all).forEach(([name, value]) => localStorage.setItem(`siege-sow.${name}`, value)), settings);
  const kept = (name) => stranger.page.evaluate((key) => localStorage.getItem(key), `siege-sow.${name}`);
  const report = stranger.page.getByRole("dialog");
  await player.visit("#/");
  await keep(player, { "learn.oware": "sow,capture", "ladder.ringo": "1,3", "puzzle.sowing.a2b2627f": "flawless", name: "Ada" });
  await player.visit("#/games");
  const alone = await player.download(player.button("Export all"));
  expect(alone).toMatch(/^% Siege & Sow progress: /);

  await stranger.visit("#/games");
  await keep(stranger, { "learn.oware": "run", "ladder.ringo": "2", "puzzle.sowing.a2b2627f": "tried" });
  await stranger.pick(alone);
  await expect(report).toContainText("Your progress was brought up to date.");
  expect(await Promise.all(["ladder.ringo", "puzzle.sowing.a2b2627f", "name"].map(kept))).toEqual(["1,2,3", "flawless", null]);
  await stranger.press("Close");

  await player.open("rules=oware&moves=A");
  await player.expectSaved("1. A");
  await player.visit("#/games");
  await expect(page.locator(".games")).toContainText("The export also holds your progress.");
  await stranger.pick(await player.download(player.button("Export all")));
  await expect(report).toContainText("One game was saved. Your progress was already here.");
  await stranger.press("Close");
  await stranger.pick(alone.slice(2, -12));
  await expect(report).toContainText("damaged");
  await stranger.press("Close");
  await stranger.visit("#/learn");
  await expect(stranger.page.getByRole("region", { name: "Oware" })).toContainText("Steps done: 3 of 9");
});

test("a series' winner heads the result, and stands in the list", async ({ page, player }) => {
  await player.open("rules=sowing&series=2&scores=30-18&moves=4&end=agreed");
  await expect(player.result.locator("strong")).toHaveText("South wins the series 52–44.");
  await player.expectSaved("1. 4");
  await player.visit("#/games");
  await expect(player.rows).toContainText("South wins the series 52–44");
  await expect(page.getByText("seven days")).toHaveCount(0);
});

test.describe(() => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_2 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.2 Mobile/15E148 Safari/604.1" });

  test("Safari's players are told that it erases idle storage, and led to the export", async ({ page, player }) => {
    await player.open("rules=oware&moves=A");
    await player.expectSaved("1. A");
    await player.visit("#/");
    await page.getByRole("link", { name: "Export a backup" }).click();
    await expect(page.locator(".games")).toContainText("after seven days without a visit");
    await expect(player.button("Export all")).toBeVisible();
  });
});
