/** Defined by the `engine.js` that wasm-bindgen writes. */
declare const wasm_bindgen: { initSync(options: { module: BufferSource }): unknown };
