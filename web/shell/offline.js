// The page's side of the service worker: registers it, tells it which languages to keep, notes
// when the game works offline, and offers a new release. Fetched once the page is playable.

/**
 * What start.js lends for showing the messages of shell.ftl.
 * @typedef {object} Shell
 * @property {(tag: string, properties: object, key?: string) => HTMLElement} element
 */

const root = document.documentElement;
const { release } = root.dataset;
const { serviceWorker } = navigator;
const scope = new URL(".", location.href);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isDeclined = false;

/** Adds the language to those that are kept offline. The list is a cache, which a worker can read with no page open. */
async function noteLanguage() {
  const chosen = await caches.open(`siege-sow-languages ${scope}`);
  await chosen.put(root.lang, new Response());
}

/** Asks each service worker to fetch the files that it lacks, and to answer with the name of its release. */
function greet() {
  for (const worker of [registration?.waiting, registration?.active]) worker?.postMessage({ hello: release });
}

/**
 * Reloads this tab in a newer release. The others keep theirs, and its files, until they are asked too.
 *
 * The browser starts a new worker only once the old one is idle, which can take minutes. So the old
 * one is given the new page to serve: it finds any release's files in that release's cache.
 * @param {string} newer the release's name
 */
async function update(newer) {
  const prefix = `siege-sow ${scope} `;
  const page = await caches.match("index.html", { cacheName: prefix + newer });
  for (const name of (await caches.keys()).filter((name) => name.startsWith(prefix))) {
    if (page) await (await caches.open(name)).put("index.html", page.clone());
  }
  location.reload();
}

/**
 * @param {string} newer the release's name
 * @param {Shell} shell
 */
function offerUpdate(newer, { element }) {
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
    element("button", { className: "primary", onclick: () => update(newer) }, "update"),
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
    if (waiting || active === serviceWorker.controller) offerUpdate(data.release, shell);
  } else if (waiting) {
    // The page is already of the waiting release, after Update or a forced reload.
    waiting.postMessage({ takeOver: true });
  } else if (active === serviceWorker.controller) {
    // A worker becomes active only after it has kept every file. Home's styles then show a line that says so.
    root.dataset.offline = "ready";
  }
}

/** Checks for a new release. This also retries a first installation that lost the network. */
async function lookForRelease() {
  await noteLanguage();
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
  new MutationObserver(() => noteLanguage().then(greet, console.warn)).observe(root, { attributeFilter: ["lang"] });
  await lookForRelease();
}
