// The built worker, running in an empty Chromium page.

import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/browser.mjs";
import { releaseIn, serve } from "../tests/support/site.mjs";

/** All that the worker fetches before its first move. */
export const WORKER_FILES = ["engine-loader.js", "engine.js", "engine_bg.wasm"];

/**
 * @typedef {object} Reply
 * @property {{mv: string}} [Move]
 * @property {{mv: string, depth: number, nodes: number, memory: number}} [Measured]
 * @property {{analysis: {is_exact: boolean, is_final: boolean}}} [Analysis]
 * @property {{reason: string}} [Failed]
 */

/** @param {string} rules @param {string} position @param {number} nodes */
export function measure(rules, position, nodes) {
  return { Measure: { id: 0, rules, position, moves: [], budget: { Nodes: nodes } } };
}

/**
 * @param {string} rules @param {string} position @param {string[]} moves
 * @param {number} level @param {number} seed
 */
export function think(rules, position, moves, level, seed) {
  return { Think: { id: 0, rules, position, moves, level, seed } };
}

/** @param {string} dist The folder of the built site. */
export async function openWorker(dist) {
  const site = await serve(dist);
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  // Any file of the site gives the page its origin, without starting the application.
  await page.goto(`${site.url}${releaseIn(dist)}/engine-loader.js`);
  const worker = await page.evaluateHandle(async () => {
    const worker = new Worker("engine-loader.js");
    await new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = () => reject(new Error("the worker did not load"));
    });
    return worker;
  });

  return {
    /**
     * Sends a request, and times its last reply as the page sees it.
     * @param {object} request
     * @returns {Promise<{reply: Reply, milliseconds: number}>}
     */
    ask: (request) =>
      worker.evaluate((worker, request) => {
        const started = performance.now();
        worker.postMessage(request);
        return new Promise((resolve, reject) => {
          worker.onerror = (event) => reject(new Error(event.message));
          worker.onmessage = ({ data }) => {
            if (data.Analysis && !data.Analysis.analysis.is_final) return;
            resolve({ reply: data, milliseconds: performance.now() - started });
          };
        });
      }, request),

    /**
     * Sends a long request, and returns while the worker is in the middle of it.
     * @param {object} request
     */
    async begin(request) {
      await worker.evaluate((worker, request) => worker.postMessage(request), request);
      await page.waitForTimeout(200);
    },

    close: () => browser.close().finally(site.close),
  };
}
