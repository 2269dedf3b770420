// Halls, between browser profiles of their own. The model's tests cover pairing, loss and junk in depth.
import { playOn, test } from "./support/online.mjs";
import { DIST, serve } from "./support/site.mjs";
import { expect, wholeGame } from "./support/test.mjs";

const POST = "[data-online=challenge]";
const ACCEPT = "[data-online=accept]";

/** The table's rows, each as its cells joined by bars. */
const tableOf = ({ page }) =>
  page.locator(".ranking tbody tr").evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent).join("|")));

/** The two players, the one who moves first before the other. */
async function seated(...pair) {
  for (const player of pair) await expect(player.page).toHaveURL(/#\/play/);
  return pair[0].field("online") === "second" ? pair : pair.reverse();
}

async function resign(loser, winner) {
  await loser.end("Resign");
  for (const player of [loser, winner]) await player.press("Back to the hall");
}

test.describe("with two relays", () => {
  test.use({ relayCount: 2 });

  test("six profiles hold a club evening from one link, through reloads and a relay's death", async ({ arrive, relays }) => {
    const ana = await arrive();
    await ana.visit("#/print/oware");
    await ana.page.getByRole("link", { name: "Open a hall" }).click();
    await ana.page.getByLabel("The hall’s name").fill("Tuesday <club>");
    await expect(ana.page.getByRole("radio", { name: "Oware" })).toBeChecked();
    await ana.page.getByLabel("Strict game").check();
    await ana.press("Open the hall");
    const link = await ana.page.locator("[data-invitation]").getAttribute("data-invitation");

    const names = ["Ana", "Ben", "=Cy()", "Di", "Ed", "Flo"];
    const members = [ana, ...(await Promise.all(names.slice(1).map(() => arrive())))];
    const [, ben, cy, di, ed, flo] = members;
    await Promise.all(members.slice(1).map(({ page }) => page.goto(link)));
    for (const [index, member] of members.entries()) {
      await member.giveName(names[index]);
      await member.press("Join");
    }
    await expect(flo.page.locator("h1")).toHaveText("Tuesday <club>");
    await expect(flo.page.locator(".people b")).toHaveText(names.toSorted());

    // One game by a challenge to a member, and one by a challenge to all that outlasts a reload.
    await ana.press("Challenge Ben");
    await ben.page.getByRole("listitem").filter({ hasText: "Ana challenges you" }).locator(ACCEPT).click();
    const first = await seated(ana, ben);
    await cy.page.locator(POST).click();
    await cy.page.reload();
    await di.page.locator(ACCEPT).click();
    await seated(cy, di);

    const moves = wholeGame("oware", 4).moves.slice(0, 4);
    await playOn(first, "oware", moves.slice(0, 2));
    await expect(ana.button("Take back")).toHaveCount(0);
    await ed.page.getByRole("button", { name: /Ana.*Watch/ }).click();
    await ed.expectAfter("oware", moves.slice(0, 2));
    await relays[0].stop();
    await ben.page.reload();
    await playOn(first, "oware", moves, 2);
    await ed.expectAfter("oware", moves);
    await ed.page.getByRole("link", { name: "Back" }).click();

    for (const member of [ed, flo]) await member.press("Pair me");
    await seated(ed, flo);
    await resign(ben, ana);
    await resign(di, cy);
    await resign(flo, ed);

    // The other relay loses everything too, and the members give it their results again.
    await relays[1].stop();
    await relays[1].start();
    for (const member of members) await member.regainNetwork();
    const wall = await arrive();
    await wall.page.goto(link);
    await wall.page.getByRole("link", { name: "Show on a projector" }).click();
    await ana.page.reload();
    await expect.poll(async () => (await tableOf(wall)).map((row) => row.split("|").slice(1, 4).join()).sort()).toEqual(
      ["=Cy(),1,1", "Ana,1,1", "Ben,1,0", "Di,1,0", "Ed,1,1", "Flo,1,0"],
    );
    for (const member of members) await expect.poll(() => tableOf(member)).toEqual(await tableOf(wall));
    const file = await wall.download(wall.button("Download the table (CSV)"));
    expect(file).toMatch(/^\ufeff"Name","Rank","Games","Points","Seeds"\r\n/);
    expect(file).toContain(`\n"'=Cy()",`);
    expect(members.flatMap((member) => member.sent).join()).not.toMatch(/Tuesday|oware|name=/);
  });
});

test("two strangers play a slow game without ever being online together", async ({ arrive }) => {
  const [host, guest] = [await arrive(), await arrive()];
  const leave = (player) => player.page.goto("about:blank");
  const moves = wholeGame("oware", 3).moves.slice(0, 3);
  const moveAndLeave = async (player, move) => {
    await player.move(move);
    await expect(player.status).toContainText("Your move is sent");
    await leave(player);
  };
  const comeBack = async (player) => {
    await player.visit("#/");
    await player.page.getByRole("link", { name: /Your (move|turn)/ }).click();
  };
  for (const { page } of [host, guest]) await page.addInitScript(() => location.host && localStorage.setItem("siege-sow.name", "Real Name"));

  await host.visit("#/");
  expect(host.sockets).toEqual([]);
  await host.page.getByRole("link", { name: "Find an opponent" }).click();
  await expect(host.page.getByText("No challenge from others")).toBeVisible();
  await host.page.getByRole("radio", { name: "Oware" }).check();
  await host.page.locator(POST).click();
  await expect(host.page.getByText("Your challenge is up")).toBeVisible();
  const hostName = (await host.page.locator(".self span").textContent()).replace("Here you are ", "");
  await leave(host);

  await guest.visit("#/hall");
  await expect(guest.page.locator(".rows b")).toHaveText([hostName]);
  const guestName = (await guest.page.locator(".self span").textContent()).replace("Here you are ", "");
  await guest.page.locator(ACCEPT).click();
  await moveAndLeave(guest, moves[0]);

  await comeBack(host);
  await expect(host.page.locator("main")).toContainText(guestName);
  await moveAndLeave(host, moves[1]);
  await comeBack(guest);
  await expect(guest.page.locator("main")).toContainText(hostName);
  await guest.move(moves[2]);
  await guest.end("Resign");
  await expect.poll(async () => (await guest.rooms())[0].is_sent).toBe(true);
  await leave(guest);

  await host.visit("#/");
  await host.page.getByRole("link", { name: /Game over|Ended/i }).click();
  await host.expectAfter("oware", moves);
  await expect(host.result).toHaveAttribute("data-result", /./);
  expect(JSON.stringify([await host.rooms(), await host.stored()])).not.toContain("Real Name");
});

test("a live challenge stays up beside the computer, and a forged one is not listed", async ({ arrive }) => {
  const [host, guest] = [await arrive(), await arrive()];
  // The guest's relay also brings each card under a later date, which its signature does not cover.
  await guest.page.routeWebSocket(/./, (socket) => {
    let challenge;
    socket.connectToServer().onMessage((text) => {
      const [verb, subscription, event] = JSON.parse(text);
      if (verb === "EVENT" && event.kind === 34818) {
        challenge ??= event;
        socket.send(JSON.stringify([verb, subscription, { ...challenge, id: event.id, created_at: event.created_at + 60 }]));
      }
      socket.send(text);
    });
  });
  for (const player of [host, guest]) await player.visit("#/hall");
  await host.page.getByRole("radio", { name: "5+3" }).check();
  await host.page.locator(POST).click();
  await expect(guest.page.locator(ACCEPT)).toHaveCount(1);
  await host.press("Stop waiting");
  await expect(guest.page.locator(ACCEPT)).toHaveCount(0);

  await host.page.locator(POST).click();
  await host.page.getByRole("link", { name: "Play the computer meanwhile" }).click();
  await guest.page.locator(ACCEPT).click();
  await expect(guest.board).toBeVisible();
  await host.page.locator(".your-move").click();
  await expect(host.page).toHaveURL(new RegExp(`id=${guest.field("id")}`));
});

test("relays.json can turn the public hall off", async ({ page }) => {
  const site = await serve(DIST);
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  await page.route("**/relays.json", (route) => route.fulfill({ json: { relays: ["ws://127.0.0.1:1"], publicHall: false } }));
  await page.goto(`${site.url}#/hall`);
  await expect(page.getByText("This site has no public hall.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Open a hall of your own" })).toBeVisible();
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("link", { name: "Puzzles" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Find an opponent" })).toHaveCount(0);
  expect(sockets).toEqual([]);
  site.close();
});
