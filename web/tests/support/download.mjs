// What a new visitor's browser fetches up to the computer's first reply, for the test and the benchmark.
import { gzipSync } from "node:zlib";

/** @typedef {[name: string, bytes: number][]} Sizes under `gzip -9` */

/** @param {Sizes} sizes */
export function total(sizes, names = /./) {
  return sizes.filter(([name]) => names.test(name)).reduce((sum, [, bytes]) => sum + bytes, 0);
}

/** The page itself, with its typeface and its icon. */
export const FIRST_PICTURE = /^\/$|\.woff2$|icon\.svg$/;
export const APP = /app(\.js|_bg\.wasm)$/;

/**
 * Goes from Home to Pip's first reply.
 * @param {import("@playwright/test").Page} page one that has fetched nothing yet
 * @param {string} site
 * @param {number} card the game's place on Home
 * @returns {Promise<Sizes>}
 */
export async function downloadsUntilReply(page, site, card) {
  /** @type {Set<string>} */
  const addresses = new Set();
  page.on("request", (request) => addresses.add(request.url().split("#")[0]));
  await page.goto(site);
  await page.getByRole("link", { name: "Play Pip" }).nth(card).click();
  // Ringo, the first card, asks for a side. Against a defender, Pip opens the game.
  if (card === 0) await page.getByRole("link", { name: /^Defend/ }).click();
  await page.locator("[data-movable]").first().waitFor();
  if (card > 0) {
    await page.locator("[data-movable]").first().click();
    await page.waitForURL(/moves=\w+,/);
  }
  page.removeAllListeners("request");
  const measure = async (/** @type {string} */ url) =>
    /** @type {Sizes[0]} */ ([url.replace(site, "/"), gzipSync(await (await fetch(url)).arrayBuffer(), { level: 9 }).length]);
  return Promise.all([...addresses].filter((url) => url.startsWith(site)).map(measure));
}
