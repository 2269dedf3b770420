//! Beside Home, and with no screen: keeps the saved online games up to date.

use std::rc::Rc;

use model::online::room_of;
use ui::browser::{library, relays};
use ui::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::alerts::{is_own_move, use_alerts};
use crate::services::rooms::store::{self, Ticket};
use crate::services::rooms::{News, Room};

/// Relays allow some twenty subscriptions on a socket. The games that changed last are followed.
const MAX_ROOMS: usize = 16;

#[component]
pub fn Background() -> Html {
    let (rooms, news) = (use_mut_ref(Vec::new), use_mut_ref(Vec::<Option<News>>::new));
    let (redraw, latest) = (use_force_update(), news.clone());
    let rooms = Rc::downgrade(&rooms);
    use_effect_with((), move |()| {
        spawn_local(async move {
            let (games, relays) = (library::open_online().await, relays::fetch().await);
            let tickets = games.iter().rev().filter_map(|game| store::ticket(room_of(&game.id)));
            let enter = |(index, ticket): (usize, Ticket)| {
                let (latest, redraw) = (latest.clone(), redraw.clone());
                latest.borrow_mut().push(None);
                let on_news = move |news| {
                    latest.borrow_mut()[index] = Some(news);
                    redraw.force_update();
                };
                Room::enter(ticket, &relays, false, on_news.into())
            };
            if let Some(rooms) = rooms.upgrade() {
                rooms.replace(tickets.take(MAX_ROOMS).enumerate().map(enter).collect());
            }
        });
    });
    let news: Vec<_> = news.borrow().iter().flatten().cloned().collect();
    use_alerts(news.iter().find(|news| is_own_move(news)).or(news.first()));
    Html::default()
}
