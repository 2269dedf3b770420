import { readFileSync } from "node:fs";
import { Player, cellsOf, expect, show, test } from "./support/test.mjs";

/** A game's puzzles, read from the file that the page fetches. */
function puzzlesOf(game) {
  const lines = readFileSync(new URL(`../puzzles/${game}.txt`, import.meta.url), "utf8").trim().split("\n");
  return lines.map((line, index) => {
    const [id, , position, goal, ...moves] = line.split(" ");
    return { address: `#/puzzles/${game}/${id}`, number: index + 1, position, goal, moves };
  });
}

async function play(player, move) {
  await player.click(...cellsOf(move));
  if (await player.page.locator("[data-move]").count()) await player.choose(move);
}

const tile = (page, name) => page.getByRole("link", { name, exact: true });

test.use({ contextOptions: { reducedMotion: "reduce" }, viewport: { width: 360, height: 640 } });

for (const game of ["ringo", "sowing"]) {
  test(`a puzzle of ${game} refutes a wrong try, is solved by clicks, and stays solved`, async ({ page, player }) => {
    const { address, number, position, moves } = puzzlesOf(game).find(({ goal }) => /^gain-\d+-in-2$/.test(goal));
    await player.visit(address);
    await expect(page.locator(".goal h2")).toHaveText(/^Win .* in 2 moves$/);

    await play(player, show(game, [], position).legal.find((move) => move !== moves[0]));
    await expect(player.status).toHaveText(/^That is not the move.*(At best you now|the game is lost)/);
    for (const part of await page.locator("svg[data-position], .status, .controls > *").all()) await expect(part).toBeInViewport({ ratio: 0.99 });
    await player.press("Retry");
    await expect(player.board).toHaveAttribute("data-position", position);

    await play(player, moves[0]);
    await expect(player.board).toHaveAttribute("data-position", show(game, moves.slice(0, 2), position).position);
    await play(player, moves[2]);
    await expect(player.status).toHaveText(/^Solved!.*You have won/);

    await page.reload();
    await tile(page, "Back").click();
    await expect(tile(page, `Puzzle ${number}, solved`)).toHaveAttribute("href", address);
  });
}

test("the keyboard takes a hint, solves, and goes on; a second tab adds to the progress", async ({ page, player, context, site }) => {
  const [first, second] = puzzlesOf("oware");
  const other = new Player(await context.newPage(), site);
  await other.visit(second.address);
  await player.visit(first.address);

  await player.button("Hint").press("Enter");
  await expect(player.status).toContainText("Look at the marked pit.");
  await expect(page.locator(".stage")).toContainText(`Marked: ${first.moves[0]}.`);
  await player.cell(first.moves[0]).press("Enter");
  await expect(player.status).toContainText("Solved!");
  await tile(page, "Next").press("Enter");
  await expect(player.board).toHaveAttribute("data-position", second.position);

  await player.visit("#/puzzles/oware");
  await play(other, second.moves[0]);
  await expect(tile(page, "Puzzle 1, solved")).toBeVisible();
  await expect(tile(page, "Puzzle 2, solved at the first try")).toBeVisible();
});

/** Solves the puzzle at this address, which is on the screen. */
async function solve(player, href) {
  const game = href.split("/")[2];
  const { position, moves } = puzzlesOf(game).find(({ address }) => address.endsWith(href.slice(-8)));
  for (let ply = 0; ply < moves.length; ply += 2) {
    await expect(player.board).toHaveAttribute("data-position", show(game, moves.slice(0, ply), position).position);
    await play(player, moves[ply]);
  }
}

test("the puzzle of the day and the streak follow the date while the page stays open", async ({ page, player }) => {
  const daily = page.getByRole("link", { name: "Puzzle of the day" });
  await page.clock.install({ time: "2027-03-01T23:50" });
  await player.open("rules=oware&moves=F");
  await player.click("a");
  await player.expectSaved("F a");
  await player.visit("#/puzzles");
  await expect(daily).toContainText("Beginner");
  const first = await daily.getAttribute("href");
  expect(first).toContain("/oware/");
  await daily.click();
  await tile(page, "Rules").click();
  await page.clock.fastForward("20:00");
  await tile(page, "Back").click();
  await solve(player, first);
  await expect(player.status).toContainText("Solved! Streak: 1 day");

  await player.visit("#/puzzles");
  const second = await daily.getAttribute("href");
  await player.visit("#/puzzles/today");
  await solve(player, second);
  await expect(player.status).toContainText("Solved! 2 days in a row");

  await player.visit("#/puzzles");
  await page.reload();
  await expect(daily).toContainText("Solved ✓");
  await expect(daily).toHaveAttribute("href", second);
  await page.clock.fastForward("24:00:00");
  await expect(daily).toContainText("Solve it2 days in a row");
  await expect(daily).not.toHaveAttribute("href", second);

  await player.visit("#/");
  const suggestion = page.getByRole("link", { name: "Today’s practice" });
  await expect(suggestion).toContainText("2 days in a row");
  await page.clock.setSystemTime("2027-03-04T08:00");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(suggestion).toContainText("Start a streak");
});

test("a theme is practised from its easiest puzzle, which a reload keeps, and is counted", async ({ page, player }) => {
  const theme = page.getByRole("link", { name: /^Long leap/ });
  await player.visit("#/puzzles/ringo");
  await theme.click();
  await expect(page).toHaveURL(/theme\/long-leap\/\w{8}$/);
  const first = new URL(page.url()).hash;
  await solve(player, first);
  await expect(page.locator(".panel .goal")).toContainText("The right capture · Long leap");
  await page.reload();
  await tile(page, "Next").click();
  await expect(page).not.toHaveURL(new RegExp(first));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Long leap");
  await tile(page, "Back").click();
  await expect(theme).toHaveAccessibleName(/^Long leap 1 of \d+ solved$/);
});

test("an ending says at once that the win is gone, and is then played out", async ({ page, player }) => {
  await player.visit("#/puzzles/sowing");
  await page.getByRole("link", { name: /^Win this ending/ }).click();
  const start = await player.board.getAttribute("data-position");
  await play(player, "1");
  await expect(player.status).toContainText("The win is gone");
  await player.press("Retry");
  await expect(player.board).toHaveAttribute("data-position", start);
  for (const move of ["6", "2", "4"]) {
    await play(player, move);
    await expect(player.status).toContainText(/You are still winning|Solved!/);
  }
  await tile(page, "Back").click();
  await expect(page.getByRole("link", { name: /^Win this ending 1 of/ })).toBeVisible();
});

test("a puzzle shows its solution, and opens for analysis", async ({ page, player }) => {
  const [{ address, position }] = puzzlesOf("oware");
  await player.visit(address);
  await player.press("Solution");
  await expect(player.status).toContainText("The solution is");
  await tile(page, "Analyse").click();
  await expect(page).toHaveURL(/#\/analyse\?rules=/);
  await expect(player.board).toHaveAttribute("data-position", position);
});

test("a download that hangs can be retried, and an unknown id is named", async ({ page, player }) => {
  await page.clock.install();
  await page.route("**/puzzles/ringo.txt", () => {}, { times: 1 });
  await Promise.all([page.waitForRequest("**/puzzles/ringo.txt"), player.visit("#/puzzles/ringo/abc")]);
  await page.clock.fastForward(15_000);
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  await player.press("Retry");
  await expect(page.locator("main")).toContainText("This game has no puzzle “abc”.");
});
