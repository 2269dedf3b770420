// A static host that a test can deploy to and switch off, and a second release to deploy.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sirv from "sirv";
import { DIST, listRelays, listen, releaseIn } from "./site.mjs";

/** Writes into `folder` a release that differs from dist/ in that it calls Learn "Study". */
export function nextRelease(folder) {
  const [old, next] = [releaseIn(), "release-next"];
  const texts = `${next}/text/en.txt`;
  const edit = (file, from, to) => writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replaceAll(from, to));
  const hashOf = (file) => createHash("sha256").update(readFileSync(join(folder, file))).digest("hex");
  cpSync(DIST, folder, { recursive: true, filter: (path) => !path.endsWith(".br") });
  renameSync(join(folder, old), join(folder, next));
  const oldHash = hashOf(texts);
  edit(texts, "home-learn\t\tLearn", "home-learn\t\tStudy");
  edit("sw.js", oldHash, hashOf(texts));
  const pages = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith("index.html"));
  for (const file of [...pages, "sw.js"]) edit(file, old, next);
  return folder;
}

export async function startHost() {
  const [sites, held] = [new Map(), new Map()];
  const host = {
    isUp: true,
    requests: [],
    /** Called with each request's path, before it is answered. */
    onRequest: () => {},
    /** Leaves the next request for this file unanswered. Once it has come, gives the way to drop it. */
    hold: (file) => new Promise((arrived) => held.set(file, (request) => arrived(() => request.destroy()))),
    /** As some hosts do, this answers for a missing file with the page. */
    deploy(path, folder, headers = { "Cache-Control": "no-store" }) {
      const setHeaders = (response) => Object.entries(headers).forEach(([name, value]) => response.setHeader(name, value));
      sites.set(path, sirv(folder, { dev: true, single: true, ignores: false, setHeaders }));
      return origin + path;
    },
  };
  const { origin, close } = await listen((request, response) => {
    if (!host.isUp) return request.destroy();
    host.requests.push(request.url);
    host.onRequest(request.url);
    const file = [...held.keys()].find((name) => request.url.endsWith(name));
    if (file) return held.get(file)(request);
    const path = [...sites.keys()].findLast((start) => request.url.startsWith(start));
    if (!path) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    if (!listRelays(request, response)) sites.get(path)(request, response);
  });
  return Object.assign(host, { close });
}
