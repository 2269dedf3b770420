//! From the address to a screen.

use model::route::{self, BadAddress, PuzzleRoute, Route};
use ui::board::Materials;
use ui::browser::{address, language, new_id, settings};
use ui::damaged::{damaged_link, not_found};
use ui::hooks::use_window_event;
use ui::prelude::*;
use ui::refresh;
use ui::widgets::Shared;
use wasm_bindgen_futures::spawn_local;

use crate::hall::{HallAlerts, hall_screen};
use crate::screens::{
    about, analysis, editor, embed, games, home, learn, new_game, online, play, practice, print,
    progress, puzzles, rules,
};
use crate::services::appearance::use_appearance;
use crate::services::import::DroppedRecords;
use crate::services::mistakes::idle::IdleReview;
use crate::services::rooms::RoomAlerts;
use crate::services::today::use_today;

fn screen(route: Route) -> Html {
    match route {
        Route::Home => html! { <home::HomeScreen /> },
        Route::About => html! { <about::AboutScreen /> },
        Route::NewGame(variant) => new_game::setup_screen(variant),
        Route::NewWithFriend(variant) => new_game::friend_screen(variant),
        Route::ChooseSide => html! { <new_game::SideScreen /> },
        Route::Invite(link, side) => new_game::invite_screen(&link.session, side),
        Route::Play(link) => html! { <play::PlayScreen link={Shared(link)} /> },
        Route::Online(route) => html! { <online::OnlineScreen route={Shared(route.into())} /> },
        Route::Hall(route) => hall_screen(route),
        Route::Analysis(route) => html! { <analysis::AnalysisScreen route={Shared(route)} /> },
        Route::Editor(route) => html! { <editor::EditorScreen {route} /> },
        Route::Embed(link) => html! { <embed::EmbedScreen link={Shared(link)} /> },
        Route::Games(filter) => html! { <games::GamesScreen {filter} /> },
        Route::Courses => html! { <learn::CoursesScreen /> },
        Route::Lesson(variant, name) => learn::lesson_screen(variant, name.as_deref()),
        Route::ExampleGame(variant) => html! { <learn::ExampleScreen {variant} /> },
        Route::Puzzles(route) => html! { <puzzles::PuzzlesScreen {route} /> },
        Route::Practice => html! { <practice::PracticeScreen /> },
        Route::Progress => html! { <progress::ProgressScreen /> },
        Route::Rules(variant, back) => {
            html! { <rules::RulesScreen {variant} back={back.map(Shared)} /> }
        }
        Route::Print(variant, sheet) => html! { <print::PrintScreen {variant} {sheet} /> },
    }
}

/// Whether a screen only lists things, so that a review beside it slows nothing.
fn is_idle(route: &Route) -> bool {
    matches!(route, Route::Home | Route::Games(_) | Route::Courses | Route::Progress)
        || matches!(route, Route::Puzzles(PuzzleRoute::Overview | PuzzleRoute::Game(_)))
}

/// One arrival at an address. It reads the address once, since its screen may go on to rewrite it.
#[component]
fn Visit() -> Html {
    let route = use_memo((), |()| Route::parse(&address::arrive(), new_id()));
    let screen = use_memo((), |()| (*route).as_ref().ok().cloned().map(screen));
    let begins = matches!(*route, Ok(Route::Play(_) | Route::Online(_) | Route::Lesson(..)));
    let is_embedded = match &*route {
        Ok(route) => route.is_embedded(),
        Err(bad) => matches!(bad, BadAddress::DamagedEmbed(_)),
    };
    // An embed starts in its link's language, and stores nothing.
    let linked_language = route::language_in(&address::fragment()).filter(|_| !is_embedded);
    use_effect_with((), move |()| {
        gloo_utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        if begins {
            settings::BEGUN.turn(true);
        }
        if let Some(code) = linked_language {
            spawn_local(async move { language::follow_link(&code).await });
        }
    });
    html! {
        <>
            if !is_embedded {
                <DroppedRecords takes_paste={matches!(*route, Ok(Route::Home | Route::Games(_)))} />
                <RoomAlerts is_home={matches!(*route, Ok(Route::Home))} />
                <HallAlerts />
            }
            if (*route).as_ref().is_ok_and(is_idle) {
                <IdleReview />
            }
            {match &*route {
                Ok(_) => (*screen).clone().unwrap_or_default(),
                Err(BadAddress::UnknownScreen) => not_found(),
                Err(BadAddress::Damaged(damage)) => damaged_link(damage),
                Err(BadAddress::DamagedEmbed(damage)) => embed::damaged(damage),
            }}
        </>
    }
}

/// The whole page.
#[component]
pub fn App() -> Html {
    // A game rewrites its own address as it goes, so the same route can arrive twice. Each arrival
    // is counted, and gets a fresh screen.
    let arrivals = use_mut_ref(|| 0u32);
    let (count, redraw) = (*arrivals.borrow(), use_force_update());
    let on_arrival = move |_| {
        *arrivals.borrow_mut() += 1;
        redraw.force_update();
    };
    use_window_event("hashchange", on_arrival.into());
    // Another tab has changed a setting, or made progress.
    use_window_event("storage", Callback::from(|_| refresh::everything()));
    use_appearance();
    use_today();
    html! { <><Materials /><><Visit key={count} /></></> }
}
