//! `#/online?…`: creating a room, joining one, and waiting for the other player. Once there is a
//! game, it is on the play screen.

mod join;
mod lobby;

use std::rc::Rc;

use join::Join;
use lobby::Lobby;
use model::id::GameId;
use model::link::{Damaged, Fault, Link};
use model::online::{Invitation, Stage};
use model::route::{OnlineRoute, Route};
use model::session::Session;
use ui::browser::{address, library, relays, settings};
use ui::damaged::{damaged_link, not_found};
use ui::prelude::*;
use ui::widgets::{Shared, page};
use wasm_bindgen_futures::spawn_local;

use crate::services::rooms::{self, SeatKey};

/// What an address leads to.
enum Destination {
    /// The room of this invitation, which this device has entered.
    Room(Rc<Invitation>),
    /// The visitor has yet to agree. They may have brought the key of a seat. With the site's relays.
    Join(Rc<Invitation>, Option<SeatKey>, Vec<String>),
    /// A saved game that needs no room.
    Game(Route),
    /// A saved game whose seat this browser does not hold, as after an import.
    SeatElsewhere(Route),
    Damaged(Fault),
    NoRelays,
    Unknown,
}

async fn saved_game(id: &GameId) -> Option<Session> {
    library::find(id).await.ok().flatten()
}

async fn resume(id: &GameId) -> Destination {
    match (saved_game(id).await, rooms::of_game(id)) {
        (Some(saved), _) if !saved.features().online || saved.outcome().is_some() => {
            Destination::Game(Route::play(Link::to(&saved)))
        }
        (_, Some(room)) => Destination::Room(room.invitation.0),
        (Some(mut saved), None) => {
            saved.go_on_by_link();
            Destination::SeatElsewhere(Route::play(Link::to(&saved)))
        }
        (None, None) => Destination::Unknown,
    }
}

async fn visit(invitation: Rc<Invitation>, key: Option<String>) -> Destination {
    let key = match key.map(|value| SeatKey::parse(&value).ok_or(value)).transpose() {
        Ok(key) => key,
        Err(value) => return Destination::Damaged(Fault::Field { name: "key", value }),
    };
    let id = &invitation.opening.id;
    let (saved, room) = (saved_game(id).await, rooms::of_game(id));
    let is_host = |saved: &Session| saved.own_side() == invitation.opening.own_side();
    match (saved, room) {
        (Some(saved), _) if saved.features().link_to_send => {
            return Destination::Game(Route::play(Link::to(&saved)));
        }
        _ if key.is_some() => {}
        (_, Some(room)) if room.status.stage != Stage::Left => {
            return Destination::Room(invitation);
        }
        // The host has the game here, as after an import, and must not become their own guest.
        (Some(saved), None) if is_host(&saved) => return resume(id).await,
        _ => {}
    }
    let relays = relays::fetch().await;
    if relays.urls.is_empty() {
        Destination::NoRelays
    } else if key.is_some() && invitation.relays.iter().all(|url| relays.urls.contains(url)) {
        rooms::join(&invitation, key, "");
        Destination::Room(invitation)
    } else {
        Destination::Join(invitation, key, relays.urls)
    }
}

async fn destination(route: &OnlineRoute) -> Destination {
    match route {
        OnlineRoute::Saved(id) => resume(id).await,
        OnlineRoute::Invitation(invitation, key) => visit(invitation.clone(), key.clone()).await,
        OnlineRoute::New(link) => match relays::fetch().await {
            relays if relays.urls.is_empty() => Destination::NoRelays,
            relays => {
                let name = settings::OWN_NAME.get();
                Destination::Room(rooms::create(link.session.clone(), &name, &relays))
            }
        },
    }
}

fn leave_for(route: &Route) -> Html {
    address::go_instead(route);
    Html::default()
}

#[derive(PartialEq, Properties)]
pub struct OnlineProps {
    pub route: Shared<OnlineRoute>,
}

#[component]
pub fn OnlineScreen(props: &OnlineProps) -> Html {
    let found = use_state(|| None);
    let (setter, route) = (found.setter(), props.route.clone());
    use_effect_with((), move |()| {
        spawn_local(async move {
            let found = destination(&route).await;
            // A reload must not create another room, and a seat's key must leave the address bar.
            if let Destination::Room(invitation) | Destination::Join(invitation, ..) = &found {
                address::show(&Route::Online(OnlineRoute::Invitation(invitation.clone(), None)), 0);
            }
            setter.set(Some(found));
        });
    });
    let Some(destination) = &*found else {
        return html! { <p class="loading" role="status">{t!("page-loading")}</p> };
    };
    let home =
        html! { <a class="button" href={Route::Home.to_string()}>{t!("page-choose-game")}</a> };
    match destination {
        Destination::Room(invitation) => match rooms::of_game(&invitation.opening.id) {
            Some(room) if room.has_board() => leave_for(&room.route()),
            Some(room) if room.status.stage != Stage::Left => html! { <Lobby {room} /> },
            _ => leave_for(&Route::Home),
        },
        Destination::Join(invitation, key, listed) => {
            let (setter, listed) = (found.setter(), listed.clone());
            let is_host = key.as_ref().is_some_and(|key| key.public() == invitation.host);
            let (invited, key) = (invitation.clone(), key.clone());
            let on_join = Callback::from(move |()| {
                // Strangers can read a hall's game, so it is not given the player's own name.
                let name = invited.hall.is_empty().then(|| settings::OWN_NAME.get());
                rooms::join(&invited, key.clone(), &name.unwrap_or_default());
                setter.set(Some(Destination::Room(invited.clone())));
            });
            html! { <Join invitation={Shared(invitation.clone())} {listed} {is_host} {on_join} /> }
        }
        Destination::Game(route) => leave_for(route),
        Destination::SeatElsewhere(by_link) => {
            let content = html! {
                <>
                    <p>{t!("online-elsewhere-note")}</p>
                    <a class="button" href={by_link.to_string()}>{t!("online-by-link")}</a>
                    {home}
                </>
            };
            page("message", t!("online-elsewhere"), content)
        }
        Destination::Damaged(fault) => {
            damaged_link(&Damaged { fault: fault.clone(), salvage: None })
        }
        Destination::NoRelays => {
            let content = html! { <><p role="alert">{t!("setup-no-relays")}</p>{home}</> };
            page("message", t!("setup-online"), content)
        }
        Destination::Unknown => not_found(),
    }
}
