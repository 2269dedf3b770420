// The page's side of the service worker: registers it, tells it which languages to keep, says
// when the game works offline, and offers a new release. Fetched once the page is playable.

/**
 * What start.js lends for showing the messages of shell.ftl.
 * @typedef {object} Shell
 * @property {(tag: string, properties: object, key?: string) => HTMLElement} element
 * @property {(key: string) => void} notify
 */

const TOLD_OFFLINE = "siege-sow.told-offline";
const root = document.documentElement;
const { release } = root.dataset;
const { serviceWorker } = navigator;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isDeclined = false;

/**
 * Adds the language, and level 9's book once it has been needed, to the optional parts that are
 * kept offline. The list is a cache, which a worker can read with no page open.
 */
async function noteChoices() {
  const chosen = await caches.open(`siege-sow-languages ${new URL(".", location.href)}`);
  await chosen.put(root.lang, new Response());
  if ("book" in root.dataset) await chosen.put("book", new Response());
}

/** Asks each service worker to fetch the files that it lacks, and to answer with the name of its release. */
function greet() {
  for (const worker of [registration?.waiting, registration?.active]) worker?.postMessage({ hello: release });
}

/** Only this tab reloads: the others keep their release, and its files, until they are asked too. */
function update() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => location.reload());
  waiting.postMessage({ takeOver: true });
}

/**
 * Says once in this browser that the game works offline. A hidden tab waits until it is seen.
 * @param {Shell} shell
 */
function tellOfflineReady({ notify }) {
  if (document.hidden || localStorage.getItem(TOLD_OFFLINE)) return;
  localStorage.setItem(TOLD_OFFLINE, "yes");
  notify("offline-ready");
}

/** @param {Shell} shell */
function offerUpdate({ element }) {
  document.getElementById("update")?.remove();
  if (isDeclined) return;
  const offer = element("aside", { id: "update", className: "toast" });
  const decline = () => {
    isDeclined = true;
    offer.remove();
  };
  offer.append(
    element("p", { role: "alert" }, "new-release"),
    element("button", { className: "quiet", onclick: decline }, "later"),
    element("button", { className: "primary", onclick: update }, "update"),
  );
  document.body.prepend(offer);
}

/**
 * @param {MessageEvent} answer
 * @param {Shell} shell
 */
function onAnswer({ source, data }, shell) {
  if (!registration || registration.installing) return;
  const { waiting, active } = registration;
  if (source !== (waiting ?? active)) return;
  if (data.release !== release) {
    if (waiting || active === serviceWorker.controller) offerUpdate(shell);
  } else if (waiting) {
    // A forced reload bypasses the active worker, so the page can already be of the waiting release.
    waiting.postMessage({ takeOver: true });
  } else if (active === serviceWorker.controller) {
    // A worker becomes active only after it has kept every file.
    tellOfflineReady(shell);
  }
}

/** Checks for a new release. This also retries a first installation that lost the network. */
async function lookForRelease() {
  await noteChoices();
  registration = await serviceWorker.register("sw.js");
  // Some browsers, and test tools, switch service workers off by answering with nothing.
  if (!registration) return;
  const watch = () => registration?.installing?.addEventListener("statechange", greet);
  registration.onupdatefound = watch;
  watch();
  greet();
  // Without a network the check fails, which is harmless.
  if (!registration.installing) await registration.update().catch(() => {});
}

/** @param {Shell} shell */
export async function keep(shell) {
  const lookAgain = () => document.hidden || lookForRelease().catch(console.warn);
  serviceWorker.onmessage = (answer) => onAnswer(answer, shell);
  serviceWorker.addEventListener("controllerchange", greet);
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", lookAgain);
  addEventListener("online", lookAgain);
  new MutationObserver(() => noteChoices().then(greet, console.warn)).observe(root, { attributeFilter: ["lang", "data-book"] });
  await lookForRelease();
}
