//! The address bar.

use std::cell::RefCell;

use gloo_utils::{history, window};
use model::Time;
use model::route::Route;

thread_local! {
    /// The fragment of the screen that the page shows.
    static SHOWN: RefCell<String> = RefCell::default();
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Returns the fragment, and notes that its screen is now being drawn. Call it while drawing: any
/// sooner, and a late effect of the previous screen could still rewrite the new address.
pub fn arrive() -> String {
    SHOWN.set(fragment());
    fragment()
}

/// Rewrites the address in place, so that Back leaves the game instead of unwinding it.
/// The entry remembers when its game last changed.
pub fn show(route: &Route, updated: Time) {
    let address = route.to_string();
    SHOWN.with_borrow_mut(|shown| {
        // If they differ, the player has just navigated away and `hashchange` has not fired yet.
        if *shown == fragment() {
            // Safari refuses more than 100 of these in a burst; the next move writes it again.
            let _ = history().replace_state_with_url(&(updated as f64).into(), "", Some(&address));
            *shown = fragment();
        }
    });
}

/// The time given to [`show`], if this address is one that the page wrote and has come back to
/// by Back or a reload, rather than a link.
pub fn written_at() -> Option<Time> {
    history().state().ok()?.as_f64().map(|time| time as Time)
}

pub fn go(route: &Route) {
    follow(&route.to_string());
}

/// Goes to a link that the player gave, which may be damaged.
pub fn follow(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// Goes to another screen, in place of this one in the history.
pub fn go_instead(route: &Route) {
    let _ = window().location().replace(&absolute(route));
}

pub fn absolute(route: &Route) -> String {
    format!("{}{route}", site())
}

/// A whole address that opens in the language now on the screen.
pub fn in_this_language(route: &Route) -> String {
    site() + &route.in_language(super::language::current())
}

/// The page's address with no fragment.
pub fn site() -> String {
    let here = window().location().href().unwrap_or_default();
    here.split('#').next().unwrap_or_default().into()
}
