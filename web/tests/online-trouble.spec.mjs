import { intercept, playOn, test } from "./support/online.mjs";
import { expect } from "./support/test.mjs";

const MOVES = ["F", "a", "B", "c", "D", "e"];
const playTo = (players, count, from) => playOn(players, "oware", MOVES.slice(0, count), from);

test("a reload, a second tab and a move made offline lose nothing", async ({ meet, arrive }) => {
  const [ana, ben, invitation] = await meet("rules=oware&clock=600,5", (_, guest) => guest.page.clock.install());
  await playTo([ana, ben], 1);
  await ben.page.reload();
  const tab = await arrive(ana);
  await tab.page.goto(invitation);
  await playTo([tab, ben], 3, 1);
  await ana.expectAfter("oware", MOVES.slice(0, 3));

  await ben.page.context().setOffline(true);
  await ben.move(MOVES[3]);
  await ben.passTimeUntil(ben.status.getByText("Not sent yet"));
  await expect(ben.banner).toContainText("This device is offline");
  await ben.page.goto("about:blank");
  await ben.page.context().setOffline(false);
  await ben.page.goto(invitation);
  await playTo([ana, ben], 6, 4);
  await tab.expectAfter("oware", MOVES);
});

test.describe("with two relays", () => {
  test.use({ relayCount: 2 });

  test("one that works is enough, and one that has forgotten all is told again", async ({ meet, relays }) => {
    const [ana, ben] = await meet("rules=oware", (host) => host.page.clock.install());
    await relays[0].stop();
    await playTo([ana, ben], 2);
    await relays[1].stop();
    await ana.move(MOVES[2]);
    await ana.passTimeUntil(ana.banner.getByText("No relay answers"));
    await relays[0].start();
    for (const player of [ana, ben]) await player.regainNetwork();
    await playTo([ana, ben], 4, 3);
    await expect(ana.banner).toHaveCount(0);
  });
});

test("with no relay left, both go on by link", async ({ meet, relays }) => {
  const [ana, ben, invitation] = await meet("rules=oware&clock=600,5", (host) => host.page.clock.install());
  await playTo([ana, ben], 2);
  await relays[0].stop();
  await ana.move(MOVES[2]);
  await ana.passTimeUntil(ana.banner);
  await ana.press("Go on by link");
  await ana.page.getByRole("dialog").getByRole("button", { name: "Go on by link" }).click();
  for (const [from, to, count] of [[ana, ben, 3], [ben, ana, 4]]) {
    await from.press("Send link");
    await to.page.goto(await from.page.getByRole("textbox", { name: "Link" }).inputValue());
    await to.expectAfter("oware", MOVES.slice(0, count));
    await to.move(MOVES[count]);
  }
  await ben.page.goto(invitation);
  await expect(ben.page).toHaveURL(/#\/play/);
  await ben.expectAfter("oware", MOVES.slice(0, 4));
  expect(Object.keys(await ben.stored())).toHaveLength(1);
  for (const player of [ana, ben]) expect(await player.rooms()).toEqual([]);
});

test("a resignation that no relay took is sent from another screen, and waits on the friend's Home", async ({ meet, relays }) => {
  const [ana, ben] = await meet("rules=oware");
  await playTo([ana, ben], 2);
  await ben.visit("");
  await relays[0].stop();
  await ana.end("Resign");
  await ana.visit("#/learn");
  await ana.page.reload();
  await relays[0].start();
  for (const player of [ana, ben]) await player.regainNetwork();
  await expect(ben.page.getByRole("link", { name: "Game over" })).toBeVisible();

  await ben.page.reload();
  await ben.page.getByRole("link", { name: "Game over" }).click();
  await expect(ben.result).toContainText("resigned");
  await ben.visit("");
  await expect(ben.page.locator(".cards")).toBeVisible();
  await expect(ben.page.getByRole("link", { name: "Game over" })).toHaveCount(0);
});

test("two dozen unanswered invitations do not hide a friend's move", async ({ meet }) => {
  const [ana, ben] = await meet("rules=oware");
  await playTo([ana, ben], 1);
  for (let count = 1; count <= 24; count++) {
    await ana.visit("#/online?rules=oware&online=second&new=1");
    await expect(ana.page).toHaveURL(/&room=/);
  }
  await ana.visit("");
  await ana.page.reload();
  await ben.move(MOVES[1]);
  await expect(ana.page.getByRole("link", { name: "Your move" })).toBeVisible();
});

test("with localStorage full, the seat outlasts a visit to the rules", async ({ meet }) => {
  const fill = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  };
  const [ana, ben] = await meet("rules=oware", (host) => host.page.addInitScript(fill));
  await expect(ana.banner).toContainText("Keep this tab open");
  await ana.press("Menu");
  await ana.page.getByRole("link", { name: "Rules" }).click();
  await ana.page.getByRole("link", { name: "Back" }).click();
  await playTo([ana, ben], 2);
});

