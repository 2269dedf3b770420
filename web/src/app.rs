//! From the address to a screen.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::board::Materials;
use crate::model::route::{Route, StudyRoute};
use crate::platform::hooks::use_window_event;
use crate::platform::language::Program;
use crate::platform::{address, language, preferences, settings};
use crate::screens::{
    GamesScreen, HomeScreen, Importer, NotFound, PlayScreen, SetupScreen, StudyDoor,
};

/// Shows the page, once its texts have come. Returns whether they could be fetched.
pub async fn start() -> bool {
    preferences::restore();
    let has_texts = language::load_any(Program::Page).await;
    if let Some(root) = gloo_utils::document().get_element_by_id("page").filter(|_| has_texts) {
        yew::Renderer::<App>::with_root(root).render();
    }
    has_texts
}

#[component]
fn App() -> Html {
    let visit = use_state(address::arrive);
    let setter = visit.setter();
    let arrive = Callback::from(move |()| setter.set(address::arrive()));
    let redraw = arrive.clone();
    let on_language = Callback::from(move |_| {
        let redraw = redraw.clone();
        spawn_local(async move {
            language::load(Program::Page).await;
            redraw.emit(());
        });
    });
    use_window_event(language::CHOSEN_EVENT, on_language);
    use_window_event("hashchange", arrive.reform(|_| ()));
    use_effect_with(visit.0, |_| gloo_utils::window().scroll_to_with_x_and_y(0.0, 0.0));

    // A game rewrites its own address as it goes, so the same route can arrive twice: each
    // arrival gets a fresh screen.
    let (count, route) = (visit.0, Route::parse(&visit.1));
    let begins = matches!(route, Route::Play(_) | Route::Study(StudyRoute::Learn(_)));
    use_effect_with(begins, |&begins| {
        if begins {
            settings::note_begun();
        }
    });
    let takes_paste = matches!(route, Route::Home | Route::Games);
    let screen = match route {
        Route::Home => html! { <HomeScreen key={count} /> },
        Route::Setup(variant) => html! { <SetupScreen key={count} {variant} /> },
        Route::Games => html! { <GamesScreen key={count} /> },
        Route::Play(query) => html! { <PlayScreen key={count} {query} /> },
        Route::Study(_) => html! { <StudyDoor visit={count} /> },
        Route::Unknown => html! { <NotFound /> },
    };
    html! {
        <>
            <Materials />
            <Importer {takes_paste} on_saved={arrive}>{screen}</Importer>
        </>
    }
}
