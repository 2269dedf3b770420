// Starts a real relay on the loopback address: nostr-sdk's, or under `./dev rnostr` that one. `./dev` installs both.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { listen } from "./site.mjs";

const SCRIPT = fileURLToPath(new URL("../../relay/relay.py", import.meta.url));

async function freePort() {
  const { origin, close } = await listen(() => {});
  close();
  return new URL(origin).port;
}

/**
 * @param {string} port
 * @param {number} eventsAMinute
 */
function nostrSdk(port, eventsAMinute) {
  const python = process.env.RELAY_PYTHON;
  if (!python) throw new Error("RELAY_PYTHON is not set: run this through ./dev");
  const child = spawn(python, [SCRIPT, "--port", port, "--rate", String(eventsAMinute)], { stdio: ["ignore", "pipe", "inherit"] });
  return { child, readyLine: "listens" };
}

/** @param {string} port */
function rnostr(port) {
  const folder = mkdtempSync(join(tmpdir(), "rnostr-"));
  const config = join(folder, "rnostr.toml");
  writeFileSync(config, `[data]\npath = ${JSON.stringify(folder)}\n[network]\nhost = "127.0.0.1"\nport = ${port}\n`);
  const child = spawn("rnostr", ["relay", "-c", config], { env: { ...process.env, RUST_LOG: "info" }, stdio: ["ignore", "pipe", "inherit"] });
  child.once("exit", () => rmSync(folder, { recursive: true }));
  return { child, readyLine: "starting service" };
}

/** A relay that can be stopped, and started again with nothing in it. */
export async function startRelay(eventsAMinute = 6000) {
  const port = await freePort();
  /** @type {import("node:child_process").ChildProcess | undefined} */
  let running;
  const relay = {
    url: `ws://127.0.0.1:${port}`,
    async start() {
      const { child, readyLine } = process.env.RELAY === "rnostr" ? rnostr(port) : nostrSdk(port, eventsAMinute);
      running = child;
      await new Promise((listening, failed) => {
        child.stdout.on("data", (text) => String(text).includes(readyLine) && listening(null));
        child.once("exit", () => failed(new Error("The relay did not start")));
      });
    },
    async stop() {
      const child = running;
      running = undefined;
      if (child?.kill("SIGKILL")) await once(child, "exit");
    },
  };
  await relay.start();
  return relay;
}
