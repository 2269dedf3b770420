import { intercept, playOn, test } from "./support/online.mjs";
import { expect } from "./support/test.mjs";

/** The guest moves first, and there is no clock. */
const SLOW = "rules=oware&seat=second";
const card = ({ page }, name) => page.locator(".continue").filter({ hasText: name });

test("guests move before the host is back: one is seated from any screen, and the others are told", async ({ arrive }) => {
  const [ana, ben, cy, di] = [await arrive(), await arrive(), await arrive(), await arrive()];
  const invitation = await ana.invite(SLOW, "Ana");
  await ana.page.goto("about:blank");
  // Claims are ordered by their dates, which are whole seconds.
  await ben.page.clock.setSystemTime(Date.now() - 30_000);
  await ben.join(invitation, "Ben");
  await ben.move("F");
  await expect(ben.status).toContainText("Your move is sent");
  await ben.page.goto("about:blank");

  await di.join(invitation);
  await expect(di.page.locator("main")).toContainText("asked for this seat before you");
  await di.press("Stop waiting");
  await expect(di.page.locator(".cards")).toBeVisible();
  await expect(di.page.locator(".continue")).toHaveCount(0);

  // Cy does not hear of Ben's claim, and moves too.
  let isBlind = true;
  await intercept(cy, { down: (text, pass) => (isBlind && text.startsWith('["EVENT"')) || pass(text) });
  await cy.join(invitation);
  await cy.move("B");
  await expect(cy.status).toContainText("Your move is sent");
  isBlind = false;

  await ana.visit("#/learn");
  await ana.page.getByRole("link", { name: /Your move against .?Ben/ }).click();
  await ana.move("a");
  await expect(cy.status).toContainText("Someone else got the seat");
  await expect.poll(async () => Object.values(await cy.stored()).map(({ record }) => record)).toEqual([expect.stringMatching(/1\. B\b/)]);
  await ana.page.goto("about:blank");
  await ben.visit("");
  await card(ben, "Your move").click();
  await ben.expectAfter("oware", ["F", "a"]);
});

test("a withdrawn invitation says so to its guest and to its host, as does a deleted one until Undo", async ({ arrive }) => {
  const [ana, ben] = [await arrive(), await arrive()];
  const invitation = await ana.invite("rules=oware");
  await ana.press("Withdraw the invitation");
  await ben.join(invitation);
  await expect(ben.page.locator("h2")).toHaveText("This invitation has been withdrawn");
  await expect.poll(() => ana.stored()).toEqual({});
  await ana.visit("");
  await ana.page.goto(invitation);
  await ana.page.reload();
  await expect(ana.page.locator("h2")).toHaveText("This invitation has been withdrawn");

  const second = await ana.invite("rules=oware");
  await ana.visit("#/games");
  await ana.press("Delete");
  await ana.expectNoSocket();
  await ben.join(second);
  await expect(ben.page.locator("h2")).toHaveText("This invitation has been withdrawn");
  await ana.press("Undo");
  await expect(ben.board).toBeVisible();
});

test("a host who has imported their invitation is not offered its seat", async ({ arrive }) => {
  const [ana, laptop] = [await arrive(), await arrive()];
  const invitation = await ana.invite("rules=oware");
  await expect.poll(async () => Object.keys(await ana.stored())).toHaveLength(1);
  await laptop.visit("");
  await laptop.stored(await ana.stored());
  await laptop.page.goto(invitation);
  await expect(laptop.page.locator("h1")).toHaveText("Your seat is on another device");
});

test("a rematch reaches a friend who has gone, and their second device follows into it", async ({ meet, arrive }) => {
  const [ana, ben] = await meet("rules=oware");
  await ben.press("Menu", "Play on another device");
  const phone = await arrive();
  await phone.page.setViewportSize({ width: 360, height: 640 });
  await phone.page.goto(await ben.page.getByRole("textbox", { name: "Link" }).inputValue());
  await ana.end("Resign");
  for (const device of [ben, phone]) {
    await expect(device.result).toBeVisible();
    await device.page.goto("about:blank");
  }
  await ana.press("Rematch");
  await phone.visit("");
  await expect(card(phone, "Rematch offered")).toBeInViewport();
  await phone.press("Decline");
  await expect(ana.status).toContainText("has declined");
  await ben.visit("#/games");
  await ben.rows.getByRole("link").click();
  await ben.press("Rematch");
  await card(phone, "Your move").click();
  await playOn([phone, ana], "oware", ["F", "a"]);
  await ben.expectAfter("oware", ["F", "a"]);
});

test("my turn shows in the badge, chimes with audio that a tap has started, and notifies only once I have asked", async ({ meet }) => {
  const record = () => {
    const calls = (window.calls = { badges: [], notifications: [], asked: 0, startedInTap: undefined });
    navigator.setAppBadge = async (count) => void calls.badges.push(count);
    window.Notification = class {
      static permission = "default";
      static requestPermission = async () => (calls.asked++, (Notification.permission = "granted"));
      constructor(title) {
        calls.notifications.push(title);
      }
    };
    document.hasFocus = () => false;
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      calls.startedInTap ??= ["click", "submit"].includes(window.event?.type);
      return resume.call(this);
    };
  };
  const [ana, ben] = await meet("rules=oware", (_, guest) => guest.page.addInitScript(record));
  const calls = () => ben.page.evaluate(() => window.calls);
  await playOn([ana, ben], "oware", ["F", "a"]);
  await expect.poll(calls).toEqual({ badges: expect.arrayContaining([0, 1]), notifications: [], asked: 0, startedInTap: true });
  await ben.press("Menu");
  await ben.page.getByLabel("Notify me of my turn").click();
  await expect(ben.page.getByLabel("Notify me of my turn")).toBeChecked();
  await ana.move("B");
  await expect.poll(calls).toMatchObject({ notifications: [expect.stringMatching(/Your move against .?Ana/)], asked: 1 });
});
