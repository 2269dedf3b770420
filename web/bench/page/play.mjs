import { APP, FIRST_PICTURE, downloadsUntilReply, total } from "../../tests/support/download.mjs";
import { movesIn, newProfile, report, reportLongTasks } from "./tools.mjs";

/** @typedef {(page: import("@playwright/test").Page, site: string) => Promise<void>} Measure */

/** A game of Ringo that is still going after 300 moves. */
const LONG_GAME = movesIn("long-ringo.txt");

/** @type {Measure} */
export async function download(page, site) {
  for (const [card, game] of ["Ringo", "the sowing game", "Oware"].entries()) {
    const fresh = await newProfile(page);
    const sizes = await downloadsUntilReply(fresh, site, card);
    const [picture, app, all] = [FIRST_PICTURE, APP, /./].map((files) => (total(sizes, files) / 1000).toFixed(1));
    console.log(`KB gzipped: ${picture} for Home's first picture, ${app} for the app, ${all} up to Pip's first reply in ${game}`, sizes);
    await fresh.close();
  }
}

/**
 * From a press on a piece until its highlights are in the document, laid out and painted, less
 * the wait for the screen's next frame.
 * @returns {Promise<number>}
 */
function timeNextPress() {
  return new Promise((resolve) => {
    const onPress = () => {
      const pressed = performance.now();
      const observer = new MutationObserver(() => {
        observer.disconnect();
        const scripted = performance.now() - pressed;
        requestAnimationFrame(() => {
          const frame = performance.now();
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(scripted + performance.now() - frame);
          port2.postMessage(null);
        });
      });
      observer.observe(document.body, { subtree: true, attributeFilter: ["aria-pressed"] });
    };
    addEventListener("pointerdown", onPress, { capture: true, once: true });
  });
}

/** @type {Measure} */
export async function clickToHighlights(page, site) {
  const browser = await page.context().newCDPSession(page);
  for (const rate of [1, 4]) {
    for (const length of [1, 300]) {
      await page.goto(`${site}#/play?rules=ringo&moves=${LONG_GAME.slice(0, length)}`);
      await page.waitForURL(/&id=/);
      await browser.send("Emulation.setCPUThrottlingRate", { rate });
      const pieces = await page.locator("[data-movable]").all();
      const times = [];
      for (let press = 0; press < 30; press++) {
        await pieces[press % pieces.length].hover();
        const timed = page.evaluate(timeNextPress);
        await page.waitForTimeout(100);
        await page.mouse.down();
        times.push(await timed);
        await page.mouse.up();
      }
      report(`Click to highlights after move ${length}, CPU slowed ${rate}×`, times);
    }
  }
}

/** @type {Measure} */
export async function whileThinking(page, site) {
  for (const rules of ["ringo,must-capture", "sowing", "oware"]) {
    await page.goto(`${site}#/play?rules=${rules}&computer=both&level=8`);
    await page.waitForURL(/&id=/);
    await reportLongTasks(page, `Level 8 plays four moves of ${rules}`, () => page.waitForURL(/moves=([^,]+,){3}/, { timeout: 120_000 }));
  }
}
