// A static host that a test can deploy to and switch off, and a second release to deploy.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { DIST, listen, releaseIn } from "./site.mjs";

const HOOK = fileURLToPath(new URL("../../shell/release.sh", import.meta.url));

/** Builds into `folder` the release that differs from dist/ in that it calls Learn "Study". */
export function nextRelease(folder) {
  const old = releaseIn();
  const edit = (file, from, to) => writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replaceAll(from, to));
  cpSync(DIST, folder, { recursive: true });
  for (const name of readdirSync(join(folder, old))) renameSync(join(folder, old, name), join(folder, name));
  rmSync(join(folder, old), { recursive: true });
  edit("index.html", old, "__RELEASE__");
  edit("text/en/screens.ftl", "home-learn = Learn", "home-learn = Study");
  execFileSync("sh", [HOOK], { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  return folder;
}

export async function startHost() {
  const sites = new Map();
  const host = {
    isUp: true,
    requests: [],
    /** Called with each request's path, before it is answered. */
    onRequest: () => {},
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
    const path = [...sites.keys()].findLast((start) => request.url.startsWith(start));
    if (!path) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    sites.get(path)(request, response);
  });
  return Object.assign(host, { close });
}
