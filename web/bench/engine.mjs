// Measures the built worker in Chromium: its download, level 8's time, how soon it leaves a
// search, its speed on the positions of `siege-sow bench`, and its memory.
//
//     node web/bench/engine.mjs [DIST]

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, releaseIn } from "../tests/support/site.mjs";
import { WORKER_FILES, measure, openWorker, think } from "./engine-worker.mjs";

const NODES = 2_000_000;
const GAMES = 50;
const dist = process.argv[2] ?? DIST;

/** @type {{rules: string, positions: [string, ...string[]]}[]} The first position is the start. */
const suite = JSON.parse(
  readFileSync(new URL("../../crates/cli/src/bench.json", import.meta.url), "utf8"),
);

const sizes = WORKER_FILES.map((name) => gzipSync(readFileSync(join(dist, releaseIn(dist), name))).length);
console.log(`download\t${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(0)} KB gzipped`);

const worker = await openWorker(dist);
try {
  // Level 8 goes first, as in a game, and lets Chromium finish optimising the code.
  await measureLevel8();
  await measureSpeed();
  await measureMemory();
} finally {
  await worker.close();
}

/** Prints what `siege-sow bench` prints. Only the speed may differ. */
async function measureSpeed() {
  for (const { rules, positions } of suite) {
    let [nodes, time] = [0, 0];
    const choices = [];
    for (const position of positions) {
      const { reply, milliseconds } = await worker.ask(measure(rules, position, NODES));
      if (!reply.Measured) throw new Error(JSON.stringify(reply));
      nodes += reply.Measured.nodes;
      time += milliseconds;
      choices.push(`${reply.Measured.mv}@${reply.Measured.depth}`);
    }
    const speed = ((nodes / time) * 1000).toFixed(0);
    console.log(`${rules}\t${nodes} nodes\t${speed} nodes/s\t${choices.join(" ")}`);
  }
}

async function measureLevel8() {
  for (const { rules, positions } of suite) {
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
}

/** Each game opens with a move of level 8, and is played out at level 5 to save hours. */
async function measureMemory() {
  /** @type {string[]} */
  const megabytes = [];
  for (let game = 0; game < GAMES; game++) {
    const { rules, positions } = /** @type {(typeof suite)[0]} */ (suite[game % suite.length]);
    /** @type {string[]} */
    const moves = [];
    for (;;) {
      const level = moves.length === 0 ? 8 : 5;
      const { reply } = await worker.ask(think(rules, positions[0], moves, level, game));
      if (reply.Failed?.reason === "the game is over") break;
      if (!reply.Move) throw new Error(JSON.stringify(reply));
      moves.push(reply.Move.mv);
    }
    const { reply } = await worker.ask(measure(rules, positions[0], 1));
    megabytes.push(((reply.Measured?.memory ?? NaN) / 1e6).toFixed(2));
  }
  const after = [1, 3, 10, GAMES].map((games) => `${megabytes[games - 1]} MB after ${games}`);
  console.log(`memory\t${after.join(", ")} games`);
}
