import { expect, show, test } from "./support/test.mjs";

async function send(from, to) {
  await from.press("Send link");
  const link = await from.page.getByRole("textbox", { name: "Link" }).inputValue();
  await from.press("Close");
  await to.page.goto(link);
  return link;
}

test("a series by link between two profiles, in which the next game's link ends the last", async ({ page, player, stranger }) => {
  await player.open("rules=sowing&series=2&friend=second");
  const [id, moves, links] = [player.field("id"), ["4", "A"], []];
  for (const [ply, move] of moves.entries()) {
    const [mover, waiter] = ply % 2 ? [stranger, player] : [player, stranger];
    await expect(mover.status).toContainText("Your move");
    await expect(mover.board).toHaveAttribute("data-position", show("sowing", moves.slice(0, ply)).position);
    await expect(mover.page.locator(".player.near")).toContainText(ply % 2 ? "North" : "South");
    await mover.click(move);
    await mover.expectMarked("data-movable", []);
    links.push(await send(mover, waiter));
  }
  await player.press("End");
  await page.getByRole("button", { name: /^Resign/ }).click();
  await player.press("Next game");
  await expect(player.button("Game 2 of 2")).toBeVisible();
  await send(player, stranger);
  await expect(stranger.button("Game 2 of 2")).toBeVisible();
  await expect(stranger.status).toContainText("Your move");
  await stranger.expectSaved("South resigned", id);

  await stranger.page.goto(links[0]);
  await expect(stranger.status).toContainText("earlier one");
  await expect(stranger.result).toContainText("South resigned");
  await stranger.press("Next game");
  await stranger.click("A");
  await send(stranger, player);
  await player.expectMoves("A");
});

test("the friend sees the move played, and a link that rewrites the past opens as a copy", async ({ page, player }) => {
  await player.open("rules=ringo&friend=first&id=post&moves=a6-a5");
  await expect(page.locator(".travels")).toHaveCount(1);
  await player.expectSaved("a6-a5");
  await player.open("rules=ringo&friend=first&id=post&moves=b6-b5");
  await expect(player.status).toContainText("changes the past");
  await expect.poll(() => player.field("id")).not.toBe("post");
  await player.expectSaved("a6-a5", "post");
});

test("clocks run, pause, go back with undo, reopen paused, and survive a sleep", async ({ page, player }) => {
  const clocks = page.getByRole("timer");
  await page.clock.install();
  await player.visit("#/new/oware/friend");
  await player.press("More");
  await page.getByLabel("3+2").check();
  await player.press("Start");
  await expect(clocks).toHaveText(["3:00", "3:00"]);
  await page.clock.pauseAt(Date.now() + 60_000);

  await player.click("A");
  await page.clock.fastForward(10_000);
  await expect(clocks).toHaveText(["2:50", "3:02"]);
  await player.click("a");
  await player.press("Pause");
  await page.clock.fastForward(60_000);
  await expect(clocks).toHaveText(["2:52", "3:02"]);
  await player.press("Resume", "Undo");
  await expect(clocks).toHaveText(["3:00", "3:02"]);

  await page.clock.fastForward(20_000);
  await player.expectSaved("182000/160000");
  await page.reload();
  await page.clock.runFor(3000);
  await expect(player.button("Resume")).toBeVisible();
  await expect(clocks).toHaveText(["2:40", "3:02"]);

  await player.press("Resume");
  await expect(player.button("Pause")).toBeVisible();
  await page.clock.fastForward("01:00:00");
  await expect(player.result).toContainText("North ran out of time");
});

test("the address bar works as the link too, and a reload keeps each on their side", async ({ page, player, stranger }) => {
  await player.open("rules=oware&friend=second");
  await player.click("A");
  await player.expectMoves("A");
  await stranger.page.goto(page.url());
  await expect(stranger.status).toContainText("Your move");
  await page.reload();
  await expect(player.button("Send link")).toBeVisible();
});

test("whoever opens their own link on a second device can take their own side", async ({ page, player, stranger }) => {
  await player.open("rules=oware&friend=first");
  await stranger.page.goto(page.url());
  await expect(stranger.status).toContainText("Your moveYou play South.");
  await stranger.press("I am North");
  await expect(stranger.page.locator(".player.near")).toContainText("North");
  await expect(stranger.button("Send link")).toBeVisible();
});

test("a move taken back after it was sent, a corrected name and a double rematch leave one game each", async ({ page, player, stranger }) => {
  await player.open("rules=oware&friend=second&name1=Adda");
  await player.click("A");
  await send(player, stranger);
  await stranger.expectSaved("1. A");
  await player.press("Undo", "Menu");
  await page.getByLabel("South’s name").fill("Ada");
  await player.press("Close");
  await player.click("B");
  await send(player, stranger);
  await expect(stranger.status).toContainText("taken back");
  await expect(stranger.page.locator(".player.far")).toContainText("Ada");

  await player.press("End");
  await page.getByRole("button", { name: /^Resign/ }).click();
  await stranger.click("a");
  await send(player, stranger);
  await send(stranger, player);
  for (const who of [player, stranger]) {
    await who.expectMoves("B a");
    await expect(who.result).toContainText("Ada resigned");
    await who.press("Rematch");
    await who.expectMoves("");
    expect(Object.keys(await who.stored())).toHaveLength(1);
  }
  expect(stranger.field("id")).toBe(player.field("id"));
});

test("a link that was cut short says so, and offers its whole moves", async ({ page, player, stranger }) => {
  await player.open("rules=oware&friend=second&moves=A,a,B");
  await player.press("Send link");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await stranger.page.goto(link.slice(0, link.indexOf(",B")));
  await expect(stranger.page.getByRole("alert")).toContainText("Its end is missing");
  await expect(stranger.page.getByRole("link", { name: "Open the game up to move 1" })).toBeVisible();
  await stranger.page.goto(link.replace("&ok=1", ""));
  await stranger.page.getByRole("link", { name: "Open the game up to move 2" }).click();
  await expect(stranger.status).toContainText("You play North.");
});
