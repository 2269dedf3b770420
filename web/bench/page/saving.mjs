import { wholeGame } from "../../tests/support/vectors.mjs";
import { report, reportLongTasks } from "./tools.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./play.mjs").Measure} Measure */

const MOVES = wholeGame("oware", 80).moves.join("");

/**
 * @param {Page} page
 * @param {string} site
 * @param {number} games
 */
async function importGames(page, site, games) {
  const text = Array.from({ length: games }, (_, round) => `[Event "Cup ${round}"]\n\n${[...MOVES].join(" ")}\n`).join("\n");
  await page.goto(`${site}#/games`);
  await page.locator("input[type=file]").waitFor({ state: "attached" });
  await reportLongTasks(page, `Importing ${games} games (${(text.length / 1e6).toFixed(1)} MB)`, async () => {
    await page.locator("input[type=file]").setInputFiles({ name: "games.ogn", mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.getByText(`${games} games were saved.`).waitFor({ timeout: 600_000 });
  });
  await page.getByRole("button", { name: "Close" }).click();
}

/**
 * From a move's click until the transaction that saves it is complete.
 * @param {Page} page
 * @param {string} site
 * @param {string} id
 */
async function timeSaving(page, site, id) {
  await page.goto(`${site}#/play?rules=oware&id=${id}`);
  await page.locator("[data-movable]").first().waitFor();
  return page.evaluate(async (moves) => {
    const { put } = IDBObjectStore.prototype;
    const times = [];
    for (const move of moves) {
      const start = performance.now();
      await new Promise((saved) => {
        /** @type {(this: IDBObjectStore, value: unknown, key?: IDBValidKey) => IDBRequest<IDBValidKey>} */
        IDBObjectStore.prototype.put = function (value, key) {
          this.transaction.addEventListener("complete", saved);
          return put.call(this, value, key);
        };
        document.querySelector(`[data-cell="${move}"]`)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      });
      times.push(performance.now() - start);
      await new Promise((rested) => setTimeout(rested, 100));
    }
    IDBObjectStore.prototype.put = put;
    return times;
  }, MOVES.slice(0, 60));
}

/**
 * From the change of address until the list has been painted.
 * @returns {Promise<number>}
 */
async function timeList() {
  const start = performance.now();
  location.hash = "#/games";
  while (!document.querySelector(".games li")) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}

/**
 * From each press of "Show more" until its rows have been painted, down to row 492.
 * @returns {Promise<number[]>}
 */
async function timeMoreRows() {
  const rows = /** @type {Element} */ (document.querySelector(".games > ul")).children;
  const times = [];
  while (rows.length < 492) {
    const [shown, button] = [rows.length, document.querySelector(".games > button")];
    button?.scrollIntoView();
    await new Promise((rested) => setTimeout(rested, 200));
    const start = performance.now();
    button?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    while (rows.length < shown + 24) await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    times.push(performance.now() - start);
  }
  return times;
}

/** @type {Measure} */
export async function savedGames(page, site) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const alone = report("Saving a move, with 1 saved game", await timeSaving(page, site, "alone"));
  await importGames(page, site, 2000);
  const among = report("Saving a move, with 2,000 saved games", await timeSaving(page, site, "among"));
  console.log(`Ratio of the two: ${(among / alone).toFixed(2)}`);

  const times = [];
  for (let visit = 0; visit < 10; visit++) {
    await page.goto(`${site}#/new/oware`);
    await page.reload();
    await page.getByRole("button", { name: "Start" }).waitFor();
    times.push(await page.evaluate(timeList));
  }
  report("Opening the list of 2,000 games", times);

  const more = await page.evaluate(timeMoreRows);
  const early = report("Showing 24 more rows, after rows 12 to 60", more.slice(0, 3));
  const late = report("Showing 24 more rows, after rows 420 to 468", more.slice(-3));
  console.log(`Ratio of the two: ${(late / early).toFixed(2)}`);
}

/**
 * From the first key of a search, which reads every game, until its one row has been painted.
 * @returns {Promise<number>}
 */
async function timeSearch() {
  const box = /** @type {HTMLInputElement} */ (document.querySelector("input[type=search]"));
  const start = performance.now();
  box.value = "cup 1234";
  box.dispatchEvent(new InputEvent("input", { bubbles: true }));
  while (document.querySelectorAll(".games li").length !== 1) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}

/** Runs in the page, and notes the program's memory where the benchmark can read its size. */
function exposeMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiateStreaming(...given);
    Reflect.set(window, "wasmMemory", made.instance.exports.memory);
    return made;
  };
}

/** @type {Measure} */
export async function searching(page, site) {
  await page.addInitScript(exposeMemory);
  await importGames(page, site, 5000);
  const times = [];
  for (let visit = 0; visit < 5; visit++) {
    await page.goto(`${site}#/games`);
    await page.reload();
    await page.getByRole("button", { name: "Show more" }).waitFor();
    times.push(await page.evaluate(timeSearch));
  }
  report("A search in 5,000 games", times);
  const bytes = await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength);
  console.log(`The program's memory after it: ${(bytes / 1e6).toFixed(0)} MB`);
}

/** @type {Measure} */
export async function importing(page, site) {
  await importGames(page, site, 20_000);
}
