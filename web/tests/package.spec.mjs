import { readFileSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { test } from "./support/package.mjs";
import { serve } from "./support/site.mjs";
import { wholeGame } from "./support/vectors.mjs";

const TSC = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
const WIN_IN_ONE = "0-0-0-0-3-1-1-4-0-0-0-0-23-16-S";

// One worker, so one installation.
test.describe.configure({ mode: "default" });

function playItself(game) {
  while (!game.outcome) game.play(game.search({ level: 3 }).move);
  return game;
}

test("the tarball has its licences, and exports only what is promised", ({ project, library }) => {
  expect(readdirSync(project.installed)).toEqual(expect.arrayContaining(["LICENSE-APACHE", "LICENSE-MIT"]));
  expect(Object.keys(library)).toEqual(["Game", "readRecords"]);
});

test("the README's script plays a game in Node", ({ project }) => {
  project.write("example.mjs", project.example("js"));
  expect(project.run("node", "example.mjs")).toMatch(/^Ada \d+-\d+\n$/);
});

test("the README's page plays the same game as Node", async ({ project, library, page }) => {
  project.write("index.html", project.example("html"));
  const { url, close } = await serve(project.folder);
  try {
    await page.goto(url);
    await expect(page.locator("#record")).toHaveText(playItself(new library.Game("ringo")).toRecord());
  } finally {
    close();
  }
});

test("strict TypeScript accepts a consumer and catches its mistakes", ({ project }) => {
  expect(project.readInstalled("index.d.ts").replace(/\/\*.*?\*\//gs, "")).not.toMatch(/\bany\b/);
  project.write("consumer.mts", readFileSync(new URL("fixtures/consumer.mts", import.meta.url)));
  project.run("node", TSC, "--strict", "--module", "nodenext", "--lib", "es2022", "consumer.mts");
  const seen = project.run("node", "-e", "import('./consumer.mjs').then((m) => console.log(JSON.stringify(m.seen)))");
  expect(JSON.parse(seen)).toEqual({ turn: "first", move: "F", worth: 1, south: 25 });
});

test("whole games reach their known results, and survive a record", ({ library: { Game, readRecords } }) => {
  for (const rules of ["ringo", "sowing", "oware"]) {
    const { moves, position, result } = wholeGame(rules, 10);
    const game = new Game(rules);
    for (const move of moves) {
      expect(game.legalMoves).toContain(move);
      game.play(move);
    }
    const [copy] = readRecords(game.toRecord());
    expect([copy.rules, copy.moves, copy.position, copy.outcome.result]).toEqual([rules, moves, position, result]);
    expect(() => copy.search({ level: 1 })).toThrow("the game is over");
    while (copy.undo());
    expect([copy.position, copy.moves, copy.tags.Result]).toEqual([game.start, [], "*"]);
  }
});

test("a game ends early, and undo takes that back first", ({ library: { Game } }) => {
  const game = new Game("ringo");
  game.play("a6-a5");
  for (const [end, outcome] of [
    [() => game.resign("first"), { result: "0-1", winner: "second", ending: "resignation" }],
    [() => game.timeOut("second"), { result: "1-0", winner: "first", ending: "timeout" }],
    [() => game.agreeToStop(), { result: "1/2-1/2", ending: "agreement" }],
  ]) {
    end();
    expect(game.outcome).toEqual(outcome);
    expect([game.undo(), game.outcome, game.moves, game.turn]).toEqual([true, undefined, ["a6-a5"], "second"]);
  }
});

test("a search keeps to its limit, lines and seed", ({ library: { Game } }) => {
  const game = new Game("ringo");
  expect(game.search({ depth: 2, lines: 3 }).lines.map((line) => line.depth)).toEqual([2, 2, 2]);
  expect(game.search({ nodes: 5000 }).nodes / 5000).toBeCloseTo(1, 1);
  expect(game.legalMoves).toContain(game.search({ milliseconds: 1 }).move);
  expect(game.search({ depth: 1, lines: 2 ** 32 - 1 }).lines).toHaveLength(game.legalMoves.length);
  expect(new Set([1, 2, 3, 4].map((seed) => game.search({ level: 2, seed }).move)).size).toBeGreaterThan(1);
  expect(new Game("oware", WIN_IN_ONE).search({ level: 8 }).lines[0].score).toEqual({ kind: "win", plies: 1 });
});

test("records keep their notes, and a refusal can cost only its own game", ({ library: { readRecords } }) => {
  const text = '[Variant "Oware"]\n\n1. a\n\n[Variant "Sowing"]\n[Result "99-1"]\n\n1. 4 A {Why?} (1... B)';
  expect(() => readRecords(text)).toThrow(/^game 1, line 3, move 1, "a": illegal move/);
  const told = [];
  const games = readRecords(text, { onWarning: (text) => told.push(text), onRefusal: (error) => told.push(error) });
  expect(told).toEqual([expect.any(Error), expect.stringMatching(/^game 2, .* do not give this result/)]);
  expect(games.map((game) => game.toRecord())).toEqual([expect.stringContaining("A {Why?} (1... B)")]);
});

test("bad input throws an error that names the cause, and changes nothing", ({ library: { Game, readRecords } }) => {
  const game = new Game("oware");
  const before = game.toRecord();
  for (const [call, message] of [
    [() => new Game(), "TypeError: rules must be a string, not undefined"],
    [() => new Game("chess"), 'Error: unknown game "chess": expected ringo, sowing or oware'],
    [() => new Game("oware", null), "TypeError: position must be a string, not null"],
    [() => new Game("ringo", WIN_IN_ONE), `Error: invalid position "${WIN_IN_ONE}": expected six rings`],
    [() => game.play(4), "TypeError: move must be a string, not 4"],
    [() => game.play("a"), 'Error: move "a" is refused: '],
    [() => game.play("A".repeat(1e6)), "RangeError: move must have at most 200 characters"],
    [() => game.resign("south"), 'RangeError: side must be "first" or "second", not "south"'],
    [() => game.setTag("Result", "48-0"), 'Error: tag "Result" follows from the game'],
    [() => game.setTag("fen", WIN_IN_ONE), 'Error: tag "fen" follows from the game'],
    [() => game.search(), "TypeError: a search needs a level, nodes, depth or milliseconds"],
    [() => game.search(3), "TypeError: options must be an object, not 3"],
    [() => game.search({ levle: 3 }), 'TypeError: unknown option "levle": expected level, '],
    [() => game.search({ nodes: 9, depth: 2 }), "TypeError: a search takes only one of"],
    [() => game.search({ level: "3" }), "TypeError: level must be an integer from 1 to 8, not a string"],
    [() => game.search({ level: 257 }), "RangeError: level must be an integer from 1 to 8, not 257"],
    [() => readRecords(Buffer.from("1. A")), "TypeError: text must be a string, not an object"],
    [() => readRecords("1. A", { onWarning: 1n }), "TypeError: onWarning must be a function, not a bigint"],
    [() => readRecords(" ".repeat(11e6)), "RangeError: text must have at most 10485760 characters"],
    [() => readRecords(""), "Error: game 1, line 1: no game was found"],
  ]) {
    expect(thrown(call).slice(0, message.length)).toBe(message);
  }
  for (const name of ["level", "nodes", "depth", "milliseconds", "lines", "seed"]) {
    for (const number of [NaN, Infinity, -1, 1.5, 2 ** 32, 1e300]) {
      expect(thrown(() => game.search({ level: 1, [name]: number }))).toContain(`RangeError: ${name} must be`);
    }
  }
  expect(game.toRecord()).toBe(before);
  expect(playItself(game).outcome.scores).toHaveLength(2);
});

function thrown(call) {
  try {
    call();
  } catch (error) {
    return String(error);
  }
  return "nothing was thrown";
}
