import { cellsOf, expect, show, test, wholeGame } from "./support/test.mjs";

for (const [rules, name] of [["ringo,must-capture", "Ringo"], ["sowing", "Sowing"], ["oware", "Oware"]]) {
  test(`a whole game of ${rules} by clicks, with the rules' highlights at every move`, async ({ page, player }) => {
    const game = wholeGame(rules, 20);
    await player.visit("");
    await page.getByRole("region", { name }).getByRole("link", { name: "Play a friend" }).click();
    await player.press("Start");
    for (const [ply, move] of game.moves.entries()) {
      if (move === "pass") continue;
      const { position, legal } = show(rules, game.moves.slice(0, ply));
      await expect(player.board).toHaveAttribute("data-position", position);
      await player.expectMarked("data-movable", legal.map((other) => cellsOf(other)[0]));

      const [from, to] = cellsOf(move);
      let candidates = legal.filter((other) => cellsOf(other)[0] === from);
      await player.click(from);
      if (to) {
        await player.expectMarked("data-target", candidates.map((other) => cellsOf(other)[1]));
        await player.click(to);
        candidates = candidates.filter((other) => cellsOf(other)[1] === to);
      }
      if (candidates.length > 1) {
        await player.expectMarked("data-move", candidates, "data-move");
        await player.choose(move);
      }
    }
    await expect(player.board).toHaveAttribute("data-position", game.position);
    await expect(player.result).toHaveAttribute("data-result", game.result);
    await player.expectMarked("data-movable", []);
    await page.reload();
    await expect(player.result).toHaveAttribute("data-result", game.result);
    await page.goBack();
    await expect(page.getByRole("heading", { name: "New game" })).toBeVisible();
  });
}

test("a series alternates the first move, keeps its sheet in the link, and is won on seeds", async ({ page, player, stranger }) => {
  await player.visit("#/new/sowing/friend");
  await player.press("More");
  await page.getByRole("group", { name: "Games in the series" }).getByLabel("2").check();
  await page.getByLabel("South’s name").pressSequentially("Ada <b>");
  await player.press("Start");
  await player.click("6");
  await player.press("End");
  await page.getByRole("button", { name: "We agree to stop" }).click();
  await expect(player.result).toHaveAttribute("data-result", "20-28");
  await player.press("Next game");
  await expect(player.board).toHaveAttribute("data-position", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N");
  await player.press("End");
  await page.getByRole("button", { name: "North resigns" }).click();
  await expect(player.result).toContainText("Ada <b> wins the series 68–28.");

  await stranger.page.goto(page.url());
  await expect(stranger.result).toHaveAttribute("data-result", "48-0");
  await expect(stranger.page.getByRole("table").locator("td:not(:empty)")).toHaveText(["20", "28", "48", "0", "68", "28"]);
});

test("playing on from a finished game makes a copy and leaves its result standing", async ({ player }) => {
  await player.open("rules=oware&id=done&moves=A,a&end=first-resigned");
  await expect(player.result).toContainText("North wins 48–0South resigned");
  await player.press("Undo");
  await player.click("b");
  await player.expectMoves("A b");
  expect(player.field("id")).not.toBe("done");
  await player.expectSaved("1. A b");
  await player.expectSaved('[Result "0-48"]', "done");
});

test("the move list steps through the game, and a rematch swaps the players", async ({ page, player }) => {
  await player.open("rules=ringo&name1=Ada&name2=Ben&moves=a6-a5,a1-b1,a5-a4&end=agreed");
  await player.press("a6-a5");
  await expect(player.board).toHaveAttribute("data-position", show("ringo", ["a6-a5"]).position);
  await page.keyboard.press("ArrowRight");
  await expect(player.board).toHaveAttribute("data-position", show("ringo", ["a6-a5", "a1-b1"]).position);
  await player.expectMoves("a6-a5 a1-b1 a5-a4");
  await player.press("Back to game", "Rematch");
  await expect(player.status).toContainText("Ben to move");
  await player.expectMoves("");
});

test("a damaged link names the wrong part and offers the game up to there", async ({ page, player }) => {
  await player.visit("#/play?rules=ringo&moves=a6-a5,a1-b1,a5-a6,b1-c1");
  await expect(page.getByRole("alert")).toHaveText("Move 3, “a5-a6”, cannot be played. An attacker never moves or captures outward.");
  await page.getByRole("link", { name: "Open the game up to move 2" }).click();
  await expect(player.board).toHaveAttribute("data-position", show("ringo", ["a6-a5", "a1-b1"]).position);
  await player.visit("#/play?rules=<img src=x>");
  await expect(page.getByRole("alert")).toContainText("“<img src=x>”");
});
