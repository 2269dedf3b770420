import { readFileSync, readdirSync } from "node:fs";
import { misfits } from "./support/fit.mjs";
import { crowdedTour, tour } from "./support/screens.mjs";
import { expect, test } from "./support/test.mjs";

const TEXT = new URL("../text/", import.meta.url);
const read = (path) => readFileSync(new URL(path, TEXT), "utf8");
const LANGUAGES = read("languages.txt").trim().split("\n").map((line) => line.split(" ")[0]);
const KEYS = readdirSync(new URL("en", TEXT)).flatMap((file) => read(`en/${file}`).match(/^[a-z][\w-]+(?= =)/gm));

/** What is wrong with the screen: messages shown by their keys, and things wider than their room. */
function faults(keys) {
  const labels = [...document.querySelectorAll("[aria-label]")].map((node) => node.getAttribute("aria-label"));
  const words = [document.body.innerText, ...labels].join(" ");
  const unsaid = [...words.split(/\s+/).filter((word) => keys.includes(word)), ...(words.match(/\{\$?\w[\w-]*\}/g) ?? [])];
  const sticksOut = (node) => node.scrollWidth > node.clientWidth + 1 || node.getBoundingClientRect().right > innerWidth + 1;
  const boxes = [...document.querySelectorAll("html, button, .button, .choices span, .tabs a")].filter((node) => !node.closest(".list"));
  return [...unsaid, ...boxes.filter(sticksOut).map((node) => `too wide: ${node.innerText.slice(0, 40)}`)];
}

/** Each translation on one phone: the two with the longest words on the narrowest. The axe tests tour in English. */
const PHONES = { de: [320, 568], eu: [320, 568], fr: [667, 331], it: [360, 640] };

test.use({ reducedMotion: "reduce", viewport: { width: 360, height: 640 } });

