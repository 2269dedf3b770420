// Starts the page's program, and shows the messages that must work without it: loading and failures.
// The build puts this script into index.html.

const root = document.documentElement;
const folder = `./${root.dataset.release}/`;
/** @type {Record<string, Record<string, string>>} Each language's shell.ftl; the default is first. */
const words = JSON.parse(String(document.getElementById("words")?.textContent));
/** The smallest wasm module that is valid only with SIMD: it declares a function type that takes a vector. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];
/** The offline copy waits this long, so that it does not slow the first screen or the engine's download. */
const OFFLINE_DELAY_MS = 2000;
const NOTICE_MS = 6000;

/** A board in another site's frame keeps nothing in the browser. */
const isEmbedded = location.hash.startsWith("#/embed");

/**
 * @param {string} name
 * @param {"localStorage" | "sessionStorage"} place
 */
function setting(name, place = "localStorage") {
  try {
    return globalThis[place].getItem(`siege-sow.${name}`) ?? "";
  } catch {
    return "";
  }
}

/** The language that the address asks for, if it is on offer and the player has not left it for another. */
function linkedLanguage() {
  const code = /[?&;]lang=([a-z]+)/i.exec(location.hash)?.[1].toLowerCase() ?? "";
  const isDeclined = !isEmbedded && code === setting("declined-language");
  return Object.hasOwn(words, code) && !isDeclined ? code : "";
}

/** Applies the theme, and the language: the link's, the saved one, or else the browser's. */
function restoreSettings() {
  const offered = Object.keys(words);
  const chosen = [linkedLanguage(), setting("language", "sessionStorage"), setting("language")];
  const wanted = [...chosen, ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  root.lang = wanted.find((code) => offered.includes(code)) ?? offered[0];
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
 * Shows a message for a few seconds. It takes no taps and no focus.
 * @param {string} key
 */
function notify(key) {
  document.getElementById("notice")?.remove();
  const notice = element("p", { id: "notice", className: "toast", role: "alert" }, key);
  // An open dialog covers everything outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}

/**
 * Replaces the whole screen with a failure's message. Only the first failure is shown.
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

/** The address holds the game and its moves, so a reload brings the game back. */
function showCrash() {
  const games = element("a", { className: "button", href: "#/games" }, "games");
  // If the list of games is what crashed, this link changes no address and so would reload nothing.
  games.addEventListener("click", () => location.hash === "#/games" && location.reload());
  fail("crashed", reloadButton("resume"), games);
}

/** A Rust panic arrives as a wasm trap. A JavaScript exception that passed through wasm also leaves the program unusable. */
function watchForCrash() {
  const isTrap = (/** @type {unknown} */ error) => error instanceof WebAssembly.RuntimeError;
  addEventListener("error", ({ error }) => (isTrap(error) || /app_bg\.wasm:/.test(error?.stack)) && showCrash());
  addEventListener("unhandledrejection", ({ reason }) => isTrap(reason) && showCrash());
}

/** An embedded board fetches nothing until it is near the window. */
function comeNear() {
  return new Promise((resolve) => {
    const options = { rootMargin: "300px", scrollMargin: "300px" };
    new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && resolve(null), options).observe(root);
  });
}

async function load() {
  if (isEmbedded) await comeNear();
  // Asked for now, the wasm and the texts download at the same time as the program's script.
  for (const file of ["app_bg.wasm", `text/${root.lang}.txt`]) {
    document.head.append(element("link", { rel: "preload", as: "fetch", crossOrigin: "", href: folder + file }));
  }
  const program = await import(`${folder}app.js`);
  await program.default();
  return program.start();
}

async function keepOffline() {
  const offline = await import(`${folder}offline.js`);
  await offline.keep({ element });
}

async function start() {
  document.querySelector("#first .shell p")?.append(words[root.lang].loading);
  document.getElementById("first")?.classList.toggle("returning", Boolean(setting("begun")));
  watchForCrash();
  addEventListener("languagefailed", () => notify("no-language"));
  if (await load().catch(console.error)) {
    dispatchEvent(new Event("started"));
    // Without a service worker, as on plain HTTP, the game still plays online.
    if (!isEmbedded) setTimeout(() => navigator.serviceWorker && keepOffline().catch(console.warn), OFFLINE_DELAY_MS);
  } else {
    fail("unloaded", reloadButton("retry"));
  }
}

restoreSettings();
// After the page's other scripts, since a failure replaces all that they look for.
addEventListener("DOMContentLoaded", () => {
  if (location.protocol === "file:") fail("from-file");
  else if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) fail("no-wasm");
  else start();
});
