// What a long visit, or a page of many boards, costs.
import { listen } from "../../tests/support/site.mjs";
import { report } from "./tools.mjs";

/** @typedef {import("./play.mjs").Measure} Measure */

const SCREENS = {
  "#/play?rules=oware&computer=second&level=1": ".controls",
  "#/analyse?rules=ringo": ".analysis",
  "#/learn/sowing": ".lesson",
  "#/games": ".games",
  "#/rules/ringo": ".rules",
  "#/": "#app .home",
};
const EMBEDS = 20;

/** Runs in the page, and keeps hold of the program's memory. */
function watchMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiate(source, imports);
    Object.assign(window, { programMemory: made.instance.exports.memory });
    return made;
  };
}

/** @type {Measure} */
export async function changesOfScreen(page, site) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable");
  await page.addInitScript(watchMemory);
  await page.goto(site);
  const screens = Object.entries(SCREENS);
  for (const changes of [30, 300]) {
    for (let change = 0; change < changes; change++) {
      const [address, part] = screens[change % screens.length];
      await page.evaluate((hash) => (location.hash = hash), address);
      await page.waitForFunction((selector) => document.querySelector(selector) !== null, part);
    }
    await page.waitForTimeout(1000);
    await browser.send("HeapProfiler.collectGarbage");
    const metrics = Object.fromEntries((await browser.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
    const wasm = await page.evaluate(() => Reflect.get(window, "programMemory").buffer.byteLength);
    const memory = `${(metrics.JSHeapUsedSize / 1e6).toFixed(1)} MB of script heap, ${(wasm / 1e6).toFixed(1)} MB of wasm`;
    console.log(`On Home after ${changes} more changes of screen: ${metrics.JSEventListeners} listeners, ${metrics.Nodes} nodes, ${memory}, ${page.workers().length} workers`);
  }
}

/** @type {Measure} */
export async function embeds(page, site) {
  const frame = `<iframe src="${site}#/embed?rules=oware&moves=F,a" width="300" height="280"></iframe>`;
  const article = await listen((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(frame.repeat(EMBEDS)));
  await page.setViewportSize({ width: 1600, height: 1200 });
  const times = [];
  for (let load = 0; load < 5; load++) {
    await page.goto("about:blank");
    const start = performance.now();
    await page.goto(article.origin);
    for (const each of page.mainFrame().childFrames()) await each.waitForFunction(() => document.querySelector(".embed nav") !== null);
    times.push(performance.now() - start);
  }
  article.close();
  report(`${EMBEDS} embedded boards, all in view`, times);
}