for (const language of LANGUAGES.slice(1)) {
  test.describe(() => {
    const [width, height] = PHONES[language] ?? PHONES.de;
    test.use({ locale: `${language}-CH`, viewport: { width, height } });
    test(`every screen speaks ${language} and fits ${width}×${height}, with no other language fetched`, async ({ page, player }) => {
      const fetched = new Set();
      page.on("request", (request) => fetched.add(request.url().match(/\/text\/(\w+)\./)?.[1] ?? language));
      const look = async (screen) => expect.soft([...(await page.evaluate(faults, KEYS)), ...(await page.evaluate(misfits))], screen).toEqual([]);
      await tour(player, look);
      await crowdedTour(player, look);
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

const NOT_LOADED = "The language could not be loaded. Check your connection.";

for (const [failure, answer] of Object.entries({
  "does not come": (route) => route.abort(),
  "is answered with the page": (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html>" }),
})) {
  test(`if a chosen language ${failure}, the page says so, keeps its own, and can try again`, async ({ page, player }) => {
    await page.route("**/text/fr.txt", answer);
    await player.open("rules=oware&position=0-1-4-4-4-4-4-4-4-4-4-4-7-0-S");
    await player.press("Menu");
    const menu = page.locator("dialog .language select");
    await menu.selectOption("fr");
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(NOT_LOADED);
    await expect(menu).toHaveValue("en");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await page.unrouteAll();
    await menu.selectOption("fr");
    // Zero is singular in French.
    await expect(player.cell("A")).toHaveAttribute("aria-label", /, 0 graine$/);
  });
}

test("while a chosen language hangs the page goes on, and a later choice wins", async ({ page, player }) => {
  const held = new Promise((hold) => page.route("**/text/fr.txt", hold));
  await player.visit("");
  await page.getByLabel("Language").selectOption("fr");
  await page.getByRole("link", { name: "Play a friend" }).last().click();
  await player.press("Start");
  await player.click("F");
  await player.expectMoves("F");
  await player.press("Menu");
  await page.getByLabel("Language").selectOption("it");
  await expect(page.locator("html")).toHaveAttribute("lang", "it");
  await Promise.all([page.waitForEvent("requestfinished"), (await held).continue()]);
  await player.visit("#/");
  await expect(page.getByLabel("Lingua")).toHaveValue("it");
});

test.describe(() => {
  test.use({ locale: "fr" });
  test("if the browser's language hangs, the page starts in English and says so in that language", async ({ page, player }) => {
    await page.route("**/text/fr.txt", () => {});
    await page.clock.install();
    await page.goto(player.site, { waitUntil: "commit" });
    await expect.poll(() => page.clock.fastForward(4000).then(() => page.getByRole("alert").allTextContents())).toEqual([expect.stringContaining("La langue")]);
    await expect(page.getByRole("link", { name: "Play a friend" }).first()).toBeVisible();
  });
});

test("a download that is slow but moving is not given up", async ({ page, player }) => {
  await page.clock.install();
  await player.visit("");
  // The file comes in ten pieces, each when the test says so.
  const asked = await page.evaluateHandle(() => {
    const [asked, realFetch] = [[], fetch];
    window.fetch = async (url, { signal }) => {
      const text = await (await realFetch(url)).blob();
      const pieces = Array.from({ length: 10 }, (_, at) => text.slice(Math.floor((text.size * at) / 10), Math.floor((text.size * (at + 1)) / 10)));
      const pull = async (stream) => {
        if (pieces.length === 0) return stream.close();
        await new Promise((send) => asked.push(send));
        signal.throwIfAborted();
        stream.enqueue(new Uint8Array(await pieces.shift().arrayBuffer()));
      };
      return new Response(new ReadableStream({ pull }, { highWaterMark: 0 }));
    };
    return asked;
  });
  await page.getByLabel("Language").selectOption("it");
  for (let piece = 0; piece < 10; piece++) {
    await expect.poll(() => asked.evaluate((all) => all.length)).toBe(piece + 1);
    await page.clock.fastForward(6000);
    await asked.evaluate((all) => all.at(-1)());
  }
  await expect(page.getByLabel("Lingua")).toHaveValue("it");
});

/** Opens the list of languages wherever the screen keeps it, if it has one. */
async function choose(page, language) {
  if (!(await page.locator(".language select").count())) await page.locator("main > header > button.icon").last().click();
  await page.locator(".language select").last().selectOption(language);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}

test("a change of language leaves no English on any screen", async ({ page, player }) => {
  const phrases = () => {
    const labels = [...document.querySelectorAll("main [aria-label]")].map((node) => node.getAttribute("aria-label"));
    return [...document.querySelector("main").innerText.split("\n"), ...labels];
  };
  const isWords = (phrase) => /[a-z]{4}/i.test(phrase.replace(/http:\S+|Ringo|Oware|Siege & Sow|English|Italiano|Euskara|Français|Deutsch|Bolt|Tock|Volt|Quartz|Titan/g, ""));
  await tour(player, async (screen) => {
    if (!(await page.locator(".language select").count())) return;
    const english = (await page.evaluate(phrases)).filter(isWords);
    await choose(page, "eu");
    const left = async () => (await page.evaluate(phrases)).filter((phrase) => english.includes(phrase));
    await expect.poll(left, { message: screen }).toEqual([]);
    await choose(page, "en");
    await expect.poll(async () => (await left()).length).toBeGreaterThan(0);
  });
});

test("a change of language keeps the clocks running, Redo, the form and the focus", async ({ page, player }) => {
  await player.open("rules=oware&clock=600,0");
  await player.click("A", "a");
  await player.press("Undo");
  await choose(page, "it");
  await player.press("Chiudi");
  await expect(page.locator(".clock.running")).toHaveCount(1);
  await page.locator(".controls button").nth(1).click();
  await player.expectMoves("A a");

  await player.visit("#/new/sowing");
  await page.locator("form fieldset").first().getByRole("radio").nth(1).check();
  await page.getByRole("textbox").first().fill("Ada");
  await page.locator(".language select").focus();
  await choose(page, "en");
  await expect(page.getByLabel("South’s name")).toHaveValue("Ada");
  await expect(page.locator(".language select")).toBeFocused();
});
