// The page downloads the engine's wasm, so that it can tell a slow download from one that hangs, and
// sends it as the first message. The engine then takes over `onmessage`.
importScripts("./engine.js");
onmessage = ({ data }) => wasm_bindgen.initSync({ module: data });
