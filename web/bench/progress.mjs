// Times the progress page with 5,000 saved games, in Chromium: `./dev bench progress`.
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/browser.mjs";
import { entriesOf } from "../tests/support/history.mjs";
import { serve } from "../tests/support/site.mjs";
import { report } from "./page/tools.mjs";

const GAMES = 5000;
const KINDS = /** @type {const} */ (["attack", "defence", "sowing", "oware"]);

/**
 * Runs in the page, once the program has made its database.
 * @param {string} json the entries by id
 */
async function store(json) {
  const opening = indexedDB.open("siege-sow");
  await new Promise((opened) => (opening.onsuccess = opened));
  const transaction = opening.result.transaction("games", "readwrite");
  for (const [id, entry] of Object.entries(JSON.parse(json))) transaction.objectStore("games").put(entry, id);
  await new Promise((stored) => (transaction.oncomplete = stored));
  opening.result.close();
}

/**
 * From the change of address until the four charts have been painted, and then the three games' themes.
 * @returns {Promise<number[]>}
 */
async function timeOpening() {
  const start = performance.now();
  /** @type {(selector: string, count: number) => Promise<number>} */
  const painted = async (selector, count) => {
    while (document.querySelectorAll(selector).length < count) await new Promise(requestAnimationFrame);
    await new Promise((done) => setTimeout(done));
    return performance.now() - start;
  };
  location.hash = "#/progress";
  return Promise.all([painted(".chart", 4), painted(".by-theme", 3)]);
}

const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" });
await page.goto(`${site.url}#/progress`);
await page.locator(".nothing-yet").waitFor();
// Every game is rated, and the player slowly climbs the ladder.
const games = Array.from({ length: GAMES }, (_, number) => ({ game: KINDS[number % 4], level: 1 + Math.floor((8 * number) / GAMES), wins: number % 7 < 4 }));
await page.evaluate(store, JSON.stringify(entriesOf(games)));

const times = [];
for (let visit = 0; visit < 10; visit++) {
  await page.goto(`${site.url}#/new/oware`);
  await page.reload();
  await page.getByRole("button", { name: "Start" }).waitFor();
  times.push(await page.evaluate(timeOpening));
}
console.log(`Chromium ${browser.version()}`);
report("Opening Progress with 5,000 games", times.map(([charts]) => charts));
report("The same, until the puzzles' themes are there too", times.map(([, themes]) => themes));
await browser.close();
site.close();
