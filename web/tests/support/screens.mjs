import { readFileSync } from "node:fs";
import { climb, entriesOf } from "./history.mjs";
import { expect } from "./test.mjs";

/** Each screen, and a part of it that shows once it has all that it waits for. */
const SCREENS = {
  "#/": ".home",
  "#/progress": ".progress :is(.nothing-yet, .by-theme)",
  "#/about": ".colophon",
  "#/new/ringo": ".setup",
  "#/new/ringo/side": ".which-side",
  "#/new/sowing/friend": ".setup",
  "#/invite?rules=oware": ".setup",
  "#/hall": ".hall .own",
  "#/hall?new=1": ".hall form",
  [`#/hall?name=4B&rules=oware&secret=${"5".repeat(32)}`]: ".hall .qr",
  "#/rules/ringo": ".rules",
  "#/rules/sowing": ".rules",
  "#/rules/oware": ".rules",
  "#/play?rules=ringo,must-capture&clock=300,2&moves=a6-a5": ".controls",
  "#/play?rules=sowing&series=3&moves=4,A&end=agreed": "[data-result]",
  "#/play?rules=oware&moves=F,F": ".message",
  "#/games": ".games li",
  "#/analyse?rules=oware&moves=A,a&ply=0&review=yes": ".review[aria-busy=false]",
  "#/analyse?rules=oware&moves=B,a,C,d,F&ply=0&review=worst": ".story .parts",
  "#/editor?rules=sowing": ".editor",
  "#/learn": ".page h1",
  "#/learn/ringo/leap-over": ".study",
  "#/learn/sowing/series": ".study",
  "#/learn/ringo/example": ".study",
  "#/print/sowing": ".page h1",
  "#/print/ringo?sheet=rules": ".handout",
  "#/print/oware?sheet=puzzles": ".worksheet",
  "#/print/oware?sheet=link": ".class-link",
  "#/embed?rules=sowing&moves=4,A&ply=1": ".embed nav",
  "#/puzzles": ".daily",
  "#/puzzles/sowing": ".tiles",
  [`#/puzzles/ringo/${readFileSync(new URL("../../puzzles/ringo.txt", import.meta.url), "utf8").slice(0, 8)}`]: ".puzzle",
  "#/puzzles/ringo/theme/citadel-leap": ".puzzle",
  "#/puzzles/sowing/theme/endings": ".puzzle",
  "#/embed/sowing/a2b2627f": ".embed.puzzle",
};

const NAMES = "name1=Bartholomew+Featherstonehaugh&name2=Wolfeschlegelsteinhausenberge";
const PAIRS = "position=2-1-0-3-0-2-2-1-1-0-0-2-16-18-S";
const CROSSROADS = "position=......../......../......../......../......../A..D....-1-D";
const face = async ({ page }) => {
  await page.locator("main > header > button.icon").last().click();
  await page.locator("dialog .actions:not(.cramped) > button").first().click();
};
const share = (way) => async ({ page }) => {
  await page.locator("main > header > button.icon").last().click();
  await page.locator("dialog .cramped > button").nth(-2).dispatchEvent("click");
  await page.getByRole("radio").nth(way).check();
};

/** Screens at their fullest: an address, what to do there, and what then shows. */
const CROWDED = [
  [`#/play?rules=ringo,sanctuary,must-capture,short-reach&${NAMES}&clock=1800,2&moves=a6-a5`, null, ".clock"],
  [`#/play?rules=sowing,must-split&series=2&scores=26-20&${NAMES}&clock=300,2&moves=4&end=agreed`, null, "[data-result]"],
  [`#/play?rules=oware&friend=first&id=post&${NAMES}&moves=F,f`, null, ".steps button"],
  [`#/play?rules=sowing&${PAIRS}&${NAMES}&clock=300,2`, (player) => player.click("6"), ".pair"],
  [`#/play?rules=sowing&${PAIRS.replace("S", "N")}&clock=300,2`, (player) => player.click("F"), ".pair"],
  [`#/play?rules=ringo&${CROSSROADS}`, (player) => player.click("d1", "n1"), ".choice text"],
  [`#/analyse?rules=sowing&${NAMES}&moves=4,A`, null, ".best-lines li"],
  [`#/play?rules=ringo&${NAMES}&clock=300,2&moves=a6-a5`, face, ".facing"],
  [`#/play?rules=oware&${NAMES}&clock=300,2&moves=F&end=first-resigned`, null, ".facing"],
  ["#/play?rules=sowing&computer=second&level=3&moves=4,A,1,E", null, ".coach"],
  ["#/play?rules=ringo,must-capture&computer=second&level=3&clock=900,5", null, ".aim"],
  ...[0, 1, 2, 3].map((way) => [`#/play?rules=ringo&moves=a6-a5&id=shared-${way}`, share(way), ".share"]),
  ["#/new/ringo", (player) => player.page.locator(".fold").click(), ".clocks"],
  ["#/games", null, ".filters"],
  ["#/games?game=oware", (player) => player.page.locator(".tools button").last().click(), ".toast"],
  ["#/", null, ".continue"],
];

async function go(player, address) {
  const [previous] = await player.page.locator("main").elementHandles();
  await player.visit(address);
  await previous?.waitForElementState("hidden");
}

/** Progress with a chart, a side that has too few games, and a mistake. The games are marked as reviewed, which keeps the engine idle. */
async function showProgress(player) {
  const entries = entriesOf([...climb("attack", "WL"), ...climb("defence", "WWLWWLWLWL")]);
  const reviewed = Object.entries(entries).map(([id, { updated }]) => `${id}:${updated}:1-0-2-0-0-0-0`);
  await player.page.evaluate((list) => localStorage.setItem("siege-sow.reviewed.ringo", list), reviewed.join());
  await player.stored(entries);
  await go(player, "#/progress");
  await expect(player.page.locator(".progress section:has(.chart):has(.advice) .by-theme")).toBeVisible();
  await expect(player.page.locator(".progress section:not(:has(.by-theme))")).toHaveCount(0);
}

/** As `tour`, with long names, clocks, choices of move, face-to-face play and saved games. */
export async function crowdedTour(player, look) {
  for (const [address, act, part] of CROWDED) {
    await go(player, address);
    await act?.(player);
    await expect(player.page.locator(part).first()).toBeVisible();
    await look(address);
  }
}

/** Shows each screen and the main dialogs in turn, and calls `look` with its name. */
export async function tour(player, look) {
  const { page } = player;
  for (const [address, part] of Object.entries(SCREENS)) {
    await go(player, address);
    await expect(page.locator(part).first()).toBeVisible();
    await look(address);
    if (address === "#/" || address.includes("clock") || address.includes("review=yes")) {
      await page.locator("main > header > button.icon").last().click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await look(`the menu of ${address}`);
    }
  }
  await showProgress(player);
  await look("#/progress, after many games");
}
