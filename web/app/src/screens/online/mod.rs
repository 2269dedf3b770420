//! From an address to a room, and from a room to its screen.

mod alerts;
mod background;
mod entrance;
mod game;
mod join;
mod menu;
mod status;
mod waiting;

use std::rc::Rc;

pub use background::Background;
pub use entrance::Entrance;
use model::link::Link;
use model::online::{Act, Place};
use model::route::{OnlineRoute, Route};
use ui::browser::address;
use ui::browser::relays::Relays;
use ui::hooks::use_timer;
use ui::prelude::*;
use ui::widgets::{Icon, Shared, button, trouble};
use wasm_bindgen_futures::spawn_local;

use crate::services::rooms::store::Ticket;
use crate::services::rooms::{News, Room};

/// A connection often comes back within this time, and is not worth a warning before.
const OUTAGE_MS: u32 = 4000;

/// A room and its latest news, as its screens get them.
#[derive(Clone)]
pub struct Live {
    room: Rc<Room>,
    news: Rc<News>,
    /// No relay has answered for some time.
    is_cut_off: bool,
}

impl PartialEq for Live {
    fn eq(&self, other: &Live) -> bool {
        Rc::ptr_eq(&self.news, &other.news) && self.is_cut_off == other.is_cut_off
    }
}

#[derive(PartialEq, Properties)]
pub struct LiveProps {
    live: Live,
}

impl Live {
    fn act<Event>(&self, act: Act) -> Callback<Event> {
        let room = Rc::downgrade(&self.room);
        Callback::from(move |_| room.upgrade().iter().for_each(|room| room.act(&act)))
    }

    /// The address of the room, which anyone may be given.
    fn route(&self, key: Option<String>) -> Route {
        Route::Online(OnlineRoute::Invitation(self.room.ticket.invitation.clone().into(), key))
    }

    fn go_on_by_link(&self) -> Callback<MouseEvent> {
        let room = self.room.clone();
        Callback::from(move |_| {
            let room = room.clone();
            spawn_local(async move {
                address::go_instead(&Route::play(Link::to(&room.go_on_by_link().await)))
            });
        })
    }

    /// The banner for whatever keeps the game from going on. `by_link` is the way around it.
    fn trouble(&self, by_link: Callback<MouseEvent>) -> Html {
        let News { view, session, cannot_save, .. } = &*self.news;
        let can_leave =
            matches!(view.place, Place::Playing | Place::Inviting) && session.outcome().is_none();
        let by_link = can_leave.then(|| button(Icon::Link, t!("online-by-link"), by_link));
        let reload = Callback::from(|_| drop(gloo_utils::window().location().reload()));
        html! {
            if view.is_friend_newer {
                {trouble(t!("online-newer"), button(Icon::Turn, t!("online-reload"), reload))}
            } else if self.is_cut_off {
                {trouble(t!("online-cut-off"), by_link.unwrap_or_default())}
            } else if *cannot_save {
                {trouble(t!("online-unsaved"), Html::default())}
            }
        }
    }
}

#[derive(PartialEq, Properties)]
struct RoomProps {
    ticket: Shared<Ticket>,
    relays: Relays,
}

#[component]
fn RoomScreen(props: &RoomProps) -> Html {
    let news = use_state(|| None::<Rc<News>>);
    let setter = news.setter();
    let room = use_memo((), |()| {
        let on_news = Callback::from(move |news| setter.set(Some(Rc::new(news))));
        Room::enter(Ticket::clone(&props.ticket), &props.relays, true, on_news)
    });
    let is_connected = news.as_ref().is_some_and(|news| news.view.is_connected);
    let is_cut_off = use_state_eq(|| false);
    let setter = is_cut_off.setter();
    use_timer(
        Some(is_connected.into()),
        if is_connected { 0 } else { OUTAGE_MS },
        Callback::from(move |_| setter.set(!is_connected)),
    );
    alerts::use_alerts(news.as_deref());

    let Some(news) = (*news).clone() else { return Html::default() };
    if let Some(session) = &news.by_link {
        address::go_instead(&Route::play(Link::to(session)));
    }
    let live = Live { room: Rc::clone(&room), news, is_cut_off: *is_cut_off };
    match live.news.view.place {
        Place::Inviting | Place::Asking => html! { <waiting::Waiting {live} /> },
        Place::Playing | Place::Watching => html! { <game::GameScreen {live} /> },
    }
}
