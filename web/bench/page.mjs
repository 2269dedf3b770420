// Measures the release build in Chromium: `./dev bench`. docs/contributing/performance.md explains each figure.
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/browser.mjs";
import { serve } from "../tests/support/site.mjs";
import { changesOfScreen, embeds } from "./page/lasting.mjs";
import { animations, idle, loading } from "./page/loading.mjs";
import { clickToHighlights, download, whileThinking } from "./page/play.mjs";
import { review } from "./page/review.mjs";
import { importing, savedGames, searching } from "./page/saving.mjs";

const site = await serve();
const browser = await chromium.launch(launchOptions);
console.log(`Chromium ${browser.version()}`);
const measures = [download, loading, animations, idle, clickToHighlights, whileThinking, changesOfScreen, embeds, review, savedGames, searching, importing];
// `./dev bench page loading embeds` runs only those.
const wanted = process.argv.slice(2);
for (const measure of measures.filter(({ name }) => wanted.length === 0 || wanted.includes(name))) {
  const context = await browser.newContext({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" });
  await measure(await context.newPage(), site.url);
  await context.close();
}
await browser.close();
site.close();
