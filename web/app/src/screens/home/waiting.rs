//! The games that wait for the player: online ones with news for them, or else the latest.

use model::online::{News, RoomAction, Stage};
use model::route::Route;
use model::session::Session;
use ui::browser::library;
use ui::prelude::*;
use ui::summary::summary;
use ui::widgets::{Icon, icon_button};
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

/// What the player need not answer has a button beside it that says no.
fn room_card(room: &RoomView) -> Option<Html> {
    let action = match room.status.news {
        Some(news) => t!("online-news", news = news.to_string()),
        // A guest has no saved game yet, so nothing else leads back there.
        None if room.status.stage == Stage::Joining => t!("online-not-answered"),
        None => return None,
    };
    let refusal = match room.status.news {
        Some(News::Rematch) => Some((t!("online-decline"), RoomAction::Decline)),
        None => Some((t!("online-stop-waiting"), RoomAction::Withdraw)),
        Some(_) => None,
    };
    Some(html! {
        <div class={classes!("room-card", (room.status.stage == Stage::Withdrawn).then_some("withdrawn"))}>
            {card(&room.session, room.route(), action)}
            if let Some((label, action)) = refusal {
                {icon_button(Icon::Close, label, true, room.on(action))}
            }
        </div>
    })
}

#[hook]
pub fn use_waiting_games() -> Vec<Html> {
    let (latest, mut rooms) = (use_state(|| None), rooms::all());
    rooms.sort_by_key(|room| (room.status.news.is_none(), room.status.news));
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
