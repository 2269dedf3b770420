//! The address bar.

use std::cell::RefCell;

use gloo_utils::{history, window};
use model::Time;

thread_local! {
static SHOWN: RefCell<(u32, String)> = RefCell::default();
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// What follows the `?` in the fragment.
pub fn query() -> String {
    fragment().split_once('?').map(|(_, query)| query.to_owned()).unwrap_or_default()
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
/// The entry remembers when its game last changed.
pub fn show(address: &str, updated: Time) {
    SHOWN.with_borrow_mut(|(_, shown)| {
        // If they differ, the player has just navigated away and `hashchange` has not fired yet.
        if *shown == fragment() {
            // Safari refuses more than 100 of these in a burst; the next move writes it again.
            let _ = history().replace_state_with_url(&(updated as f64).into(), "", Some(address));
            *shown = fragment();
        }
    });
}

/// The time given to [`show`], if this address is one that the page wrote and has come back to
/// by Back or a reload, rather than a link.
pub fn written_at() -> Option<Time> {
    history().state().ok()?.as_f64().map(|time| time as Time)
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
