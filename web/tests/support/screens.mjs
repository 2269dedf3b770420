import { readFileSync } from "node:fs";
import { expect } from "./test.mjs";

/** Each screen, and a part of it that shows once it has all that it waits for. */
const SCREENS = {
  "#/": ".home",
  "#/new/ringo": ".setup",
  "#/new/sowing": ".setup",
  "#/rules/ringo": ".rules",
  "#/rules/sowing": ".rules",
  "#/rules/oware": ".rules",
  "#/play?rules=ringo,must-capture&clock=300,2&moves=a6-a5": ".controls",
  "#/play?rules=sowing&series=3&moves=4,A&end=agreed": "[data-result]",
  "#/play?rules=oware&moves=F,F": ".message",
  "#/games": ".games li",
  "#/analyse?rules=oware&moves=A,a&ply=0&review=yes": ".review[aria-busy=false]",
  "#/editor?rules=sowing": ".editor",
  "#/learn": ".page h1",
  "#/learn/ringo/leap-over": ".study",
  "#/learn/sowing/series": ".study",
  "#/print/sowing": ".page h1",
  "#/puzzles": ".daily",
  "#/puzzles/sowing": ".tiles",
  [`#/puzzles/ringo/${readFileSync(new URL("../../puzzles/ringo.txt", import.meta.url), "utf8").slice(0, 8)}`]: ".puzzle",
};

/** Shows each screen and the main dialogs in turn, and calls `look` with its name. */
export async function tour(player, look) {
  const { page } = player;
  for (const [address, part] of Object.entries(SCREENS)) {
    const [previous] = await page.locator("main").elementHandles();
    await player.visit(address);
    await previous?.waitForElementState("hidden");
    await expect(page.locator(part).first()).toBeVisible();
    await look(address);
    if (address === "#/" || address.includes("clock") || address.includes("analyse")) {
      await page.locator("main > header > button.icon").last().click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await look(`the menu of ${address}`);
    }
  }
}
