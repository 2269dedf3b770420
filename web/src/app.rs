//! From the address to a screen.

use yew::prelude::*;

use crate::board::Materials;
use crate::model::route::Route;
use crate::platform::address;
use crate::platform::hooks::use_window_event;
use crate::screens::{
    GamesScreen, HomeScreen, Importer, NotFound, PlayScreen, RulesScreen, SetupScreen,
};

#[component]
pub fn App() -> Html {
    let visit = use_state(address::arrive);
    let setter = visit.setter();
    let arrive = Callback::from(move |()| setter.set(address::arrive()));
    use_window_event("hashchange", arrive.reform(|_| ()));
    use_effect_with(visit.0, |_| gloo_utils::window().scroll_to_with_x_and_y(0.0, 0.0));

    // A game rewrites its own address as it goes, so the same route can arrive twice: each
    // arrival gets a fresh screen.
    let (count, route) = (visit.0, Route::parse(&visit.1));
    let takes_paste = matches!(route, Route::Home | Route::Games);
    let screen = match route {
        Route::Home => html! { <HomeScreen key={count} /> },
        Route::Setup(variant) => html! { <SetupScreen key={count} {variant} /> },
        Route::Rules(variant) => html! { <RulesScreen key={count} {variant} /> },
        Route::Games => html! { <GamesScreen key={count} /> },
        Route::Play(query) => html! { <PlayScreen key={count} {query} /> },
        Route::Unknown => html! { <NotFound /> },
    };
    html! {
        <>
            <Materials />
            <Importer {takes_paste} on_saved={arrive}>{screen}</Importer>
        </>
    }
}
