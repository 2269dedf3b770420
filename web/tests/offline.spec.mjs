import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { nextRelease, startHost } from "./support/host.mjs";
import { DIST, releaseIn } from "./support/site.mjs";
import { Player, test as base, expect } from "./support/test.mjs";

const PATH = "/games/siege/";
const FOR_A_DAY = { "Cache-Control": "max-age=86400" };

const test = base.extend({
  next: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "siege-sow-"));
      await use(nextRelease(folder));
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  host: async ({ context }, use) => {
    const host = await startHost();
    await use(host);
    await context.close();
    host.close();
  },
  player: async ({ page, host }, use) => {
    const player = new Player(page, host.deploy(PATH, DIST));
    await use(player);
    expect(player.errors).toEqual([]);
  },
});

test.use({ serviceWorkers: "allow", contextOptions: { reducedMotion: "reduce" } });

const expectKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location).href);
const expectRelease = (page, folder) => expect(page.locator("html")).toHaveAttribute("data-release", releaseIn(folder));
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const keptReleases = (page) => page.evaluate(async () => (await caches.keys()).flatMap((name) => name.match(/release-\w+/) ?? []).sort());
const isKept = (page, path) => page.evaluate(async (url) => Boolean(await caches.match(url)), path);

async function expectReply(player) {
  await player.open("rules=oware&computer=second&level=1&moves=A");
  await expect.poll(() => player.moves.length).toBe(2);
}

test("after one visit the site is installable, and all of it works with the host gone", async ({ page, player, host }) => {
  await player.visit("");
  await expect(page.locator(".home")).toBeVisible();
  expect(host.requests.join()).not.toMatch(/sw\.js|offline|engine/);
  await expectKept(page);
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const files = readdirSync(DIST, { recursive: true }).filter((name) => /\.\w+$/.test(name) && name !== "sw.js");
  for (const file of files) expect(await isKept(page, file), file).toBe(!/\/text\/(?!en\.)|^\w\w\/|\.br$|^preview|relays\.json/.test(file));
  expect(host.requests.join()).not.toContain(".br");

  host.isUp = false;
  await page.goto("about:blank");
  await expectReply(player);
  await player.open("rules=sowing&computer=first&level=9");
  await expect.poll(() => player.moves.length).toBe(1);
  await player.visit("#/analyse?rules=oware&moves=A,a&review=yes");
  await expect(page.locator(".review[aria-busy=false]")).toBeVisible();
  await player.visit("#/learn/oware");
  await expect(page.locator("[data-phase=trying]")).toBeVisible();
});

test("Home says that the game works offline, over nothing else, and only when that is true", async ({ page, player, host }) => {
  const notice = page.getByText("Works offline");
  host.onRequest = (path) => (host.isUp = !path.endsWith("/picture.js"));
  await player.visit("");
  await expect.poll(() => host.isUp).toBe(false);
  await expect.poll(() => page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration()))).toBe(false);
  await expect(notice).toBeHidden();

  Object.assign(host, { isUp: true, onRequest: () => {} });
  await comeBack(page);
  await expect(notice).toBeVisible();
  await expect(notice).toHaveCSS("position", "static");

  host.isUp = false;
  await page.reload();
  await expect(notice).toBeVisible();
  await expectReply(player);
});

