import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["test-results"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node, and hand functions to the page.
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["shell/*.js"], ignores: ["shell/service-worker.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["shell/service-worker.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.worker, RELEASE: "readonly", FILES: "readonly" } },
  },
  {
    files: ["worker/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.worker, wasm_bindgen: "readonly" } },
  },
];
