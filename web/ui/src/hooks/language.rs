//! A change of language redraws each screen in place, so that nothing on it is lost.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::use_window_event;
use crate::browser::announce;
use crate::browser::language::{self, CHOSEN_EVENT, Program};

/// The window event on which components draw themselves in a new language.
pub const LANGUAGE_LOADED: &str = "languageloaded";

/// For a program's root: fetches the program's texts when a language is chosen.
#[hook]
pub fn use_language_loader(program: Program) {
    let load = move || async move {
        language::load(program).await;
        announce(LANGUAGE_LOADED);
    };
    use_window_event(CHOSEN_EVENT, Callback::from(move |_| spawn_local(load())));
    use_language();
}

/// Draws the component again when the language changes. Every component that calls `t!` needs it.
#[hook]
pub fn use_language() {
    let redraw = use_force_update();
    use_window_event(LANGUAGE_LOADED, Callback::from(move |_| redraw.force_update()));
}
