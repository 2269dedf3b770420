// The built worker, running in an empty Chromium page.

import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/browser.mjs";
import { releaseIn, serve } from "../tests/support/site.mjs";

/**
 * A move is an object with its game as the only key, such as `{oware: "F"}`.
 * @typedef {Record<string, string>} Move
 * @typedef {object} Answer
 * @property {Move} [Move]
 * @property {{mv: Move, depth: number, nodes: number, memory: number}} [Measured]
 * @property {{lines: {outlook: string | object}[], is_final: boolean}} [Findings]
 * @property {string} [refusal]
 */

/** @param {string} rules */
export const gameOf = (rules) => rules.replace(/,.*/, "");

/** All that the worker needs before its first move. @param {string} rules */
export function workerFiles(rules) {
  const book = gameOf(rules) === "sowing" ? ["sowing.tsv"] : [];
  return ["engine-loader.js", "engine.js", "engine_bg.wasm", `weights/${gameOf(rules)}.bin`, ...book];
}

/** @param {string} rules @param {string} position @param {string[]} moves @param {object} task */
export function request(rules, position, moves, task) {
  const game = gameOf(rules);
  const start = { [game === "ringo" ? "ringo" : "pits"]: position };
  return { Ask: { id: 0, game: { rules, start, moves: moves.map((move) => ({ [game]: move })) }, task } };
}

/** @param {Move} move */
export const notation = (move) => Object.values(move).join();

/** @param {string} rules @param {string} position @param {number} nodes */
export function measure(rules, position, nodes) {
  return request(rules, position, [], { Measure: { Nodes: nodes } });
}

/**
 * @param {string} rules @param {string} position @param {string[]} moves
 * @param {number} level @param {number} seed
 */
export function think(rules, position, moves, level, seed) {
  return request(rules, position, moves, { Play: { level, seed } });
}

/** @param {string} dist The folder of the built site. @param {string} rules Names the game to load. */
export async function openWorker(dist, rules) {
  const site = await serve(dist);
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  // Any file of the site gives the page its origin, without starting the application.
  await page.goto(`${site.url}${releaseIn(dist)}/engine-loader.js`);
  const worker = await page.evaluateHandle(async (rules) => {
    const bytes = async (/** @type {string} */ path) => new Uint8Array(await (await fetch(path)).arrayBuffer());
    const [wasm, weights] = [await bytes("engine_bg.wasm"), await bytes(`weights/${rules}.bin`)];
    const book = await (await fetch("sowing.tsv")).text();
    const worker = new Worker("engine-loader.js");
    worker.postMessage(wasm);
    worker.postMessage({ Load: { rules, weights, book } });
    await new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = () => reject(new Error("the worker did not load"));
    });
    if (rules === "ringo") worker.postMessage({ Certificate: await (await fetch("ringo.txt")).text() });
    return worker;
  }, gameOf(rules));

  return {
    /**
     * Sends a request, and times its last reply as the page sees it.
     * @param {object} request
     * @returns {Promise<{reply: Answer, milliseconds: number}>}
     */
    ask: (request) =>
      worker.evaluate((worker, request) => {
        const started = performance.now();
        worker.postMessage(request);
        return new Promise((resolve, reject) => {
          worker.onerror = (event) => reject(new Error(event.message));
          worker.onmessage = ({ data }) => {
            const reply = data.Answer?.answer ?? { refusal: data.Refused.reason };
            if (reply.Findings?.is_final === false) return;
            resolve({ reply, milliseconds: performance.now() - started });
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
