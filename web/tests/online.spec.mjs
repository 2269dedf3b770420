import AxeBuilder from "@axe-core/playwright";
import { misfits } from "./support/fit.mjs";
import { intercept, playOn, test } from "./support/online.mjs";
import { DIST, serve } from "./support/site.mjs";
import { expect, wholeGame } from "./support/test.mjs";

test("a whole game is saved like any other, and Review and My games lead back to its room", async ({ meet }) => {
  const game = wholeGame("ringo,must-capture", 20);
  const [ana, ben] = await meet("rules=ringo,must-capture&clock=180,2");
  await expect(ana.button("Hint")).toHaveCount(0);
  await playOn([ana, ben], "ringo,must-capture", game.moves);
  for (const player of [ana, ben]) await expect(player.result).toHaveAttribute("data-result", game.result);

  await ben.visit("#/games?opponent=online");
  await expect(ben.rows).toHaveText([/Ana.*Ben/]);
  const backup = await ben.download(ben.page.getByRole("button", { name: "Export" }).first());
  const [{ key }] = await ben.rooms();
  expect(backup).toContain(`[Result "${game.result}"]`);
  expect(backup + ben.sent.join()).not.toContain(key);
  await ben.rows.getByRole("link").click();
  await ben.press("Rematch");

  await ana.page.locator(".steps button").last().click();
  await expect(ana.page.locator(".analysis")).toBeVisible();
  await ana.page.getByRole("link", { name: "Back" }).click();
  await expect(ana.status).toContainText("would like a rematch");
});

test("the way from Home: no socket before the choice, and nothing readable on the wire", async ({ arrive }) => {
  const [ana, ben] = [await arrive(), await arrive()];
  const name = "<img src=x> & Ana";
  await ana.visit("");
  await ana.page.getByRole("link", { name: "Play a friend" }).last().click();
  await ana.page.getByLabel("Online").check();
  await ana.press("More");
  await ana.page.getByLabel("North").check();
  await expect(ana.page.getByLabel("1+0")).toHaveCount(0);
  await ana.giveName(name);
  expect(ana.sockets).toEqual([]);
  await ana.press("Invite a friend");
  const invitation = await ana.page.locator("[data-invitation]").getAttribute("data-invitation");
  await expect(ana.page.getByRole("img", { name: "QR code" })).toBeVisible();

  await ben.page.goto(`${invitation}.`);
  await expect(ben.page.locator("h2")).toContainText(name);
  await expect(ben.page.locator("main")).toContainText(/You play South.*Capture 25 seeds/);
  await ben.page.getByRole("link", { name: "Rules" }).click();
  await ben.page.getByRole("link", { name: "Back" }).click();
  await expect(ben.button("Join")).toBeVisible();
  expect(ben.sockets).toEqual([]);
  await ben.press("Join");
  await expect(ben.page.locator(".far")).toContainText(name);
  await expect(ben.page.locator(".far .presence")).toHaveText("here");
  await expect(ben.page).toHaveTitle(/Your move/);
  await ben.move("F");
  await expect(ben.status).toContainText("has received your move");
  await expect(ben.page).toHaveTitle(/^Siege & Sow/);
  expect(ana.sent.join()).toContain('"EVENT"');
  expect(ana.sent.join()).not.toMatch(/rules=|src=x|oware/);

  await ana.visit("#/rules/oware");
  await expect(ben.page.locator(".far .presence")).toHaveText("away");
  await expect(ana.page).toHaveTitle(/Your move/);
});

test("takeback, phrases, draw, series and rematch each need what they should", async ({ meet }) => {
  const [ana, ben] = await meet("rules=oware&series=2");
  await playOn([ana, ben], "oware", ["F", "a"]);
  await ana.press("Take back");
  await ben.press("Decline");
  await expect(ana.status).toContainText("has declined");
  await expect(ana.button("Take back")).toHaveCount(0);
  await ben.press("Take back");
  await ana.press("Accept");
  await playOn([ana, ben], "oware", ["F", "b"], 1);

  await ben.press("Menu");
  await ben.page.getByLabel("Language").selectOption("de");
  await ben.page.keyboard.press("Escape");
  await ana.press("Say", "Good luck!");
  await expect(ben.page.locator(".far q")).toHaveText("Viel Glück!");
  await ana.end("Offer to stop here");
  await ben.press("Annehmen");
  await expect(ana.result).toBeVisible();
  await ana.press("Next game");
  await expect(ben.status).toContainText("bereit für die nächste Partie");
  await ben.press("Nächste Partie");
  await ben.move("c");
  await ana.end("Resign");
  await expect(ana.result).toContainText("wins the series");
  await Promise.all([ana.press("Rematch"), ben.press("Revanche")]);
  await playOn([ben, ana], "oware", ["A", "a"]);
  await ana.visit("#/games");
  await expect(ana.rows).toHaveCount(3);
});

