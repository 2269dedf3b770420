// What the browser tests share: the served site, the rules as an oracle, and a player's hands.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { serve } from "./site.mjs";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
const COMMAND = `${process.env.CARGO_TARGET_DIR ?? `${ROOT}target`}/debug/siege-sow`;

export { expect };
export { wholeGame } from "./vectors.mjs";

/** The position, result and legal moves that the rules crate gives. */
export function show(rules, moves, position) {
  const start = position ? ["--position", position] : [];
  return JSON.parse(execFileSync(COMMAND, ["show", rules, ...start, ...moves], { encoding: "utf8" }));
}

/** The cells that a move is clicked on: origin and landing cell, or its pit. */
export function cellsOf(move) {
  const cells = move.split(/[x-]/);
  return cells.length > 1 ? [cells[0], cells.at(-1)] : [move[0]];
}

export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.board = page.locator("svg[data-position]");
    this.status = page.locator(".panel [role=status]");
    this.result = page.locator("[data-result]");
    this.rows = page.locator(".games li");
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  /** Goes to an address, and waits until the program has taken over from the first picture. */
  async visit(fragment) {
    await this.page.goto(this.site + fragment);
    await this.page.waitForFunction(() => !document.getElementById("first"));
  }

  /** Opens a game, and waits until it has its id. */
  async open(query) {
    await this.visit(`#/play?${query}`);
    await expect(this.page).toHaveURL(/&id=/);
    await expect(this.board).toBeVisible();
  }

  cell(name) {
    return this.page.locator(`[data-cell="${name}"]`);
  }

  async click(...names) {
    for (const name of names) await this.cell(name).click();
  }

  async choose(move) {
    await this.page.locator(`[data-move="${move}"]`).click();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Opens the Share dialog at one of its ways. */
  async share(way) {
    await this.press("Share");
    await this.page.getByRole("radio", { name: way }).check();
  }

  /** Two taps on one spot, `gap` seconds apart by their own timestamps, however busy the machine is. */
  async doubleTap(target, between = async () => {}, gap = 0.2) {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    const [browser, start] = [await this.page.context().newCDPSession(this.page), Date.now() / 1000];
    const isTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    const at = { x: x + width / 2, y: y + height / 2 };
    for (const [clickCount, delay] of [[1, 0], [gap < 0.5 ? 2 : 1, gap]]) {
      for (const [isDown, timestamp] of [[true, start + delay], [false, start + delay + 0.04]]) {
        if (isTouch) await browser.send("Input.dispatchTouchEvent", { type: isDown ? "touchStart" : "touchEnd", touchPoints: isDown ? [at] : [], timestamp });
        else await browser.send("Input.dispatchMouseEvent", { type: isDown ? "mousePressed" : "mouseReleased", ...at, button: "left", clickCount, timestamp });
      }
      if (delay === 0) await between();
    }
  }

  async expectMarked(mark, expected, attribute = "data-cell") {
    const read = (nodes, name) => nodes.map((node) => node.getAttribute(name)).sort();
    await expect.poll(() => this.page.locator(`[${mark}]`).evaluateAll(read, attribute)).toEqual([...new Set(expected)].sort());
  }

  field(name) {
    return new URLSearchParams(this.page.url().split("?")[1]).get(name);
  }

  get moves() {
    return this.field("moves")?.split(",") ?? [];
  }

  async expectMoves(moves) {
    await expect.poll(() => this.moves.join(" ")).toBe(moves);
  }

  /** The saved entries, after first putting any that are given. */
  async stored(toPut = {}) {
    return this.page.evaluate(async (entries) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opening = indexedDB.open("siege-sow");
      opening.onupgradeneeded = () => opening.result.createObjectStore("games").createIndex("updated", "updated");
      const database = await done(opening);
      const store = database.transaction("games", "readwrite").objectStore("games");
      for (const [id, entry] of Object.entries(entries)) store.put(entry, id);
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      database.close();
      return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    }, toPut);
  }

  async expectSaved(text, id = this.field("id")) {
    await expect.poll(async () => (await this.stored())[id]?.record).toContain(text);
  }

  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return readFileSync(await file.path(), "utf8");
  }

  async pick(text, name = "games.ogn") {
    await this.page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { url, close } = await serve();
      await use(url);
      close();
    },
    { scope: "worker" },
  ],
  player: async ({ page, site }, use) => {
    const player = new Player(page, site);
    await use(player);
    expect(player.errors).toEqual([]);
  },
  /** Someone with a browser profile of their own. */
  stranger: async ({ browser, site }, use) => {
    const context = await browser.newContext({ serviceWorkers: "block" });
    const player = new Player(await context.newPage(), site);
    await use(player);
    await context.close();
    expect(player.errors).toEqual([]);
  },
});
