import { expect, show, test } from "./support/test.mjs";

test("the first offer is level 1, and Ringo asks once for a side of Balanced", async ({ page, player }) => {
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await player.visit("");
  const offer = page.getByRole("link", { name: "Play Pip" }).first();
  await offer.click();
  const defend = page.getByRole("link", { name: /^Defend/ });
  await expect(defend).toBeInViewport();
  expect(fetched.join()).not.toContain("engine");
  await defend.click();
  await expect(player.status).toContainText("Your move");
  await expect.poll(() => player.moves.length).toBe(1);
  expect(fetched.join()).toContain("engine");
  await player.visit("");
  await expect(offer).toHaveAttribute("href", "#/play?rules=ringo,must-capture&computer=first&level=1");
});

test("the engine loads one game's weights while the player thinks, and ends with the screen", async ({ page, player }) => {
  const weights = [];
  page.on("request", (request) => request.url().includes("/weights/") && weights.push(request.url().split("/").pop()));
  await player.open("rules=oware&computer=second&level=1");
  await expect.poll(() => [weights, page.workers().length]).toEqual([["oware.bin"], 1]);
  await player.visit("#/");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("two levels play a game to its end", async ({ page, player }) => {
  const position = "2-1-0-3-0-2-1-1-1-0-0-0-18-19-S";
  await page.clock.install();
  await player.open(`rules=sowing&position=${position}&computer=both&level=3&level2=2`);
  await expect.poll(() => page.clock.fastForward(3000).then(() => player.result.count()), { intervals: [50], timeout: 60_000 }).toBe(1);
  await expect(player.result).toHaveAttribute("data-result", show("sowing", player.moves, position).result);
});

test("a reply waits until it can be followed, and undo goes back to the person's turn", async ({ page, player }) => {
  await page.clock.install();
  await player.open("rules=oware&computer=second&level=1");
  await player.click("A");
  await expect.poll(() => player.moves.length).toBe(2);
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.click("F");
  await page.clock.runFor(690);
  await expect(player.status).toContainText("Pip is thinking");
  await expect.poll(() => page.clock.runFor(500).then(() => player.moves.length)).toBe(4);
  await player.press("Undo", "Undo");
  await player.expectMoves("");
});

test("a hint shows the winning move on the board", async ({ page, player }) => {
  await player.open("rules=ringo&position=......../.....D../......../......../..A...../..D.....-1-A");
  await player.press("Hint");
  await expect(player.status).toContainText("Try the move of the blue arrow.");
  await expect(page.getByText("Marked: c2xc1-o.")).toBeAttached();
  await expect(page.locator("svg .hint")).toBeVisible();
  await player.expectMoves("");
});

for (const [file, how, answer] of [
  ["engine-loader.js", "fails", (route) => route.abort()],
  ["sowing.tsv", "hangs", () => {}],
]) {
  test(`if ${file} ${how}, the page says so, the clock stands, and Retry works`, async ({ page, player }) => {
    await page.clock.install();
    await page.context().route(`**/${file}`, answer);
    await player.open("rules=sowing&computer=second&level=1&clock=20,0&moves=3");
    await expect.poll(() => page.clock.fastForward(30_000).then(() => player.status.textContent())).toContain("The computer could not be downloaded");
    await page.context().unrouteAll({ behavior: "ignoreErrors" });
    await player.press("Retry");
    await expect.poll(() => player.moves.length).toBe(2);
    await expect(player.result).toHaveCount(0);
  });
}

test("if the worker dies in silence, the page says so and keeps the game", async ({ page, player }) => {
  await page.clock.install();
  await player.open("rules=oware&computer=second&level=1&moves=A");
  await expect(player.status).toContainText("Your move");
  await page.workers()[0].evaluate(() => (self.onmessage = null));
  await player.click("F");
  await page.clock.fastForward(60_000);
  await expect(player.status).toContainText("The computer stopped");
  await player.press("Retry");
  await expect.poll(() => player.moves.length).toBe(4);
});

test("in the sowing game Perfect is offered for the plain rules only, and opens with a best move", async ({ page, player }) => {
  await player.visit("#/new/sowing");
  const level = (name) => page.getByRole("group", { name: "Level" }).getByRole("radio", { name });
  await level("9").check();
  await expect(page.getByLabel("North")).toBeChecked();
  await page.getByLabel("South").check();
  await expect(page.getByRole("status")).toContainText("cannot be beaten");
  await player.press("More");
  await page.getByLabel("Must split").check();
  await expect(level("8")).toBeChecked();
  await player.open("rules=sowing&computer=first&level=9");
  await expect(page.locator(".player.far")).toContainText("Perfect");
  await expect.poll(() => player.moves.join(), { timeout: 30_000 }).toMatch(/^[3-6]$/);
});
