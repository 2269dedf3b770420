import load from "./bindings.js";

export { Game, readRecords } from "./bindings.js";

const wasm = new URL("./bindings_bg.wasm", import.meta.url);
// Node cannot fetch a file. An `import` of its module would trouble browsers' bundlers.
const files = wasm.protocol === "file:" && globalThis.process?.getBuiltinModule?.("node:fs");
await load({ module_or_path: files ? files.readFileSync(wasm) : wasm });
