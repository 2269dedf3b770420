import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/browser.mjs";

export default defineConfig({
  testDir: "tests",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  // A service worker would answer in place of the network, from some moment in mid-test.
  use: { launchOptions, serviceWorkers: "block", viewport: { width: 900, height: 600 }, actionTimeout: 20_000 },
});
