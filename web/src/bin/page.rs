//! The program that plays, which `web/shell/start.js` loads.

use wasm_bindgen::prelude::*;

/// Shows the page, and tells whether its texts could be fetched.
#[wasm_bindgen]
pub async fn start() -> bool {
    siege_sow_web::start().await
}

fn main() {}
