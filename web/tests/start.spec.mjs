import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DIST, listen } from "./support/site.mjs";
import { expect, test } from "./support/test.mjs";

const read = (path) => readFileSync(new URL(`../text/${path}`, import.meta.url), "utf8");
const LANGUAGES = read("languages.txt").match(/^\S+/gm);
const message = (key, language = "en") => read(`${language}/shell.ftl`).match(new RegExp(`^shell-${key} = (.*)`, "m"))[1];

for (const file of ["app.js", "app_bg.wasm", "*.txt"]) {
  test(`if ${file} does not come, the page says so and can retry`, async ({ page, player }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(player.site);
    await expect(page.getByRole("alert")).toHaveText(message("unloaded"));
    await page.unrouteAll();
    await player.press("Retry");
    await expect(page.locator("#app .home")).toBeVisible();
  });
}

for (const [what, removeIt] of Object.entries({
  WebAssembly: () => delete window.WebAssembly,
  "its SIMD": () => (WebAssembly.validate = (bytes) => !bytes.includes(0x7b)),
})) {
  test(`without ${what} the page says what it needs`, async ({ page, player }) => {
    await page.addInitScript(removeIt);
    await page.goto(player.site);
    await expect(page.getByRole("alert")).toHaveText(message("no-wasm"));
  });
}

test("opened from a file, the page asks for a server in the browser's language", async ({ browser }) => {
  for (const language of LANGUAGES) {
    const page = await browser.newPage({ locale: `${language}-CH` });
    await page.goto(pathToFileURL(`${DIST}/index.html`).href);
    await expect(page.getByRole("alert")).toHaveText(message("from-file", language));
    await page.close();
  }
});

/** Yew panics when it is refused an element. */
function clickWithElementRefused(button) {
  document.createElement = () => {
    delete document.createElement;
    throw new Error("refused");
  };
  button.click();
}

test("a panic shows the way back to the game", async ({ page, player }) => {
  const panic = async () => {
    await expect(player.board).toBeVisible();
    await player.button("Menu").evaluate(clickWithElementRefused);
    await expect(page.getByRole("alert")).toHaveText(message("crashed"));
    expect(player.errors.splice(0).join()).toContain("unreachable");
  };
  await player.open("rules=oware&moves=F");
  await player.click("a");
  await player.expectSaved("F a");
  const position = await player.board.getAttribute("data-position");

  await panic();
  await player.press("Back to the game");
  await expect(player.board).toHaveAttribute("data-position", position);
  await panic();
  await page.getByRole("link", { name: "My games" }).click();
  await expect(player.rows).toHaveCount(1);
});

test("no request goes to another origin, and the browser would refuse one", async ({ page, player }) => {
  const [origins, refusals] = [new Set(), []];
  page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
  page.on("console", (line) => line.text().includes("Content Security Policy") && refusals.push(line.text()));
  await player.open("rules=oware&computer=second&level=1&moves=A");
  await expect.poll(() => player.moves.length).toBe(2);
  const screens = { "": ".home", "rules/ringo": ".rules", games: ".games li", "learn/ringo": "[data-phase]", "editor": ".editor" };
  for (const [route, part] of Object.entries(screens)) {
    await player.visit(`#/${route}`);
    await expect(page.locator(part).first()).toBeVisible();
  }
  expect([...origins]).toEqual([new URL(player.site).origin]);
  expect(refusals).toEqual([]);

  const neighbour = await listen((_, response) => response.end());
  const outcome = await page.evaluate((url) => fetch(url, { mode: "no-cors" }).then(() => "fetched", () => "refused"), neighbour.origin);
  neighbour.close();
  expect(outcome).toBe("refused");
});

test("a browser with none of the optional features, as on plain HTTP, still plays", async ({ page, player }) => {
  await page.addInitScript(() => {
    for (const name of ["setAppBadge", "serviceWorker", "clipboard", "share", "storage", "locks"]) delete Navigator.prototype[name];
    delete window.Notification;
  });
  await player.visit("");
  await page.getByRole("link", { name: "Play Pip" }).last().click();
  await player.click("A");
  await expect.poll(() => player.moves.length).toBe(2);
});
