import { readFileSync } from "node:fs";

/**
 * The shortest whole game of a ruleset among the test vectors that is at least so long.
 * @param {string} rules
 * @param {number} atLeast
 */
export function wholeGame(rules, atLeast) {
  return readFileSync(new URL("../../../crates/rules/tests/vectors/games.tsv", import.meta.url), "utf8")
    .split("\n")
    .map((row) => row.split("\t"))
    .filter(([name]) => name === rules)
    .map(([, moves, position, result]) => ({ moves: moves.split(" "), position, result }))
    .filter(({ moves }) => moves.length >= atLeast)
    .sort((a, b) => a.moves.length - b.moves.length)[0];
}
