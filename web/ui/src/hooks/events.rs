//! Browser events as Yew hooks.

use crate::prelude::*;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::browser::media_matches;

/// Listens on the window while the component lives, always with its latest handler.
#[hook]
pub fn use_window_event(name: &'static str, handler: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(handler);
    use_effect_with((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&window(), name, options, move |event| {
            let handler = latest.borrow().clone();
            handler.emit(event.clone());
        });
        || drop(listener)
    });
}

/// Calls `on_time` with `key` once `wait` milliseconds have passed. The timer starts anew whenever
/// the key changes, and `None` stops it.
#[hook]
pub fn use_timer(key: Option<u32>, wait: u32, on_time: Callback<u32>) {
    use_effect_with(key, move |key| {
        let timer = key.map(|key| Timeout::new(wait, move || on_time.emit(key)));
        || drop(timer)
    });
}

/// Otherwise the tab is hidden.
#[hook]
pub fn use_is_in_view() -> bool {
    let redraw = use_force_update();
    use_window_event("visibilitychange", Callback::from(move |_| redraw.force_update()));
    !gloo_utils::document().hidden()
}

#[hook]
pub fn use_media(query: &'static str) -> bool {
    let matches = use_state_eq(|| media_matches(query));
    let setter = matches.setter();
    use_window_event("resize", Callback::from(move |_| setter.set(media_matches(query))));
    *matches
}

/// The key that was pressed, unless it is part of a shortcut: those are the browser's, as Alt+Left is.
pub fn plain_key(event: &KeyboardEvent) -> Option<String> {
    (!(event.alt_key() || event.meta_key() || event.ctrl_key())).then(|| event.key())
}

/// Offers each plain key that the board has not used. `on_key` tells whether it took it.
#[hook]
pub fn use_keys(is_enabled: bool, on_key: Callback<String, bool>) {
    let listener = move |event: Event| {
        let Some(key) = event.dyn_ref().and_then(plain_key) else { return };
        let is_typing = event.target_dyn_into::<HtmlInputElement>().is_some();
        if is_enabled && !is_typing && !event.default_prevented() && on_key.emit(key) {
            event.prevent_default();
        }
    };
    use_window_event("keydown", listener.into());
}

/// The arrow keys, Home and End step through a game's moves, of which `ply` are shown.
#[hook]
pub fn use_stepping_keys(is_enabled: bool, ply: usize, on_seek: Callback<usize>) {
    let on_key = move |key: String| {
        on_seek.emit(match key.as_str() {
            "ArrowLeft" => ply.saturating_sub(1),
            "ArrowRight" => ply + 1,
            "Home" => 0,
            "End" => usize::MAX,
            _ => return false,
        });
        true
    };
    use_keys(is_enabled, on_key.into());
}
