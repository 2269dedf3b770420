// Draws each game's preview picture from its static page: `./dev pictures`.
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
await browser.close();
site.close();
