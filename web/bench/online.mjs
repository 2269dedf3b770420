// Online play over relays on the loopback address: the time from one player's click to the other's
// board, with one good relay and then with five bad ones beside it, and each player's events a minute
// in a 3+2 game. Takes the seconds to think for each move.

import { setTimeout as wait } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/browser.mjs";
import { startRelay } from "../tests/support/relay.mjs";
import { DIST, serve } from "../tests/support/site.mjs";
import { wholeGame } from "../tests/support/vectors.mjs";
import { startBadRelay } from "./bad-relays.mjs";
import { report } from "./page/tools.mjs";

/** In a Ringo game of 55 moves each, 3+2 allows 5.3 s a move. Players seldom use it all. */
const THINKING_SECONDS = Number(process.argv[2] ?? 4);
const RULES = "ringo,must-capture";
const PLIES = 60;
/** The limit that public relays usually set. */
const RELAY_RATE = 60;

const BAD_HABITS = ["dead", "deaf", "slow", "blocking", "limiting"];
/** Among bad relays, the mover and the friend take turns to reload, once in so many moves. */
const RELOAD_EVERY = 5;

const browser = await chromium.launch(launchOptions);

/** @param {string} counted the relay whose events are counted */
async function player(counted) {
  const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  /** @type {number[]} When each event was sent. */
  const events = [];
  page.on("websocket", (socket) => socket.url().startsWith(counted) && socket.on("framesent", ({ payload }) => String(payload).startsWith('["EVENT"') && events.push(Date.now())));
  await page.addInitScript(() => addEventListener("pointerdown", () => (document.body.dataset.pressed = String(Date.now())), true));
  return { page, events };
}

/**
 * Resolves with the time of the first frame after the move list has grown.
 * @param {import("@playwright/test").Page} page
 * @param {number} ply
 * @returns {Promise<number>}
 */
function shown(page, ply) {
  const watch = (/** @type {number} */ wanted) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(`[data-ply="${wanted}"]`)) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve(Date.now()));
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
  return page.evaluate(watch, ply);
}

/**
 * Plays a game. Returns each move's time, and when each player sent events to the first relay.
 * @param {string[]} relays
 * @param {(ply: number) => boolean} reloadsAt
 */
async function play(relays, reloadsAt) {
  const site = await serve(DIST, { dev: true }, relays);
  const players = [await player(relays[0]), await player(relays[0])];
  const [host, guest] = players.map(({ page }) => page);
  try {
    await host.goto(`${site.url}#/invite?rules=${RULES}&clock=180,2`);
    await host.locator("[data-online=create]").click();
    await guest.goto(String(await host.locator("[data-invitation]").getAttribute("data-invitation")));
    await guest.locator("[data-online=join]").click();
    await guest.locator("[data-position]").waitFor();

    const [times, start] = [/** @type {number[]} */ ([]), Date.now()];
    for (const [ply, move] of wholeGame(RULES, PLIES).moves.slice(0, PLIES).entries()) {
      const [mover, other] = ply % 2 ? [guest, host] : [host, guest];
      await wait(THINKING_SECONDS * 1000);
      if (reloadsAt(ply)) {
        const page = ply % 4 < 2 ? mover : other;
        await page.reload();
        await page.locator("main.play [data-position]").waitFor();
      }
      const [arrival, cells] = [shown(other, ply + 1), move.split(/[x-]/)];
      for (const cell of [cells[0], cells.at(-1)]) await mover.locator(`[data-cell="${cell}"]`).click();
      if (await mover.locator("[data-move]").count()) await mover.locator(`[data-move="${move}"]`).click();
      times.push((await arrival) - Number(await mover.locator("body").getAttribute("data-pressed")));
    }
    return { times, start, sent: players.map(({ events }) => events) };
  } finally {
    for (const { page } of players) await page.context().close();
    site.close();
  }
}

/** @param {{ start: number, sent: number[][] }} game */
function reportEvents({ start, sent }) {
  for (const events of sent) {
    const busiest = Math.max(...events.map((from) => events.filter((time) => time >= from && time < from + 60_000).length));
    const mean = events.filter((time) => time >= start).length / ((Date.now() - start) / 60_000);
    console.log(`  Events a minute from one player to the good relay: ${mean.toFixed(1)} on average, ${busiest} in the busiest minute`);
  }
}

const [good, behind] = [await startRelay(RELAY_RATE), await startRelay()];
const bad = await Promise.all(BAD_HABITS.map((habit) => startBadRelay(habit, behind.url)));
try {
  const alone = await play([good.url], () => false);
  report("From a click to the friend's board, over one relay", alone.times);
  reportEvents(alone);

  const reloadsAt = (/** @type {number} */ ply) => ply % RELOAD_EVERY === RELOAD_EVERY - 1;
  const among = await play([good, ...bad].map(({ url }) => url), reloadsAt);
  report(`Beside five bad relays (${BAD_HABITS.join(", ")})`, among.times);
  report("  Of those, just after a reload", among.times.filter((_, ply) => reloadsAt(ply)));
  reportEvents(among);
} finally {
  await browser.close();
  for (const relay of [good, behind, ...bad]) await relay.stop();
}
