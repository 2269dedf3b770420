// The public hall under 1,000 bad events, all newer than its three real challenges: how long a
// visitor waits for those, and whether the page stalls meanwhile.

import { createHash, createHmac, randomBytes } from "node:crypto";
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { schnorr } from "@noble/curves/secp256k1.js";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/browser.mjs";
import { startRelay } from "../tests/support/relay.mjs";
import { DIST, serve } from "../tests/support/site.mjs";
import { reportLongTasks } from "./page/tools.mjs";

const [BAD, REAL, KIND] = [1000, 3, 34818];
/** What most relays give for one request. */
const PAGE = 500;

const hex = (/** @type {Uint8Array} */ bytes) => Buffer.from(bytes).toString("hex");
const derived = (/** @type {string} */ use) => createHmac("sha256", "the public hall").update(`siege-sow ${use}`).digest();
const TAG = hex(derived("tag").subarray(0, 16));
const now = Math.floor(Date.now() / 1000);

/** @param {string} rules */
const challenge = (rules) => `v=1&until=${now + 86_400}&for=anyone&rules=${rules}&side=second&host=${hex(randomBytes(32))}&room=${hex(randomBytes(16))}`;

/**
 * A card under a new key.
 * @param {string} text
 * @param {number} age in seconds
 */
function card(text, age, { cipherKey = derived("cipher"), isForged = false } = {}) {
  const { secretKey, publicKey } = schnorr.keygen();
  const [pubkey, nonce, tags] = [hex(publicKey), randomBytes(24), [["d", TAG]]];
  const content = Buffer.concat([nonce, xchacha20poly1305(cipherKey, nonce, Buffer.from(pubkey)).encrypt(Buffer.from(text))]).toString("base64");
  const id = createHash("sha256").update(JSON.stringify([0, pubkey, now - age, KIND, tags, content])).digest();
  const sig = hex(schnorr.sign(isForged ? randomBytes(32) : id, secretKey));
  return { id: hex(id), pubkey, created_at: now - age, kind: KIND, tags, content, sig };
}

/** @type {((age: number) => ReturnType<typeof card>)[]} Each has a true signature, so a relay takes it. */
const JUNK = [
  (age) => card(challenge("oware"), age, { cipherKey: randomBytes(32) }),
  (age) => card("Write to me", age),
  (age) => card(challenge("chess"), age),
  (age) => card(`${challenge("oware")}&${"x".repeat(5000)}`, age),
];
const FLOODS = {
  junk: (/** @type {number} */ index) => JUNK[index % JUNK.length](index >> 4),
  forged: (/** @type {number} */ index) => card(challenge("oware"), index >> 4, { isForged: true }),
};

const browser = await chromium.launch(launchOptions);
const relay = await startRelay();
const site = await serve(DIST, { dev: true }, [relay.url]);
try {
  for (const [name, make] of Object.entries(FLOODS)) {
    const real = Array.from({ length: REAL }, () => card(challenge("sowing"), 3600));
    const events = [...Array.from({ length: BAD }, (_, index) => make(index)), ...real];
    const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 360, height: 640 } });
    // No real relay passes a forgery on, so the stored events are added to its answers here.
    await page.routeWebSocket(/./, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((text) => {
        const [verb, subscription, filter] = JSON.parse(String(text));
        const stored = verb === "REQ" && filter.kinds.includes(KIND) ? events : [];
        const matching = stored.filter((event) => event.created_at <= (filter.until ?? now));
        for (const event of matching.slice(0, PAGE)) socket.send(JSON.stringify(["EVENT", subscription, event]));
        server.send(text);
      });
    });
    await page.goto(site.url);
    await page.waitForFunction(() => !document.getElementById("first"));
    const listed = page.locator("[data-online=accept]");
    await reportLongTasks(page, `${BAD} ${name} events, until the real challenges are listed`, async () => {
      await page.evaluate(() => (location.hash = "#/hall"));
      await listed.nth(REAL - 1).waitFor({ timeout: 300_000 });
    });
    const rows = await page.locator(".rows li").allTextContents();
    if (rows.length !== REAL || rows.some((row) => /Oware/.test(row))) throw new Error(`The hall lists ${rows}`);
    await page.close();
  }
} finally {
  await browser.close();
  site.close();
  await relay.stop();
}
