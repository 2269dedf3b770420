import { cellsOf, expect, show, test, wholeGame } from "./support/test.mjs";

test.use({ reducedMotion: "reduce", viewport: { width: 1100, height: 760 } });

const tree = (page) => page.getByRole("navigation", { name: "Moves" });
const expectAt = (player, rules, moves) => expect(player.board).toHaveAttribute("data-position", show(rules, moves).position);

test("a tree with a comment is walked by the keys, saved, listed and exported", async ({ page, player }) => {
  await player.visit("#/analyse?rules=oware&moves=F,f");
  await player.press("Engine");
  await page.keyboard.press("ArrowLeft");
  await player.click("a", "B");
  await player.press("Comment");
  await page.getByRole("textbox").fill("<b>sharp</b> {very}");
  await player.press("Done");
  await page.keyboard.press("ArrowDown");
  await expectAt(player, "oware", ["F", "f"]);
  await player.expectSaved("sharp");

  await player.visit("#/games");
  await player.rows.getByRole("link", { name: /Analysis/ }).click();
  await expect(tree(page)).toHaveText("1.Ff(1…a2.B<b>sharp</b> {very})");
  await tree(page).getByRole("button", { name: "B" }).click();
  await expectAt(player, "oware", ["F", "a", "B"]);
  await page.reload();
  await expectAt(player, "oware", ["F", "a", "B"]);
  await player.share("Record");
  expect(await player.download(player.button("Download record"))).toContain("1. F f (1... a 2. B {<b>sharp</b>");
});

test("two tabs that change one analysis keep both", async ({ page, player }) => {
  await player.visit("#/analyse?rules=oware");
  await player.press("Engine");
  await player.click("F");
  await player.expectMoves("F");
  await player.expectSaved("1. F");
  const [id, other] = [player.field("id"), await page.context().newPage()];
  await other.goto(page.url());
  await other.locator('[data-cell="a"]').click();
  await player.expectSaved("1. F a", id);
  await other.close();
  await player.click("b");
  await expect(player.status).toContainText("another tab");
  await player.expectSaved("1. F b (1... a)", id);
  expect(player.field("id")).toBe(id);
});

test("three lines deepen with a value on each pit, and a hidden tab gives the engine up", async ({ page, player }) => {
  await player.visit("#/analyse?rules=sowing,play-out");
  await expect(page.locator(".best-lines li")).toHaveCount(3);
  await expect(page.locator("svg .value")).toHaveCount(await page.locator("[data-movable]").count());
  await expect(page.locator(".standings")).toContainText(/(seeds ahead|level)depth \d/);
  for (const hidden of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
    await expect.poll(() => page.workers().length).toBe(hidden ? 0 : 1);
  }
});

test("the sowing game's first moves are proved, on the board and in the review", async ({ page, player }) => {
  await player.visit("#/analyse?rules=sowing");
  await expect(page.locator(".standings")).toHaveText("With best play, North wins by 2 seedsproved");
  await expect(page.locator(".best-lines b")).toHaveText(Array(3).fill("loses by 2"));
  await expect(page.locator("svg .value")).toHaveText(["−4", "−4", "−2", "−2", "−2", "−2"]);
  await player.click("2", "A");
  await player.press("Review");
  await player.press("Next mistake");
  await expect(page.locator(".finding")).toContainText("Proved: a win by 4 becomes a loss by 4.");
});

test("a small Ringo position is solved exactly, with arrows", async ({ page, player }) => {
  await player.visit("#/analyse?rules=ringo&position=......../.....D../......../......../..A...../..D.....-1-A");
  await expect(page.locator(".standings")).toHaveText("Attacker wins in 1proved");
  await expect(page.locator(".best-lines li").first()).toHaveText("wins in 11.c2xc1-o");
  await expect(page.locator("svg .hint")).toHaveCount(3);
});

test("the full review of a finished game lists its captures, and its mistakes can be tried again", async ({ page, player }) => {
  const moves = ["B", "a", "C", "d", "F", "b"];
  await player.open(`rules=oware&moves=${moves}&end=agreed`);
  await player.press("Review", "All moves");
  await expect(page.locator(".review")).toHaveAttribute("aria-busy", "false");
  await page.keyboard.press("Home");
  await player.button("Next mistake").click();
  await expect(page.locator(".finding")).toContainText(/B\?! Inaccuracy\. \w.*Better/);
  await expect(page.locator("svg .better")).toBeVisible();

  await expect(tree(page).getByRole("button").last()).toHaveText("b+4??");
  const graph = page.locator(".graph svg");
  await graph.click({ position: { x: (await graph.boundingBox()).width - 1, y: 5 } });
  await expectAt(player, "oware", moves);

  await player.press("Try again as South");
  await expectAt(player, "oware", []);
  await player.click("B");
  await expect(player.status).toContainText("There is better");
  // The reply is played, so South is to move again.
  await expect(player.board).toHaveAttribute("data-position", /S$/);
  await player.press("Try again");
  await player.click("F");
  await expect(player.status).toContainText("Well found");
  await player.press("Back to review");
  expect(Object.keys(await player.stored())).toHaveLength(1);
});

