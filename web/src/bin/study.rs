//! Analysis, lessons, puzzles and sheets to print: a module that the page imports.

use wasm_bindgen::prelude::*;

/// Shows the screen that the address names, and tells whether its texts could be fetched.
#[wasm_bindgen]
pub async fn open() -> bool {
    siege_sow_web::open_study().await
}

/// Takes the screen away.
#[wasm_bindgen]
pub fn close() {
    siege_sow_web::close_study();
}

fn main() {}
