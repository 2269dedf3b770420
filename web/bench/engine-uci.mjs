// The built worker as a UCI engine under Node, so that `siege-sow match` can measure it.
// It speaks what `match` sends: `position startpos`, and `go movetime` or `go nodes`.
//
//     node web/bench/engine-uci.mjs RULES [DIST]

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { runInThisContext } from "node:vm";
import { releaseIn } from "../tests/support/site.mjs";
import { gameOf, notation, request } from "./engine-worker.mjs";

const [rules, dist = "dist"] = process.argv.slice(2);
if (!rules) fail("usage: engine-uci.mjs RULES [DIST]");

const position = rules.startsWith("ringo")
  ? "AAAAAAA./......../......../......../......../D.D.D.D.-0-A"
  : "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/** @param {string} name */
function built(name) {
  try {
    return readFileSync(join(dist, releaseIn(dist), name));
  } catch {
    return fail(`cannot read ${name} in ${dist}: build the site first`);
  }
}

/** @param {{Answer?: {answer: import("./engine-worker.mjs").Answer}, Refused?: {reason: string}}} reply */
function postMessage({ Answer, Refused }) {
  if (Refused) console.error(`warning: ${Refused.reason}`);
  const move = Answer?.answer.Measured?.mv;
  if (move || Refused) console.log(`bestmove ${move ? notation(move) : "0000"}`);
}

// These two are all that the worker uses of its scope and Node lacks.
const scope = Object.assign(globalThis, {
  postMessage,
  onmessage: /** @type {((event: {data: unknown}) => void) | null} */ (null),
});
/** @type {{initSync(options: {module: Uint8Array}): unknown}} */
const loader = runInThisContext(`${built("engine.js").toString()}; wasm_bindgen`);
loader.initSync({ module: built("engine_bg.wasm") });
scope.onmessage?.({ data: { Load: { rules, weights: built(`weights/${gameOf(rules)}.bin`), book: "" } } });

/** @type {string[]} */
let moves = [];
for await (const line of createInterface({ input: process.stdin })) {
  const [command, ...words] = line.trim().split(/\s+/);
  if (command === "quit") break;
  if (command === "uci") console.log("id name Siege & Sow (wasm)\nuciok");
  if (command === "isready") console.log("readyok");
  if (command === "position") {
    moves = rules === "oware" ? [...words.slice(2).join("")] : words.slice(2);
  }
  if (command === "go") {
    const budget = { [words[0] === "nodes" ? "Nodes" : "Milliseconds"]: Number(words[1]) };
    scope.onmessage?.({ data: request(rules, position, moves, { Measure: budget }) });
  }
}
// The worker's message channel would keep Node alive.
process.exit(0);
