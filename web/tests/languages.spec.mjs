import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "./support/test.mjs";

const TEXT = new URL("../text/", import.meta.url);
const read = (path) => readFileSync(new URL(path, TEXT), "utf8");
const LANGUAGES = read("languages.txt").trim().split("\n").map((line) => line.split(" ")[0]);
const KEYS = readdirSync(new URL("en", TEXT)).flatMap((file) => read(`en/${file}`).match(/^[a-z][\w-]+(?= =)/gm));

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
};

/** What is wrong with the screen: messages shown by their keys, and things wider than their room. */
function faults(keys) {
  const labels = [...document.querySelectorAll("[aria-label]")].map((node) => node.getAttribute("aria-label"));
  const words = [document.body.innerText, ...labels].join(" ");
  const unsaid = [...words.split(/\s+/).filter((word) => keys.includes(word)), ...(words.match(/\{\$?\w[\w-]*\}/g) ?? [])];
  const sticksOut = (node) => node.scrollWidth > node.clientWidth + 1 || node.getBoundingClientRect().right > innerWidth + 1;
  const boxes = [...document.querySelectorAll("html, button, .button, .choices span, .tabs a")].filter((node) => !node.closest(".list"));
  return [...unsaid, ...boxes.filter(sticksOut).map((node) => `too wide: ${node.innerText.slice(0, 40)}`)];
}

test.use({ reducedMotion: "reduce", viewport: { width: 360, height: 640 } });

for (const language of LANGUAGES) {
  test.describe(() => {
    test.use({ locale: `${language}-CH` });
    test(`every screen speaks ${language} and fits a phone, with no other language fetched`, async ({ page, player }) => {
      const fetched = new Set();
      page.on("request", (request) => fetched.add(request.url().match(/\/text\/(\w+)\//)?.[1] ?? language));
      for (const [address, part] of Object.entries(SCREENS)) {
        const [previous] = await page.locator("main").elementHandles();
        await player.visit(address);
        await previous?.waitForElementState("hidden");
        await expect(page.locator(part).first()).toBeVisible();
        expect.soft(await page.evaluate(faults, KEYS), address).toEqual([]);
      }
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      expect([...fetched]).toEqual([language]);
    });
  });
}

test.describe(() => {
  test.use({ locale: "ja" });
  test("the menu changes the language in mid-game, and the choice is kept", async ({ page, player }) => {
    await player.open("rules=oware&moves=F");
    await expect(player.status).toContainText("North to move");
    await player.press("Menu");
    await page.getByLabel("Language").selectOption("it");
    await expect(player.cell("a")).toHaveAttribute("aria-label", "Buca a, 5 semi");
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "it");
    await expect(player.cell("a")).toHaveAttribute("aria-label", "Buca a, 5 semi");
  });
});