test("a friend who has vanished is not shown as here after a reload", async ({ meet }) => {
  let isMute = false;
  const [ana, ben] = await meet("rules=oware", (_, guest) => intercept(guest, { up: (text, pass) => isMute || pass(text) }));
  await expect(ana.page.locator(".far .presence")).toHaveText("here");
  isMute = true;
  await ben.page.goto("about:blank");
  await ana.page.reload();
  await ana.move("F");
  await expect(ana.status).toContainText("Your move is sent");
  await expect(ana.page.locator(".far .presence")).toHaveText("away");
});

test("a move a day: Home lists my turn, and another device carries on", async ({ meet, arrive }) => {
  const [ana, ben] = await meet("rules=oware");
  await playOn([ana, ben], "oware", ["F"]);
  await ana.page.goto("about:blank");
  await ben.move("a");
  await expect(ben.status).toContainText("Your move is sent");
  await ben.page.goto("about:blank");
  await ana.visit("");
  await ana.page.getByRole("link", { name: "Your move" }).click();
  await ana.expectAfter("oware", ["F", "a"]);

  await ana.press("Menu", "Play on another device");
  const [link, phone] = [await ana.page.getByRole("textbox", { name: "Link" }).inputValue(), await arrive()];
  await phone.page.goto(link);
  await phone.move("B");
  expect(phone.page.url()).not.toContain("key=");
  await ana.expectAfter("oware", ["F", "a", "B"]);
  await ben.visit("");
  await ben.page.getByRole("link", { name: "Your move" }).click();
  await playOn([phone, ben], "oware", ["F", "a", "B", "b"], 3);
});

test("two guests join while the host is away: one plays, and the other watches", async ({ arrive }) => {
  const [ana, ...guests] = [await arrive(), await arrive(), await arrive()];
  const invitation = await ana.invite("rules=oware");
  await ana.page.goto("about:blank");
  for (const guest of guests) {
    await guest.join(invitation);
    await expect.poll(() => guest.sent.join()).toContain('"EVENT"');
  }
  await ana.visit("");
  for (const guest of guests) await expect(guest.board).toBeVisible();
  const isWatching = await Promise.all(guests.map(async (guest) => (await guest.status.textContent()).includes("watching")));
  expect(isWatching.toSorted()).toEqual([false, true]);
  const [ben, watcher] = isWatching[0] ? guests.toReversed() : guests;
  await ana.page.getByRole("link", { name: "Your move" }).click();
  await playOn([ana, ben], "oware", ["F", "a"]);
  await watcher.expectAfter("oware", ["F", "a"]);
  await watcher.page.reload();
  await watcher.expectAfter("oware", ["F", "a"]);
  await watcher.expectMarked("data-movable", []);
  await expect.poll(() => watcher.stored()).toEqual({});
});

test("a friend whose time has run out can be claimed against, and comes back to that", async ({ meet }) => {
  const [ana, ben, invitation] = await meet("rules=oware&clock=180,2", (host) => host.page.clock.install());
  await expect(ana.page.locator(".far .presence")).toHaveText("here");
  await ben.page.goto("about:blank");
  await ana.move("F");
  await expect(ana.status).toContainText("Your move is sent");
  await expect(ana.button("End on time")).toHaveCount(0);
  await ana.page.clock.fastForward(200_000);
  await ana.passTimeUntil(ana.button("End on time"));
  await ana.press("End on time");
  await ben.page.goto(invitation);
  await expect(ben.result).toContainText("ran out of time");
  await expect(ben.result).toHaveAttribute("data-result", "48-0");
});

test("a rematch that begins while I am elsewhere calls me, and my clock waits", async ({ meet }) => {
  const [ana, ben] = await meet("rules=oware&clock=180,2");
  await ana.end("Resign");
  await ana.press("Rematch");
  await ana.visit("#/rules/oware");
  await ben.press("Rematch");
  await ben.move("F");
  await expect(ben.status).toContainText("has received your move");
  await expect(ben.page.locator(".clock.running")).toHaveCount(0);
  await ana.visit("#/editor?rules=ringo");
  const call = ana.page.getByRole("link", { name: "Your move against" });
  const [above, screen] = [await call.boundingBox(), await ana.page.locator("main.play").boundingBox()];
  expect([screen.y, screen.y + screen.height], "the call covers nothing").toEqual([above.y + above.height, ana.page.viewportSize().height]);
  await call.click();
  await expect(ben.page.locator(".far .clock.running")).toBeVisible();
});

