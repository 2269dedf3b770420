// Installs the npm tarball as its users would, into an empty project outside the checkout.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { test as base } from "@playwright/test";

const PACKAGES = fileURLToPath(new URL("../../../packages", import.meta.url));

class Project {
  folder = mkdtempSync(join(tmpdir(), "siege-sow-"));
  installed = join(this.folder, "node_modules/siege-sow");

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
  }

  readInstalled(name) {
    return readFileSync(join(this.installed, name), "utf8");
  }

  /** The README's example in a language. */
  example(language) {
    return this.readInstalled("README.md").split("```" + language)[1].split("```")[0];
  }

  run(program, ...args) {
    try {
      return execFileSync(program, args, { cwd: this.folder, encoding: "utf8" });
    } catch (cause) {
      // tsc reports on standard output, which the error leaves out.
      throw new Error(`${cause.message}\n${cause.stdout}`, { cause });
    }
  }
}

export const test = base.extend({
  project: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const project = new Project();
      const tarball = readdirSync(PACKAGES).find((name) => name.endsWith(".tgz"));
      project.write("package.json", "{}");
      project.run("npm", "install", "--offline", "--no-audit", "--no-fund", join(PACKAGES, tarball));
      await use(project);
      rmSync(project.folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  library: async ({ project }, use) => use(await import(pathToFileURL(join(project.installed, "index.js")).href)),
});