test("a lost game is told as its key moments, each drawn, played out and open to a try", async ({ page, player }) => {
  const before = ["B", "a", "C", "d"];
  await player.open(`rules=oware&computer=second&level=1&moves=${before},F&end=first-resigned`);
  await player.press("Where it turned");
  await expect(page.locator(".story h2")).toContainText("Inaccuracy at move 1");
  await player.press("Next moment", "Next moment");
  await expect(page.locator(".story h2")).toContainText("Blunder at move 3");
  await expect(player.status).toContainText("You played F.");
  await expectAt(player, "oware", [...before, "F"]);
  await player.press("Next");
  await expect(player.status).toHaveText("This lets Pip take 4 seeds.");
  await expect(page.locator("svg .last .gain")).toHaveText("+4");

  await player.press("Try it");
  await expectAt(player, "oware", before);
  await player.click("D");
  await player.press("Next");
  await expect(player.status).toContainText("Better was D.");
  expect(await page.evaluate(() => localStorage["siege-sow.exercises"])).toContain(`${show("oware", before).position}:F:`);
  await page.getByRole("link", { name: "Done" }).click();
  await expect(player.result).toBeVisible();
});

test("a review shows its progress, and can be cancelled", async ({ page, player }) => {
  await player.visit(`#/analyse?rules=ringo&moves=${wholeGame("ringo", 100).moves}&review=yes`);
  await expect(page.locator(".graph label")).toHaveText(/Reviewed [1-9]/);
  await player.press("Cancel");
  await expect(player.button("Review")).toBeEnabled();
  await expect(page.locator(".graph label")).toBeVisible();
});

test("the editor says what is wrong, and a position is played from", async ({ page, player }) => {
  await player.visit("#/editor?rules=ringo");
  await player.click("c3");
  await expect(player.status).toHaveText("There are 8 attackers, and at most 7 are allowed.");
  await player.press("Empty board");
  await player.click("c2", "o");
  await expect(player.status).toContainText("The game is over here.");
  await page.getByRole("group", { name: "A click on the board" }).getByLabel("Defender").check();
  await player.click("f5");
  await player.press("Play from here");
  await page.getByRole("link", { name: "Play the computer" }).click();
  await expect(player.status).toContainText("Your move");
  await player.click(...cellsOf("c2-c1"));
  await expect.poll(() => player.moves.length).toBe(2);

  await player.visit("#/editor?rules=sowing");
  await page.getByLabel("Seeds in pit 1").fill("6");
  await expect(player.status).toHaveText("The seeds add up to 50, not 48.");
  await expect(player.button("Analyse")).toBeDisabled();
  await page.getByLabel("Seeds in pit A").fill("2");
  await page.getByLabel("Remove").check();
  await player.cell("2").click({ clickCount: 3 });
  await player.press("Analyse");
  await expect(page.locator(".analysis [data-position]")).toHaveAttribute("data-position", "6-1-4-4-4-4-2-4-4-4-4-4-3-0-S");
});

test("a game's review opens the analysis that it has, and leads back to the game", async ({ page, player }) => {
  await player.open("rules=oware&moves=A,a,B,b&end=first-resigned");
  const game = player.field("id");
  for (const [before, typed] of [["", "one"], ["one", "two"]]) {
    await player.expectSaved("B b", game);
    await player.press("Review", "All moves", "Comment");
    await expect(page.getByRole("textbox", { name: "Comment" })).toHaveValue(before);
    await page.getByRole("textbox", { name: "Comment" }).fill(typed);
    await player.press("Close");
    await expect.poll(() => player.field("id")).not.toBe(game);
    await player.expectSaved(`{${typed}}`);
    await page.getByRole("link", { name: "Back", exact: true }).click();
    await expect(player.result).toBeVisible();
  }
  expect(Object.keys(await player.stored())).toHaveLength(2);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a review shows the move's comment and the engine's line, and closes for good", async ({ page, player }) => {
    await player.visit("#/analyse?rules=oware&moves=A,a&review=yes");
    await expect(page.locator(".review")).toHaveAttribute("aria-busy", "false");
    await player.press("Comment");
    await page.getByRole("textbox", { name: "Comment" }).fill("Too slow");
    await player.press("Done");
    await expect(page.locator(".review").getByText("Too slow")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".line").first()).toBeInViewport();
    await player.press("Close the review");
    await expect(page.locator(".review")).toHaveCount(0);
    await expect(page).not.toHaveURL(/review=/);
  });
});
