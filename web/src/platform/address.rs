//! The address bar.

use std::cell::RefCell;

use gloo_utils::{history, window};
use wasm_bindgen::JsValue;

thread_local! {
static SHOWN: RefCell<(u32, String)> = RefCell::default();
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Notes that the page now shows what the address names. Returns a count of these arrivals, and
/// the fragment.
pub fn arrive() -> (u32, String) {
    SHOWN.with_borrow_mut(|shown| {
        *shown = (shown.0 + 1, fragment());
        shown.clone()
    })
}

/// Rewrites the address in place, so that Back leaves the game instead of unwinding it.
pub fn show(address: &str) {
    SHOWN.with_borrow_mut(|(_, shown)| {
        // Otherwise the player is on their way elsewhere, and `hashchange` has yet to say so.
        if *shown == fragment() {
            // Safari refuses more than 100 of these in a burst; the next move writes it again.
            let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(address));
            *shown = fragment();
        }
    });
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