test("a language is kept once it is chosen, and one that is not kept cannot lock the player out", async ({ page, player, host }) => {
  await player.visit("");
  await expectKept(page);
  await page.getByLabel("Language").selectOption("it");
  await expect.poll(() => isKept(page, `${releaseIn()}/text/it.txt`)).toBe(true);
  host.isUp = false;
  await page.reload();
  await expect(page.locator(".home")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "it");
  await page.locator(".language select").selectOption("de");
  await expect(page.getByRole("alert")).toContainText("Impossibile caricare la lingua");
  await page.evaluate(() => localStorage.setItem("siege-sow.language", "de"));
  await page.reload();
  await expect(page.locator(".home")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("a new release waits to be asked for, comes at once, keeps saved games, and leaves another tab its own files", async ({ page, player, host, next }) => {
  host.deploy(PATH, DIST, FOR_A_DAY);
  await player.open("rules=oware&moves=F");
  await expectKept(page);
  const other = new Player(await page.context().newPage(), player.site);
  await other.visit("");
  await expect(other.page.locator(".home")).toBeVisible();

  host.deploy(PATH, next, FOR_A_DAY);
  await comeBack(page);
  await expect(player.button("Update")).toBeVisible();
  await player.click("a");
  await player.expectSaved("F a");
  await expectRelease(page, DIST);

  // While the old worker has a fetch under way, the browser does not let the new one take over.
  const held = host.hold("/text/de.txt");
  await other.page.evaluate((url) => void fetch(url).catch(() => {}), `${releaseIn()}/text/de.txt`);
  const release = await held;
  host.isUp = false;
  await player.press("Update");
  await expectRelease(page, next);
  expect(await page.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting))).toBe(true);
  release();
  await player.click("B");
  await player.expectMoves("F a B");
  await player.visit("");
  await expect(page.getByRole("link", { name: "Study", exact: true }).first()).toBeVisible();

  await other.press("Later");
  await expectReply(other);
  await other.visit("#/learn/oware");
  await expect(other.page.locator("[data-phase=trying]")).toBeVisible();
  await expectRelease(other.page, DIST);
  await expect(other.button("Update")).toBeHidden();
  expect(other.errors).toEqual([]);
  await other.page.close();

  await player.visit("#/games");
  await expect(player.rows).toHaveCount(2);
  // As when the browser is closed: the new worker then takes over, and clears the old release away.
  const browser = await page.context().newCDPSession(page);
  await browser.send("ServiceWorker.enable");
  await browser.send("ServiceWorker.stopAllWorkers");
  await expect.poll(() => comeBack(page).then(() => keptReleases(page))).toEqual([releaseIn(next)]);
});

test("a deploy in the middle of an installation fails it, and the next one is whole", async ({ page, player, host, next }) => {
  host.onRequest = (path) => path.endsWith("/picture.js") && host.deploy(PATH, next);
  await player.visit("");
  await expect.poll(() => host.requests.filter((path) => path.endsWith("/picture.js")).length).toBe(2);
  await expect.poll(() => page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration()))).toBe(false);
  expect(await isKept(page, `${releaseIn()}/picture.js`)).toBe(false);

  await comeBack(page);
  await expect(player.button("Update")).toBeVisible();
  await expectKept(page);
  host.isUp = false;
  await player.press("Update");
  await expectRelease(page, next);
  await expectReply(player);
});

test("two sites of one origin, one inside the other, keep their own caches", async ({ page, player, host, next }) => {
  const inner = new Player(page, host.deploy(`${PATH}beta/`, next));
  for (const visitor of [player, inner]) {
    await visitor.visit("");
    await expectKept(page);
  }
  host.isUp = false;
  for (const [visitor, folder] of [[player, DIST], [inner, next]]) {
    await visitor.visit("");
    await expect(page.locator(".home")).toBeVisible();
    await expectRelease(page, folder);
  }
});

test("trunk serve is seen at once where a release was kept, and nothing of it is kept", async ({ page, player, host, next }) => {
  await player.visit("");
  await expectKept(page);
  const headers = readFileSync(new URL("../../Trunk.toml", import.meta.url), "utf8").match(/^headers = (.*)/m)[1];
  host.deploy(PATH, next, JSON.parse(headers.replaceAll(" =", ":")));
  await page.reload();
  expect(await page.locator("html").getAttribute("data-release")).toBe(releaseIn(next));
  await expect.poll(() => host.requests).toContain(`${PATH}${releaseIn(next)}/offline.js`);
  await expect.poll(() => host.requests.filter((path) => path.endsWith("index.html")).length).toBeGreaterThan(1);
  await expect.poll(() => keptReleases(page)).toEqual([]);
  expect(host.requests).not.toContain(`${PATH}${releaseIn(next)}/picture.js`);
});
