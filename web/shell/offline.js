// The page's side of the service worker: registers it, tells it which languages to keep, and
// offers a new release. Fetched once the page is playable.

/** @typedef {(tag: string, properties: object, key?: string) => HTMLElement} MakeElement */

const root = document.documentElement;
const { release } = root.dataset;
const { serviceWorker } = navigator;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isDeclined = false;

/** Written where every release's worker reads it, even one that installs with no page open. */
async function noteLanguage() {
  const languages = await caches.open(`siege-sow-languages ${new URL(".", location.href)}`);
  await languages.put(root.lang, new Response());
}

/** Each worker fetches what it lacks, and answers with its release. */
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

/** @param {MakeElement} element */
function offerUpdate(element) {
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
 * @param {MakeElement} element
 */
function onAnswer({ source, data }, element) {
  if (!registration || registration.installing) return;
  const { waiting, active } = registration;
  if (source !== (waiting ?? active)) return;
  // A forced reload passes the worker by, and can leave the page ahead of it.
  if (data.release === release) waiting?.postMessage({ takeOver: true });
  else if (waiting || active === serviceWorker.controller) offerUpdate(element);
}

/** Also takes up a first installation that the network cut short. */
async function lookForRelease() {
  await noteLanguage();
  registration = await serviceWorker.register("sw.js");
  // Some browsers, and test tools, switch service workers off by answering with nothing.
  if (!registration) return;
  const watch = () => registration?.installing?.addEventListener("statechange", greet);
  registration.onupdatefound = watch;
  watch();
  greet();
  // Offline, this fails as it should.
  if (!registration.installing) await registration.update().catch(() => {});
}

/** @param {MakeElement} element */
export async function keep(element) {
  const lookAgain = () => document.hidden || lookForRelease().catch(console.warn);
  serviceWorker.onmessage = (answer) => onAnswer(answer, element);
  serviceWorker.addEventListener("controllerchange", greet);
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", lookAgain);
  addEventListener("online", lookAgain);
  new MutationObserver(() => noteLanguage().then(greet, console.warn)).observe(root, { attributeFilter: ["lang"] });
  await lookForRelease();
}
