import { readFileSync } from "node:fs";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * A page of the same size in a profile of its own, which has no cache, compiled code or storage.
 * @param {Page} page
 * @param {"allow" | "block"} serviceWorkers
 */
export function newProfile(page, serviceWorkers = "block") {
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  return browser.newPage({ viewport: page.viewportSize(), serviceWorkers });
}

/** @param {string} name a file of this folder */
export function movesIn(name) {
  return readFileSync(new URL(name, import.meta.url), "utf8").trim().split(/\s+/);
}

/**
 * @param {string} what
 * @param {number[]} times in milliseconds
 * @returns {number} the median
 */
export function report(what, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted[sorted.length - 1]];
  console.log(`${what}: median ${median.toFixed(1)} ms, worst ${worst.toFixed(1)} ms, of ${times.length}`);
  return median;
}

/**
 * Reports the main thread's tasks of over 50 ms during an activity.
 * @param {Page} page
 * @param {string} what
 * @param {() => Promise<unknown>} activity
 */
export async function reportLongTasks(page, what, activity) {
  const durations = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const seen = [];
    new PerformanceObserver((list) => seen.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
    return seen;
  });
  const start = performance.now();
  await activity();
  const [seconds, tasks] = [(performance.now() - start) / 1000, await durations.jsonValue()];
  const longest = tasks.length ? `, the longest ${Math.max(...tasks)} ms` : "";
  console.log(`${what}: ${tasks.length} tasks over 50 ms in ${seconds.toFixed(1)} s${longest}`);
}
