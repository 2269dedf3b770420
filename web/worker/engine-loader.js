// Trunk's own loader leaves a failed wasm download as an unhandled rejection, which the page never
// hears of. `reportError` turns it into the worker's `error` event.
importScripts("./engine.js");
wasm_bindgen({ module_or_path: "./engine_bg.wasm" }).catch(reportError);
