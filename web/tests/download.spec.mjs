import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { APP, FIRST_PICTURE, downloadsUntilReply, total } from "./support/download.mjs";
import { DIST } from "./support/site.mjs";
import { expect, test } from "./support/test.mjs";

// `./dev browser` skips the tests tagged @release, since it makes a debug build.
for (const [card, game] of ["ringo", "sowing", "oware"].entries()) {
  test(`what is fetched up to Pip's first reply in ${game} stays within its limits`, { tag: "@release" }, async ({ page, site }) => {
    const sizes = await downloadsUntilReply(page, site, card);
    const fetched = (kind) => sizes.flatMap(([name]) => (name.endsWith(kind) ? name.split("/").at(-1) : []));
    expect([fetched(".wasm"), fetched(".bin")]).toEqual([["app_bg.wasm", "engine_bg.wasm"], [`${game}.bin`]]);
    // These stop it from growing unnoticed. docs/contributing/performance.md has the targets.
    for (const [files, limit] of [[FIRST_PICTURE, 40_000], [APP, 920_000], [/./, 1_260_000]]) {
      expect(total(sizes, files), sizes.join("\n")).toBeLessThanOrEqual(limit);
    }
  });
}

test("every file but the pictures and the list of relays has a Brotli copy", { tag: "@release" }, () => {
  const files = readdirSync(DIST, { recursive: true }).filter((name) => /\.(?!br$|png$)\w+$/.test(name) && name !== "relays.json");
  expect(files).toContain("index.html");
  for (const file of files) {
    const path = join(DIST, file);
    expect(brotliDecompressSync(readFileSync(`${path}.br`)).equals(readFileSync(path)), file).toBe(true);
  }
});
