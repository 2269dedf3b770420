//! The games that wait for the player: online ones with news for them, or else the latest.

use model::online::Stage;
use model::route::Route;
use model::session::Session;
use ui::browser::library;
use ui::prelude::*;
use ui::summary::summary;
use ui::widgets::Icon;
use wasm_bindgen_futures::spawn_local;

use crate::services::rooms::{self, RoomView};

fn card(session: &Session, route: Route, action: String) -> Html {
    html! {
        <a class="saved continue" href={route.to_string()}>
            {summary(session, &[])}
            <strong>{action}{Icon::Next.html()}</strong>
        </a>
    }
}

fn room_card(room: &RoomView) -> Option<Html> {
    let action = match &room.status {
        status if status.is_own_move => t!("status-your-move"),
        status if status.is_end_unseen => t!("online-ended"),
        // A guest has no saved game yet, so nothing else leads back there.
        status if status.stage == Stage::Joining => t!("home-continue"),
        _ => return None,
    };
    Some(card(&room.session, room.route(), action))
}

#[hook]
pub fn use_waiting_games() -> Vec<Html> {
    let (latest, rooms) = (use_state(|| None), rooms::all());
    let set_latest = latest.setter();
    use_effect_with(rooms.iter().map(|room| room.session.clone()).collect::<Vec<_>>(), move |_| {
        spawn_local(async move { set_latest.set(library::to_continue().await) })
    });
    let mut cards: Vec<_> = rooms.iter().filter_map(room_card).collect();
    if let Some(session) = latest.as_ref().filter(|_| cards.is_empty()) {
        cards.push(card(session, Route::saved(session), t!("home-continue")));
    }
    cards
}
