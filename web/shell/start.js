// Starts the page's program, and speaks for it before it arrives and after it fails.
// The build puts this script into index.html.

const root = document.documentElement;
const folder = `./${root.dataset.release}/`;
/** @type {Record<string, Record<string, string>>} Each language's shell.ftl; the default is first. */
const words = JSON.parse(String(document.getElementById("words")?.textContent));
/** A module that holds nothing but the type of a function of one vector. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];
/** `PAGE_FILES` of web/src/text, asked for here so that they travel beside the wasm. */
const FIRST_TEXTS = ["play", "screens"];
/** Lets the first screen, and the engine if it is to move, have the network to themselves. */
const OFFLINE_DELAY_MS = 2000;

/** @param {string} name */
function setting(name) {
  try {
    return localStorage.getItem(`siege-sow.${name}`) ?? "";
  } catch {
    return "";
  }
}

/** The browser decides until the player does. */
function restoreSettings() {
  const spoken = Object.keys(words);
  const wanted = [setting("language"), ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  root.lang = wanted.find((code) => spoken.includes(code)) ?? spoken[0];
  if (setting("theme")) root.dataset.theme = setting("theme");
}

/**
 * @param {string} tag
 * @param {object} properties
 * @param {string} [key] of the message that it shows
 */
function element(tag, properties, key) {
  return Object.assign(document.createElement(tag), properties, key && { textContent: words[root.lang][key] });
}

/**
 * Gives the whole screen to the first failure's message.
 * @param {string} key
 * @param {HTMLElement[]} actions
 */
function fail(key, ...actions) {
  if (document.querySelector("main.shell")) return;
  const screen = element("main", { className: "shell" });
  screen.append(element("img", { src: "icon.svg", alt: "" }), element("h1", { textContent: "Siege & Sow" }));
  screen.append(element("p", { role: "alert" }, key), ...actions);
  document.body.replaceChildren(screen);
  actions[0]?.focus();
  addEventListener("hashchange", () => location.reload());
}

/** @param {string} key */
function reloadButton(key) {
  return element("button", { className: "primary", onclick: () => location.reload() }, key);
}

/** The address names the game and its moves, so a reload is the way back. */
function showCrash() {
  const games = element("a", { className: "button", href: "#/games" }, "games");
  // There is no `hashchange` if the list itself failed.
  games.addEventListener("click", () => location.hash === "#/games" && location.reload());
  fail("crashed", reloadButton("resume"), games);
}

/** A panic in either program ends in a trap, and an exception thrown through one leaves it as unsound. */
function watchForCrash() {
  const isTrap = (/** @type {unknown} */ error) => error instanceof WebAssembly.RuntimeError;
  addEventListener("error", ({ error }) => (isTrap(error) || /(page|study)_bg\.wasm:/.test(error?.stack)) && showCrash());
  addEventListener("unhandledrejection", ({ reason }) => isTrap(reason) && showCrash());
}

async function load() {
  for (const file of FIRST_TEXTS) {
    const href = `${folder}text/${root.lang}/${file}.ftl`;
    document.head.append(element("link", { rel: "preload", as: "fetch", crossOrigin: "", href }));
  }
  const program = await import(`${folder}page.js`);
  await program.default();
  return program.start();
}

async function keepOffline() {
  const offline = await import(`${folder}offline.js`);
  await offline.keep(element);
}

async function start() {
  const language = root.lang;
  const loading = element("div", { className: "shell waiting", role: "status" });
  loading.append(element("img", { src: "icon.svg", alt: "" }), element("p", {}, "loading"));
  document.body.append(loading);
  watchForCrash();
  if (await load().catch(console.error)) {
    loading.remove();
    // Without a service worker, as on plain HTTP, the game still plays online.
    setTimeout(() => navigator.serviceWorker && keepOffline().catch(console.warn), OFFLINE_DELAY_MS);
  } else {
    root.lang = language;
    fail("unloaded", reloadButton("retry"));
  }
}

restoreSettings();
if (location.protocol === "file:") fail("from-file");
else if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) fail("no-wasm");
else start();
