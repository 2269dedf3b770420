// Serves the release build on the loopback address, under a sub-path as a static host might.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const SUB_PATH = "/some/where";
export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

/** @returns {Promise<{ url: string, close: () => void }>} */
export async function serve(folder = DIST) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${SUB_PATH}/`, close: () => server.close().closeAllConnections() };
}
