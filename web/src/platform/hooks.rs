//! Browser events as Yew hooks.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::window;
use yew::prelude::*;

use super::media_matches;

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

#[hook]
pub fn use_media(query: &'static str) -> bool {
    let matches = use_state_eq(|| media_matches(query));
    let setter = matches.setter();
    use_window_event("resize", Callback::from(move |_| setter.set(media_matches(query))));
    *matches
}