test("Join on the invitation of an imported game leaves that game whole", async ({ meet, arrive }) => {
  const [ana, ben, invitation] = await meet("rules=oware");
  await playOn([ana, ben], "oware", ["F", "a"]);
  await ana.end("Resign");
  await expect(ben.result).toBeVisible();
  await ben.visit("#/games");
  const [backup, laptop] = [await ben.download(ben.page.getByRole("button", { name: "Export" }).first()), await arrive()];
  await laptop.visit("#/games");
  await laptop.pick(backup);
  await expect(laptop.result).toBeVisible();
  const imported = await laptop.stored();
  await laptop.join(invitation);
  await expect(laptop.result).toBeVisible();
  expect(await laptop.stored()).toEqual(imported);
});

test("a name stays in the room that it was given to", async ({ meet, arrive }) => {
  const [ana, ben] = await meet("rules=oware");
  const cy = await arrive();
  await ben.join(await cy.invite("rules=sowing"), "Zeno Realname");
  await expect(cy.page.locator(".far")).toContainText("Zeno Realname");
  await ben.visit("");
  await ben.page.reload();
  await ana.move("F");
  await expect(ana.status).toContainText("has received your move");
  await expect(ana.page.locator(".far")).toContainText("Ben");
});

test("a deleted game takes its room along, and Undo brings both back", async ({ meet }) => {
  const [ana, ben] = await meet("rules=oware");
  await ana.visit("#/games");
  await ana.press("Delete");
  await expect.poll(() => ana.rooms()).toEqual([]);
  await ana.expectNoSocket();
  await ana.press("Undo");
  await ana.rows.getByRole("link").click();
  await playOn([ana, ben], "oware", ["F"]);
});

test("an invitation names relays that the site does not list, and a damaged one says what is wrong", async ({ arrive }) => {
  const [ana, ben] = [await arrive(), await arrive()];
  const invitation = await ana.invite("rules=ringo");
  await ben.page.goto(invitation.replace("&host=", "&relays=127.0.0.1:1&host="));
  await expect(ben.page.locator(".warning")).toContainText("wss://127.0.0.1:1");
  await ben.page.goto(invitation.slice(0, -20));
  await expect(ben.page.getByRole("alert")).toContainText("Its end is missing");
  expect(ben.sockets).toEqual([]);
});

test("a site with no relays offers play by link instead", async ({ page }) => {
  const { url, close } = await serve(DIST, { dev: true }, []);
  await page.goto(url);
  await page.getByRole("link", { name: "Play a friend" }).first().click();
  await expect(page.getByRole("group", { name: "Where is your friend?" }).locator("label")).toHaveText(["Here", "By link"]);
  await page.goto(`${url}#/invite?rules=oware`);
  await expect(page.getByRole("alert")).toContainText("not available");
  await expect(page.locator("[data-online]")).toHaveCount(0);
  close();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("the online screens pass axe, and their texts fit in every language", async ({ arrive }) => {
    const [ana, ben] = [await arrive(), await arrive()];
    const look = async ({ page }, screen) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"]).analyze();
      expect.soft(violations.map(({ id }) => id), screen).toEqual([]);
      for (const language of ["de", "eu", "fr", "it", "en"]) {
        const hasMenu = await page.locator("main.play").count();
        if (hasMenu) await page.locator("main > header button").last().click();
        await page.locator(".language select").selectOption(language);
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        if (hasMenu) await page.keyboard.press("Escape");
        expect.soft(await page.evaluate(misfits), `${screen} in ${language}`).toEqual([]);
      }
    };
    const invitation = await ana.invite("rules=sowing&series=2&clock=900,10", "Bartholomew Featherstonehaugh");
    await look(ana, "the invitation");
    await ben.page.goto(invitation);
    await expect(ben.button("Join")).toBeVisible();
    await look(ben, "joining");
    await ben.press("Join");
    await playOn([ana, ben], "sowing", ["4"]);
    await look(ana, "waiting for a move");
    await ana.press("Take back");
    await expect(ben.button("Accept")).toBeVisible();
    await look(ben, "a request");
  });
});
