// Made-up saved games against the computer, for the progress page's tests and benchmark.
import { wholeGame } from "./vectors.mjs";

const DAY = 86_400_000;
const LAST_DAY = Date.UTC(2026, 10, 1, 12);
const [RINGO, SOWING, OWARE] = [wholeGame("ringo", 80), wholeGame("sowing", 40), wholeGame("oware", 80)];

/** @typedef {{ game: "attack" | "defence" | "sowing" | "oware", level: number, wins: boolean, isHelped?: boolean }} Played */

/**
 * A record's first tags, and its moves. Ringo's loser resigns. In the other games the player takes the side that wins or loses.
 * @param {Played} played
 */
function contest({ game, level, wins }) {
  if (game === "attack" || game === "defence") {
    const [result, loser] = (game === "attack") === wins ? ["1-0", "Defender"] : ["0-1", "Attacker"];
    const computer = game === "attack" ? "Defender" : "Attacker";
    const tags = { Variant: "Ringo", Result: result, Termination: `${loser} resigned`, [`${computer}Level`]: level };
    return { tags, moves: [...RINGO.moves.slice(0, -1), result] };
  }
  const { moves, result } = game === "sowing" ? SOWING : OWARE;
  const [south, north] = result.split("-").map(Number);
  const computer = south > north === wins ? "North" : "South";
  return { tags: { Variant: game === "sowing" ? "Sowing" : "Oware Abapa", Result: result, [`${computer}Level`]: level }, moves: [...moves, result] };
}

/**
 * The stored entries of these games, by id. They were played a day apart.
 * @param {Played[]} games
 */
export function entriesOf(games) {
  const entries = games.map((played, number) => {
    const [id, updated, { tags, moves }] = [`game-${number}`, LAST_DAY - (games.length - 1 - number) * DAY, contest(played)];
    const head = Object.entries({ ...tags, Id: id, ...(played.isHelped && { Helped: "yes" }), Updated: updated }).map(([name, value]) => `[${name} "${value}"]\n`);
    const numbered = moves.map((move, ply) => (ply % 2 || ply === moves.length - 1 ? move : `${ply / 2 + 1}. ${move}`));
    return [id, { version: 1, revision: 1, updated, open: false, imported: 0, record: `${head.join("")}\n${numbered.join(" ")}\n` }];
  });
  return Object.fromEntries(entries);
}

/**
 * A climb of the ladder from its foot: `W` is a win, which leads to the next level, and `L` a loss.
 * @param {Played["game"]} game
 * @param {string} results
 * @returns {Played[]}
 */
export function climb(game, results) {
  return [...results].map((result, number) => ({ game, level: results.slice(0, number).split("W").length, wins: result === "W" }));
}