test("a relay that refuses, repeats and reorders, and system clocks that are far out", async ({ meet }) => {
  const [earlier, dates, guestDates] = [[], [], []];
  const [ana, ben] = await meet("rules=oware&clock=600,5", async (host, guest) => {
    await host.page.clock.setSystemTime(Date.now() + 3 * 3600_000);
    await guest.page.clock.setSystemTime(Date.now() - 400 * 24 * 3600_000);
    // The list of relays has been in a cache for two hours.
    await guest.page.route("**/relays.json", async (route) => {
      const headers = { Date: new Date(Date.now() - 7200_000).toUTCString(), Age: "7200" };
      await route.fulfill({ json: await (await route.fetch()).json(), headers });
    });
    await intercept(host, {
      up(text, pass, answer) {
        const [verb, event] = JSON.parse(text);
        if (verb === "EVENT" && dates.push(event.created_at) % 3 === 0) answer(JSON.stringify(["OK", event.id, false, "rate-limited: slow down"]));
        else pass(text);
      },
    });
    await intercept(guest, {
      up(text, pass) {
        const [verb, event] = JSON.parse(text);
        if (verb === "EVENT") guestDates.push(event.created_at);
        pass(text);
      },
      down(text, pass) {
        pass(text);
        const [verb, subscription, event] = JSON.parse(text);
        if (verb !== "EVENT") return;
        earlier.unshift(event);
        for (const old of earlier) pass(JSON.stringify([verb, subscription, old]));
      },
    });
  });
  await playTo([ana, ben], 6);
  for (const date of [...dates, ...guestDates]) expect(Math.abs(date - Date.now() / 1000)).toBeLessThan(900);
  for (const player of [ana, ben]) await expect(player.page.getByRole("timer")).toHaveText([/^(9|10):/, /^(9|10):/]);
});

test("forged, oversized and flooding events are ignored, and the game goes on", async ({ meet }) => {
  let tamper;
  const [ana, ben] = await meet("rules=oware", async (_, guest) => {
    await guest.page.clock.install();
    await intercept(guest, { down: (text, pass) => (tamper ?? pass)(text, pass) });
  });
  await playTo([ana, ben], 2);
  const held = [];
  tamper = (text, pass) => {
    const [verb, subscription, event] = JSON.parse(text);
    if (verb !== "EVENT") return pass(text);
    const forgeries = [{ sig: "1".repeat(128) }, { created_at: 1 }, { pubkey: "2".repeat(64) }, { content: "A".repeat(500_000) }, { tags: 7 }];
    for (const change of forgeries) pass(JSON.stringify([verb, subscription, { ...event, ...change }]));
    for (const noise of ["", "{", "[]", '["EVENT"]', Buffer.from([1, 2])]) pass(noise);
    held.push(() => Array.from({ length: 500 }, () => pass(JSON.stringify([verb, subscription, { ...event, ...forgeries[0] }]))));
  };
  await ana.move(MOVES[2]);
  await expect(ana.status).toContainText("Your move is sent");
  await expect.poll(() => held.length).toBeGreaterThan(0);
  held.at(-1)();
  // The relay is left alone for a while, and by then the page has read all that came before.
  await ben.passTimeUntil(ben.banner);
  await ben.expectAfter("oware", MOVES.slice(0, 2));
  expect(await ben.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("F,a,B");

  tamper = undefined;
  await ben.passTimeUntil(ben.status.getByText("Your move"));
  await playTo([ana, ben], 4, 3);
});
