// Draws each game's preview picture from its static page, and the README's picture from two games: `./dev pictures`.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/browser.mjs";
import { serve } from "../tests/support/site.mjs";

/** One picture serves all languages, so it holds the board and the site's name, and no other words. */
const STYLE = `
  .hero .picture { position: fixed; inset: 0; z-index: 1; padding: 0; border-radius: 0; }
  .hero .picture .board { width: 960px; max-width: none; }
  .hero .picture .ringo { width: 570px; }
  .brand { position: fixed; z-index: 2; top: 22px; left: 22px; font-size: 30px; }
  .brand img { width: 52px; height: 52px; }
`;

const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, colorScheme: "light" });
for (const game of ["ringo", "sowing", "oware"]) {
  await page.goto(`${site.url}${game}/`);
  await page.addStyleTag({ content: STYLE });
  await page.screenshot({ path: fileURLToPath(new URL(`../shell/previews/${game}.png`, import.meta.url)) });
}

/**
 * A screenshot of a game, as the address of an image.
 * @param {string} query
 * @param {{ width: number, height: number }} viewport
 * @param {string} [cell] to be clicked first
 */
async function inPlay(query, viewport, cell) {
  const screen = await browser.newPage({ viewport, colorScheme: "light", serviceWorkers: "block", deviceScaleFactor: 2 });
  await screen.goto(`${site.url}#/play?${query}`);
  await screen.locator("[data-movable]").first().waitFor();
  if (cell) await screen.locator(`[data-cell="${cell}"]`).click();
  return `data:image/png;base64,${(await screen.screenshot()).toString("base64")}`;
}

const ringo = "rules=ringo&computer=first&level=3&moves=a6-a5,c1-c2,e6-e5,g1-g2,b6-b5,a1-b1,d6-d5,e1-e2,b5-b4,g2-g1,b4-b3,c2-c3,e5-e4";
const screens = [
  await inPlay(ringo, { width: 1280, height: 844 }, "c3"),
  await inPlay("rules=sowing&computer=second&level=1&position=4-1-3-3-0-4-1-2-0-1-5-1-12-11-N&moves=E", { width: 390, height: 844 }),
];
const framed = screens.map((source) => `<img src="${source}" height="720" style="border-radius: 18px">`).join("");
await page.setViewportSize({ width: 1485, height: 760 });
await page.setContent(`<body style="display: flex; gap: 20px; margin: 20px; background: #3d2a1a">${framed}`);
await page.screenshot({ path: fileURLToPath(new URL("../../docs/screenshot.png", import.meta.url)) });
await browser.close();
site.close();
