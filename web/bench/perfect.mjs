// Level 9 in Chromium: its time for a move, and the worker's memory. Takes a number of games.

import { DIST } from "../tests/support/site.mjs";
import { measure, notation, openWorker, think } from "./engine-worker.mjs";

const START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
const GAMES = Number(process.argv[2] ?? 12);

const worker = await openWorker(DIST, "sowing");
try {
  /** @type {number[]} */
  const times = [];
  for (let game = 0; game < GAMES; game++) {
    /** @type {string[]} */
    const moves = [];
    for (;;) {
      // The sides alternate from game to game, and the opponents are levels 2 to 7.
      const level = moves.length % 2 === game % 2 ? 9 : 2 + (Math.floor(game / 2) % 6);
      const { reply, milliseconds } = await worker.ask(think("sowing", START, moves, level, game));
      if (reply.refusal === "the game is over") break;
      if (!reply.Move) throw new Error(JSON.stringify(reply));
      moves.push(notation(reply.Move));
      if (level === 9) times.push(milliseconds / 1000);
    }
  }
  const { reply } = await worker.ask(measure("sowing", START, 1));
  const [first, sorted] = [times[0], times.toSorted((a, b) => a - b)];
  console.log(`${times.length} moves in ${GAMES} games: the first, with its tables, in ${first?.toFixed(2)} s`);
  console.log(`median ${sorted[sorted.length >> 1]?.toFixed(2)} s, slowest ${sorted.at(-1)?.toFixed(2)} s`);
  console.log(`memory ${((reply.Measured?.memory ?? NaN) / 1e6).toFixed(0)} MB`);
} finally {
  await worker.close();
}
