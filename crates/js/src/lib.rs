//! The npm package `siege-sow`. The doc comments of what it exports become its TypeScript
//! documentation, and `types.d.ts` describes the plain objects.

mod game;
mod input;
mod outcome;
mod records;
mod search;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// A value, or the exception to throw.
type Result<T> = std::result::Result<T, JsValue>;

/// The exception for input that is of the right type, and that the rules refuse.
fn refusal(message: impl std::fmt::Display) -> JsValue {
    js_sys::Error::new(&message.to_string()).into()
}

fn spell<T: ToString>(moves: impl IntoIterator<Item = T>) -> Vec<String> {
    moves.into_iter().map(|mv| mv.to_string()).collect()
}
