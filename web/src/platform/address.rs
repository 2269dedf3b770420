//! The address bar.

use gloo_utils::{history, window};
use wasm_bindgen::JsValue;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Rewrites the address in place, so that Back leaves the game instead of unwinding it.
pub fn show(fragment: &str) {
    // Safari refuses more than 100 of these in a burst; the next move writes it again.
    let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(fragment));
}

pub fn go(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// Goes to another screen, in place of this one in the history.
pub fn go_instead(fragment: &str) {
    let _ = window().location().replace(&absolute(fragment));
}

pub fn absolute(fragment: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{fragment}", here.split('#').next().unwrap_or_default())
}
