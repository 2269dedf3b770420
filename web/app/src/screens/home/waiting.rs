//! The games that wait for the player: online ones in which it is their turn, or else the latest.

use model::route::Route;
use model::seats::Seat;
use model::session::Session;
use ui::browser::library;
use ui::hooks::use_window_event;
use ui::prelude::*;
use ui::summary::summary;
use ui::widgets::Icon;
use wasm_bindgen_futures::spawn_local;

fn is_own_turn(session: &Session) -> bool {
    session.seats.contains(&Seat::Online)
        && session.seat_to_move() == Seat::Person
        && session.outcome().is_none()
}

pub fn card(session: &Session) -> Html {
    let action = if is_own_turn(session) { "status-your-move" } else { "home-continue" };
    html! {
        <a class="saved continue" href={Route::saved(session).to_string()}>
            {summary(session, &[])}
            <strong>{t!(action)}{Icon::Next.html()}</strong>
        </a>
    }
}

#[hook]
pub fn use_waiting_games() -> UseStateHandle<Vec<Session>> {
    let games = use_state(Vec::new);
    let set_games = games.setter();
    let look = Callback::from(move |()| {
        let set_games = set_games.clone();
        spawn_local(async move {
            let mut games = library::open_online().await;

            games.retain(is_own_turn);
            if games.is_empty() {
                games.extend(library::to_continue().await);
            }
            set_games.set(games);
        });
    });
    use_window_event(library::ONLINE_NEWS, look.reform(drop));
    use_effect_with((), move |()| look.emit(()));

    games
}
