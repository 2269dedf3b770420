// Relays that misbehave as public ones do. Each stands in front of a real relay, on the loopback address.
import { once } from "node:events";
import { WebSocket, WebSocketServer } from "ws";

const SLOW_MS = 4000;

/** @typedef {(frame: any[], answer: (frame: unknown[]) => void) => boolean} Habit Returns whether it has dealt with a client's frame. */

/** @type {(reason: string) => Habit} */
const refuses = (reason) => ([verb, event], answer) => verb === "EVENT" && (answer(["OK", event.id, false, reason]), true);

/** @type {Record<string, Habit>} */
const HABITS = {
  deaf: ([verb]) => verb === "EVENT",
  slow: () => false,
  blocking: refuses("blocked: not a member"),
  limiting: refuses("rate-limited: slow down"),
};

/**
 * @param {string} habit `dead`, or one of those above
 * @param {string} behind the real relay's address
 */
export async function startBadRelay(habit, behind) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  server.on("connection", (client) => {
    const relay = new WebSocket(behind);
    const opened = once(relay, "open").catch(() => client.terminate());
    relay.on("message", (data) => setTimeout(() => client.send(String(data)), habit === "slow" ? SLOW_MS : 0).unref());
    client.on("message", async (data) => {
      await opened;
      if (!HABITS[habit](JSON.parse(String(data)), (frame) => client.send(JSON.stringify(frame)))) relay.send(String(data));
    });
    relay.on("error", () => client.terminate());
    client.on("close", () => relay.terminate());
  });
  const stop = () => {
    for (const client of server.clients) client.terminate();
    server.close();
  };
  if (habit === "dead") stop();
  return { url: `ws://127.0.0.1:${port}`, stop };
}
