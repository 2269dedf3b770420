// Times Ringo's tables of up to four pieces in the built worker, in Chromium, with the search
// running beside them as it does on the analysis board. Fails if a target is missed.
//
//     node web/bench/tables.mjs [DIST]

import { DIST } from "../tests/support/site.mjs";
import { measure, openWorker, request } from "./engine-worker.mjs";

const TARGET = { milliseconds: 5000, megabytes: 64 };

/** With the attackers on the outer ring, these two need every table between them. */
const TWO_V_TWO = "A.A...../......../......../......../......../DD......-0-A";
const THREE_V_ONE = "A.A.A.../......../......../......../......../D.......-0-A";
/** The largest slice, in a game that has come back to its start: it is solved again. */
const REPEATED = "A......./..A...../......../......../......../DD......-0-A";
const THERE_AND_BACK = ["a6-b6", "b1-c1", "b6-a6", "c1-b1"];

const worker = await openWorker(process.argv[2] ?? DIST, "ringo");
try {
  for (const rules of ["ringo", "ringo,must-capture", "ringo,sanctuary,short-reach"]) {
    const built = (await solve(rules, TWO_V_TWO)) + (await solve(rules, THREE_V_ONE));
    const again = await solve(rules, TWO_V_TWO);
    const repeated = await solve(rules, REPEATED, THERE_AND_BACK);
    console.log(
      `${rules}\tbuilt in ${built} ms\tread in ${again} ms\twith a repetition in ${repeated} ms`,
    );
    if (built > TARGET.milliseconds) process.exitCode = 1;
  }

  const waits = [];
  for (let trial = 0; trial < 10; trial++) {
    // Other options make the worker start its tables again.
    const rules = trial % 2 ? "ringo" : "ringo,safe-pair";
    await worker.begin(analyse(rules, TWO_V_TWO, []));
    waits.push((await worker.ask(measure(rules, TWO_V_TWO, 1))).milliseconds);
  }
  const { reply } = await worker.ask(measure("ringo", TWO_V_TWO, 1));
  const megabytes = (reply.Measured?.memory ?? Infinity) / 1e6;
  console.log(`interrupted within ${Math.max(...waits).toFixed(0)} ms`);
  console.log(`memory\t${megabytes.toFixed(1)} MB`);
  if (megabytes > TARGET.megabytes) process.exitCode = 1;
} finally {
  await worker.close();
}

/**
 * The milliseconds until the exact answer.
 * @param {string} rules @param {string} position @param {string[]} moves
 */
async function solve(rules, position, moves = []) {
  const { reply, milliseconds } = await worker.ask(analyse(rules, position, moves));
  // An estimate is an `Advantage`, and the tables give none.
  if (!reply.Findings || JSON.stringify(reply).includes("Advantage")) throw new Error(JSON.stringify(reply));
  return Math.round(milliseconds);
}

/** @param {string} rules @param {string} position @param {string[]} moves */
function analyse(rules, position, moves) {
  return request(rules, position, moves, { Analyse: { lines: 3, nodes: 1e9 } });
}
