import { wholeGame } from "../../tests/support/vectors.mjs";
import { movesIn } from "./tools.mjs";

/**
 * From leaving the game for its review until the last move is judged, with the engine still to
 * fetch. The games are random play: each of their many mistakes costs a second search.
 * @type {import("./play.mjs").Measure}
 */
export async function review(page, site) {
  const games = { ringo: wholeGame("ringo", 100)?.moves, sowing: movesIn("long-sowing.txt"), oware: wholeGame("oware", 100)?.moves };
  for (const [rules, moves] of Object.entries(games)) {
    await page.goto("about:blank");
    await page.goto(`${site}#/play?rules=${rules}&moves=${moves?.slice(0, 100)}`);
    await page.waitForURL(/&id=/);
    const start = performance.now();
    await page.goto(`${page.url().replace("#/play", "#/analyse")}&ply=0&review=yes`);
    await page.locator(".review[aria-busy=false]").waitFor({ timeout: 120_000 });
    const [seconds, mistakes] = [(performance.now() - start) / 1000, await page.locator(".dots g").count()];
    console.log(`Review of 100 moves of ${rules}: ${seconds.toFixed(1)} s, ${mistakes} moves marked`);
  }
}
