// Measures the built worker in Chromium: its download, level 8's time, how soon it leaves a
// search, its speed on the positions of `siege-sow bench`, and its memory.
//
//     node web/bench/engine.mjs [DIST]

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, releaseIn } from "../tests/support/site.mjs";
import { measure, notation, openWorker, think, workerFiles } from "./engine-worker.mjs";

const NODES = 2_000_000;
const GAMES = 10;
const dist = process.argv[2] ?? DIST;

/**
 * @typedef {{rules: string, positions: [string, ...string[]]}} Suite The first position is the start.
 * @typedef {Awaited<ReturnType<typeof openWorker>>} OpenWorker
 */

/** @type {Suite[]} */
const suites = JSON.parse(
  readFileSync(new URL("../../crates/cli/src/bench.json", import.meta.url), "utf8"),
);

for (const suite of suites) {
  const sizes = workerFiles(suite.rules).map((name) => gzipSync(readFileSync(join(dist, releaseIn(dist), name))).length);
  console.log(`${suite.rules}\t${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(0)} KB gzipped`);
  const worker = await openWorker(dist, suite.rules);
  try {
    // Level 8 goes first, as in a game, and lets Chromium finish optimising the code.
    await measureLevel8(worker, suite);
    await measureSpeed(worker, suite);
    await measureMemory(worker, suite);
  } finally {
    await worker.close();
  }
}

/**
 * Prints what `siege-sow bench` prints. Only the speed may differ.
 * @param {OpenWorker} worker @param {Suite} suite
 */
async function measureSpeed(worker, { rules, positions }) {
  let [nodes, time] = [0, 0];
  const choices = [];
  for (const position of positions) {
    const { reply, milliseconds } = await worker.ask(measure(rules, position, NODES));
    if (!reply.Measured) throw new Error(JSON.stringify(reply));
    nodes += reply.Measured.nodes;
    time += milliseconds;
    choices.push(`${notation(reply.Measured.mv)}@${reply.Measured.depth}`);
  }
  const speed = ((nodes / time) * 1000).toFixed(0);
  console.log(`${rules}\t${nodes} nodes\t${speed} nodes/s\t${choices.join(" ")}`);
}

/** @param {OpenWorker} worker @param {Suite} suite */
async function measureLevel8(worker, { rules, positions }) {
  const seconds = [];
  const waits = [];
  for (const position of positions) {
    const { milliseconds } = await worker.ask(think(rules, position, [], 8, 1));
    seconds.push((milliseconds / 1000).toFixed(1));
    await worker.begin(think(rules, position, [], 8, 1));
    waits.push((await worker.ask(think(rules, position, [], 1, 1))).milliseconds);
  }
  const wait = Math.max(...waits).toFixed(0);
  console.log(`${rules}\tlevel 8 in ${seconds.join(", ")} s\tinterrupted within ${wait} ms`);
}

/**
 * The games are played at level 5 to save hours. Level 8 has already filled the table.
 * @param {OpenWorker} worker @param {Suite} suite
 */
async function measureMemory(worker, { rules, positions: [start] }) {
  /** @type {string[]} */
  const megabytes = [];
  for (let game = 0; game < GAMES; game++) {
    /** @type {string[]} */
    const moves = [];
    for (;;) {
      const { reply } = await worker.ask(think(rules, start, moves, 5, game));
      if (reply.refusal === "the game is over") break;
      if (!reply.Move) throw new Error(JSON.stringify(reply));
      moves.push(notation(reply.Move));
    }
    const { reply } = await worker.ask(measure(rules, start, 1));
    megabytes.push(((reply.Measured?.memory ?? NaN) / 1e6).toFixed(2));
  }
  console.log(`${rules}\t${megabytes[0]} MB after one game, ${megabytes.at(-1)} MB after ${GAMES}`);
}
