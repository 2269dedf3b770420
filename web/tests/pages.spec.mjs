import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { misfits } from "./support/fit.mjs";
import { expect, test } from "./support/test.mjs";

const LANGUAGES = readFileSync(new URL("../text/languages.txt", import.meta.url), "utf8").match(/^\S+/gm);
const pathOf = (language, game) => `${language === "en" ? "" : `${language}/`}${game}/`;

/** Keeps the program from loading, until the function that this returns is called. */
async function holdProgram(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/app_bg.wasm", (route) => released.then(() => route.continue()));
  return release;
}

test.use({ viewport: { width: 320, height: 568 } });

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("each game has a page of its own in each language, with its rules and diagrams", async ({ page, site, request }) => {
    const seen = new Set();
    for (const language of LANGUAGES) {
      for (const game of ["ringo", "sowing", "oware"]) {
        await page.goto(site + pathOf(language, game));
        const head = await page.evaluate(() => ({
          language: document.documentElement.lang,
          words: [document.title, document.querySelector("[name=description]").content],
          canonical: document.querySelector("[rel=canonical]").href,
          picture: new URL(document.querySelector("[property='og:image']").content, document.baseURI).href,
          others: [...document.querySelectorAll("link[hreflang]")].map((link) => link.href),
          diagrams: document.querySelectorAll("figure svg").length,
        }));
        expect(head).toMatchObject({ language, canonical: page.url(), others: [...LANGUAGES, "en"].map((each) => site + pathOf(each, game)) });
        expect(head.diagrams).toBeGreaterThan(3);
        expect((await request.get(head.picture)).headers()["content-type"]).toBe("image/png");
        expect(await page.evaluate(misfits), page.url()).toEqual([]);
        head.words.forEach((text) => seen.add(text));
      }
    }
    expect(seen.size).toBe(2 * 3 * LANGUAGES.length);
  });

  test("Home reads, asks for JavaScript, and leads to the games' pages", async ({ page, site }) => {
    await page.goto(site);
    await expect(page.locator("noscript .trouble")).toHaveText("Turn on JavaScript to play.", { useInnerText: true });
    await expect(page.getByRole("link", { name: "Play Pip" })).toHaveCount(3);
    await page.getByRole("link", { name: "Oware", exact: true }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Oware");
  });
});

test("a game's page passes axe, and leads into a game in its own language", async ({ page, player }) => {
  await player.visit("it/oware/");
  expect((await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id)).toEqual([]);
  await page.getByRole("link", { name: "Sfida il computer" }).first().click();
  await expect(player.cell("A")).toHaveAttribute("aria-label", /^Buca A/);
});

test.describe("before the program has loaded", () => {
  test("Home shows in its theme, and a tap on a game shows the shape of its board and then the game", async ({ page, player }) => {
    const release = await holdProgram(page);
    await page.addInitScript(() => localStorage.setItem("siege-sow.theme", "dark"));
    await page.goto(player.site, { waitUntil: "commit" });
    await page.getByRole("link", { name: "Play Pip" }).last().click();
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
    await expect(page.locator("[data-shows=long]").getByRole("status")).toHaveText("Loading…");
    release();
    await expect(player.cell("A")).toBeVisible();
    await expect(page.locator("#first")).toHaveCount(0);
  });

  test.describe(() => {
    test.use({ locale: "it" });
    test("Home is in the browser's language, and a tap on a button is kept", async ({ page, player }) => {
      const release = await holdProgram(page);
      await page.goto(player.site, { waitUntil: "commit" });
      await page.getByRole("button", { name: "Impostazioni" }).click();
      release();
      await expect(page.getByRole("dialog")).toContainText("Tema");
    });
  });

  test("a choice of language is kept", async ({ page, player }) => {
    const release = await holdProgram(page);
    await page.goto(player.site, { waitUntil: "commit" });
    await page.getByLabel("Language").selectOption("it");
    release();
    await expect(page.getByLabel("Lingua")).toHaveValue("it");
  });

  test("a press that is under way when the program starts still counts", async ({ page, player }) => {
    const release = await holdProgram(page);
    await page.goto(player.site, { waitUntil: "commit" });
    await page.getByRole("link", { name: "Play Pip" }).last().hover();
    await page.mouse.down();
    release();
    await expect(page.locator("#app .home")).toBeAttached();
    await page.mouse.up();
    await expect(player.cell("A")).toBeVisible();
  });
});

test("an embedded board loads the program only once it is near the window", async ({ page, site }) => {
  const programs = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && programs.push(request.frame().name()));
  const frame = (name) => `<iframe name="${name}" src="${site}#/embed?rules=oware" style="margin-bottom: 3000px"></iframe>`;
  await page.route("**/article.html", (route) => route.fulfill({ contentType: "text/html", body: frame("near") + frame("far") }));
  await page.goto(`${site}article.html`);
  await expect(page.frame("near").locator(".embed")).toBeVisible();
  expect(programs).toEqual(["near"]);
  await page.locator("[name=far]").scrollIntoViewIfNeeded();
  await expect(page.frame("far").locator(".embed")).toBeVisible();
});

test("About gives the version", async ({ page, player }) => {
  const version = readFileSync(new URL("../../Cargo.toml", import.meta.url), "utf8").match(/^version = "(.*)"/m)[1];
  await player.visit("");
  await page.getByRole("link", { name: "About" }).click();
  await expect(page.getByText(`Version ${version}`)).toBeVisible();
});
