// Keeps one release for use offline. The build writes RELEASE and FILES above this, as sw.js.
// Pages of older releases talk to it too, so its messages and cache names must stay as they are.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;
const { scope } = registration;
/** Caches belong to the origin, where another copy of the site may live under another path. */
const CACHE_PREFIX = `siege-sow ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;
const PAGE = "index.html";
const IS_LOCAL = /^(127\.|\[::1\]$)|(^|\.)localhost$/.test(location.hostname);

/** @param {string} url */
function pathOf(url) {
  return url.startsWith(scope) ? url.slice(scope.length).split(/[?#]/)[0].replace(/(?<=^|\/)$/, PAGE) : "";
}

async function cacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/**
 * If `trunk serve` sent this response, removes this worker and its caches, and returns true.
 * @param {Response} response
 */
async function uninstallIfTrunk(response) {
  if (!response.headers.has("Trunk-Serve")) return false;
  // Not awaited: unregistering waits for any installation, and this may be part of one.
  registration.unregister();
  await Promise.all((await cacheNames()).map((name) => caches.delete(name)));
  return true;
}

/**
 * @param {string} path
 * @param {ArrayBuffer} body
 */
async function isOurs(path, body) {
  // Some hosts add to the pages that they serve.
  if (path.endsWith(PAGE)) return new TextDecoder().decode(body).includes(RELEASE);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === FILES[path];
}

/**
 * The browser's HTTP cache saves a second download of what the page has fetched, but may be stale.
 * @param {string} path
 */
async function download(path) {
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(path, { cache, priority: "low" });
    if (await uninstallIfTrunk(response)) throw new Error("Nothing is kept offline under trunk serve");
    const body = await response.arrayBuffer();
    // A new response, because one that was redirected may not answer a navigation.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    if (response.ok && (await isOurs(path, body))) return new Response(body, { headers });
  }
  throw new Error(`The host does not have ${path} as it is in ${RELEASE}`);
}

/** Fetches whatever the cache lacks, leaving out the languages that were never chosen. */
async function fill() {
  const chosen = await (await caches.open(`siege-sow-languages ${scope}`)).keys();
  const languages = chosen.map(({ url }) => pathOf(url));
  const isWanted = (/** @type {string} */ path) => {
    // Such as `release-…/text/it.txt` and `it/ringo/index.html`.
    const language = path.match(/(?<=\/text\/)\w+(?=\.)|^\w\w(?=\/)/)?.[0];
    return !language || languages.includes(language);
  };
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ path) => (await cache.match(path)) ?? cache.put(path, await download(path));
  // The page first: it tells whether the host has this release at all.
  await keep(PAGE);
  await Promise.all(Object.keys(FILES).filter(isWanted).map(keep));
}

let filling = Promise.resolve();

/** Runs `fill` after any earlier run has ended, so that nothing is fetched twice. */
function fillInTurn() {
  return (filling = filling.then(fill, fill));
}

/** If any file fails, the installation does, and the release before it stays. */
async function install() {
  // A host may go back to an earlier release, whose cache Update has given a later page.
  await (await caches.open(CACHE)).delete(PAGE);
  await fillInTurn();
}

/** Deletes the other releases' caches, unless another tab or a newer worker may need them. Call it only for a page of this release. */
async function dropOtherReleases() {
  const others = (await cacheNames()).filter((name) => name !== CACHE);
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (registration.installing || registration.waiting || tabs.filter(({ url }) => pathOf(url) === PAGE).length > 1) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} path
 * @param {string} release
 */
async function answer(request, path, release) {
  if (path === PAGE && IS_LOCAL) {
    const live = await fetch(request.url, { cache: "no-store", signal: AbortSignal.timeout(2000) }).catch(() => null);
    if (live && (await uninstallIfTrunk(live))) return fetch(request);
  }
  const kept = await caches.match(path, { cacheName: CACHE_PREFIX + release }).catch(() => null);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  const { hello, takeOver } = event.data;
  if (takeOver) event.waitUntil(worker.skipWaiting());
  if (!hello) return;
  event.source?.postMessage({ release: RELEASE });
  // A language that cannot be fetched now is tried again at the next greeting.
  event.waitUntil(Promise.allSettled([fillInTurn(), hello === RELEASE && dropOtherReleases()]));
});

/**
 * Shows an online game in a tab that is open, or else in a new one.
 * @param {string} url
 */
async function show(url) {
  const tab = (await worker.clients.matchAll({ type: "window" })).find((each) => pathOf(each.url) === PAGE);
  await (tab ? (await tab.focus()).navigate(url) : worker.clients.openWindow(url));
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  const release = Object.hasOwn(FILES, path) ? RELEASE : path.match(/^release-\w+(?=\/)/)?.[0];
  if (release && event.request.method === "GET") event.respondWith(answer(event.request, path, release));
});
