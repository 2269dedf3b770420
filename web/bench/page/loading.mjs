import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, serve } from "../../tests/support/site.mjs";
import { newProfile, report } from "./tools.mjs";

/** @typedef {import("./play.mjs").Measure} Measure */

/** Throughputs are in bytes a second. */
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const IDLE_SECONDS = 5;

/** The site as a host would send it, compressed at gzip's usual level. */
async function serveGzipped() {
  const folder = mkdtempSync(join(tmpdir(), "siege-sow-"));
  cpSync(DIST, folder, { recursive: true });
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const file = join(folder, name);
    if (statSync(file).isFile()) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
  }
  return { folder, ...(await serve(folder, { gzip: true })) };
}

/** Marks the end of the first frame that shows a piece to move. */
function markWhenPlayable() {
  const observer = new MutationObserver(() => {
    if (!document.querySelector("[data-movable]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark("playable")));
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
}

/**
 * Opens an address on a slow network with the CPU slowed, and gives the time of a mark or a paint.
 * @param {import("@playwright/test").Page} page
 * @param {string} address
 * @param {string} entry
 */
async function slowVisit(page, address, entry) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Network.enable");
  await browser.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(markWhenPlayable);
  await page.goto(address, { waitUntil: "commit" });
  const mark = await page.waitForFunction((name) => performance.getEntriesByName(name)[0]?.startTime, entry, { polling: 500 });
  return mark.jsonValue();
}

/** @type {Measure} */
export async function loading(page) {
  const site = await serveGzipped();
  const game = `${site.url}#/play?rules=ringo,must-capture`;
  /** @type {number[][]} */
  const [pictures, firstVisits, secondVisits] = [[], [], []];
  for (let load = 0; load < 5; load++) {
    const [home, player] = [await newProfile(page), await newProfile(page, "allow")];
    pictures.push(await slowVisit(home, site.url, "first-contentful-paint"));
    await home.close();
    firstVisits.push(await slowVisit(player, game, "playable"));
    await player.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    await player.goto("about:blank");
    secondVisits.push(await slowVisit(player, game, "playable"));
    await player.close();
  }
  site.close();
  rmSync(site.folder, { recursive: true });
  console.log("At 1.6 Mbit/s and 150 ms, CPU slowed 4×:");
  report("  First picture of Home", pictures);
  report("  First visit by a game's link, to a movable piece", firstVisits);
  report("  Second visit, to a movable piece", secondVisits);
}

/**
 * The gaps between frames, from the next animation's start until nothing has moved for a while.
 * @returns {Promise<number[]>}
 */
async function frameGaps() {
  const times = [];
  let [first, last] = [-1, Infinity];
  while (times.length < last + 20) {
    if (first < 0 && times.length > 600) throw new Error("the move was not animated");
    times.push(await new Promise(requestAnimationFrame));
    if (!document.getAnimations().some(({ playState }) => playState === "running")) continue;
    last = times.length;
    if (first < 0) first = last - 1;
  }
  const moving = times.slice(first, last);
  return moving.slice(1).map((time, index) => time - moving[index]);
}

/** @type {Measure} */
export async function animations(page, site) {
  const browser = await page.context().newCDPSession(page);
  const moves = [
    { what: "Sowing 20 seeds", query: "rules=oware&position=20-2-2-2-2-2-3-3-3-3-3-3-0-0-S", cells: ["A"] },
    { what: "A Ringo move", query: "rules=ringo&moves=a6-a5", cells: ["a1", "a2"] },
  ];
  for (const rate of [1, 4]) {
    await browser.send("Emulation.setCPUThrottlingRate", { rate });
    for (const { what, query, cells } of moves) {
      const gaps = [];
      for (let round = 0; round < 3; round++) {
        await page.goto(`${site}#/play?${query}`);
        await page.waitForURL(/&id=/);
        await page.waitForTimeout(500);
        for (const cell of cells.slice(0, -1)) await page.locator(`[data-cell="${cell}"]`).click();
        const [seen] = await Promise.all([page.evaluate(frameGaps), page.locator(`[data-cell="${cells.at(-1)}"]`).click()]);
        gaps.push(...seen);
      }
      const perSecond = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
      console.log(`${what}, CPU slowed ${rate}×: ${perSecond.toFixed(1)} frames a second, the longest ${Math.max(...gaps).toFixed(0)} ms, of ${gaps.length}`);
    }
  }
}

/** @type {Measure} */
export async function idle(page, site) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable");
  const metrics = async () => Object.fromEntries((await browser.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  const screens = {
    "home screen": ["#/", "#app .home"],
    "game, once the computer has moved": ["#/play?rules=ringo,must-capture&computer=first&level=1", "[data-movable]"],
  };
  for (const [what, [address, part]] of Object.entries(screens)) {
    await page.goto(site + address);
    await page.locator(part).first().waitFor();
    await page.waitForTimeout(4000);
    const before = await metrics();
    await page.waitForTimeout(IDLE_SECONDS * 1000);
    const after = await metrics();
    const [all, scripts] = ["ProcessTime", "ScriptDuration"].map((name) => (1000 * (after[name] - before[name])).toFixed(1));
    console.log(`Idle ${what}: in ${IDLE_SECONDS} s, ${all} ms of CPU in the page's process, ${scripts} ms in scripts`);
  }
}
