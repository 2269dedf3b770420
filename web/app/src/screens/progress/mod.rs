//! `#/progress`: for each game played, the player's strength, the ladder, and what to work on.
//! `docs/progress.md` gives the method.

mod advice;
mod chart;
mod levels;
mod matches;
mod state;
mod strength;
#[cfg(test)]
mod tests;
mod view;

use model::library;
use ui::browser::database::IndexedDb;
use ui::hooks::use_window_event;
use ui::prelude::*;
use ui::refresh;
use wasm_bindgen_futures::spawn_local;

use self::state::History;

#[component]
pub fn ProgressScreen() -> Html {
    let history = use_state_eq(|| None);
    let setter = history.setter();
    let read = Callback::from(move |()| {
        let setter = setter.clone();
        spawn_local(async move {
            setter.set(Some(library::summaries(&IndexedDb).await.map(|games| History::of(&games))));
        });
    });
    // Another tab may have played meanwhile.
    use_window_event("focus", read.reform(drop));
    use_effect_with((), move |()| {
        read.emit(());
        // A file that is dropped here brings games.
        let subscription = refresh::subscribe(read);
        || drop(subscription)
    });
    view::screen(history.as_ref())
}
