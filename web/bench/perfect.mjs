// Level 9 in Chromium: its time for a move, and the worker's memory. Takes a number of games, and
// then `sowing` or `ringo` to measure only that one.

import { DIST } from "../tests/support/site.mjs";
import { measure, notation, openWorker, think } from "./engine-worker.mjs";

const GAMES = Number(process.argv[2] ?? 12);
/** Perfect's side in each game, as the parity of its moves. In Ringo it only defends. */
const SOLVED = {
  sowing: { start: "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", side: (/** @type {number} */ game) => game % 2 },
  ringo: { start: "AAAAAAA./......../......../......../......../D.D.D.D.-0-A", side: () => 1 },
};

for (const [rules, { start, side }] of Object.entries(SOLVED)) {
  if ((process.argv[3] ?? rules) !== rules) continue;
  const worker = await openWorker(DIST, rules);
  try {
    /** @type {number[]} */
    const times = [];
    for (let game = 0; game < GAMES; game++) {
      /** @type {string[]} */
      const moves = [];
      for (;;) {
        // The opponents are levels 2 to 7.
        const level = moves.length % 2 === side(game) ? 9 : 2 + (Math.floor(game / 2) % 6);
        const { reply, milliseconds } = await worker.ask(think(rules, start, moves, level, game));
        if (reply.refusal === "the game is over") break;
        if (!reply.Move) throw new Error(JSON.stringify(reply));
        moves.push(notation(reply.Move));
        if (level === 9) times.push(milliseconds / 1000);
      }
    }
    const { reply } = await worker.ask(measure(rules, start, 1));
    const [first, sorted] = [times[0], times.toSorted((a, b) => a - b)];
    console.log(`${rules}: ${times.length} moves in ${GAMES} games, the first in ${first?.toFixed(2)} s`);
    console.log(`median ${sorted[sorted.length >> 1]?.toFixed(2)} s, slowest ${sorted.at(-1)?.toFixed(2)} s`);
    console.log(`memory ${((reply.Measured?.memory ?? NaN) / 1e6).toFixed(0)} MB`);
  } finally {
    await worker.close();
  }
}
