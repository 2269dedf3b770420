// What shows until the program has started: Home as the build drew it, or the shape of a board.
// A tap on that Home is kept for the program. The build puts this script into index.html.

const root = document.documentElement;
const first = /** @type {HTMLElement} */ (document.getElementById("first"));
const home = /** @type {HTMLElement} */ (first.firstElementChild);
/** Links need no help: the program opens whatever address it finds. */
const CONTROLS = "main button, main select";

/** @type {{ index: number, value: string } | undefined} The last control used, by its place on Home. */
let used;
let hasStarted = false;

function subject() {
  const [, screen, rest] = /^#?\/?([a-z]*)(.*)/.exec(location.hash) ?? [];
  if (!screen) return "home";
  const hasBoard = /^(play|analyse|editor|embed|online|learn|puzzles)$/.test(screen);
  const game = /ringo|sowing|oware/.exec(rest)?.[0];
  return hasBoard && game ? (game === "ringo" ? "round" : "long") : "icon";
}

/** index.html holds the English Home, and the others are a small file each. */
async function translateHome() {
  const response = await fetch(`${root.dataset.release}/text/${root.lang}.html`);
  const html = await response.text();
  // Some hosts answer for a missing file with index.html.
  if (response.ok && !html.startsWith("<!")) Object.assign(home, { innerHTML: html, lang: root.lang });
  show();
}

function show() {
  if (subject() !== "home") home.remove();
  const hasHome = home.isConnected && home.lang === root.lang;
  first.dataset.shows = subject() === "home" && !hasHome ? "icon" : subject();
}

/** @param {Event} event */
function noteUse({ type, target }) {
  const control = /** @type {Element} */ (target).closest(type === "click" ? "button" : "select");
  if (!(control instanceof HTMLButtonElement || control instanceof HTMLSelectElement)) return;
  used = { index: [...first.querySelectorAll(CONTROLS)].indexOf(control), value: control.value };
  control.setAttribute("aria-busy", "true");
}

/** Gives way to the program, though never in the middle of a tap. */
function leave() {
  if (!hasStarted || !first.isConnected || first.classList.contains("pressed")) return;
  first.remove();
  const control = used && subject() === "home" && document.querySelectorAll(CONTROLS)[used.index];
  if (control instanceof HTMLSelectElement) {
    control.value = used?.value ?? "";
    control.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (control instanceof HTMLElement) {
    control.click();
  }
}

function release() {
  first.classList.remove("pressed");
  leave();
}

first.addEventListener("click", noteUse);
first.addEventListener("change", noteUse);
first.addEventListener("pointerdown", ({ target }) => first.classList.toggle("pressed", !(target instanceof HTMLSelectElement)));
// The click comes after the pointer is up.
for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => setTimeout(release));
addEventListener("hashchange", show);
addEventListener("started", () => {
  hasStarted = true;
  leave();
});
show();
if (subject() === "home" && first.dataset.shows !== "home") translateHome().catch(console.warn);

export {};
