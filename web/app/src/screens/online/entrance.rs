//! `#/online?…`: which room an address means, and whether this device has a seat there.

use std::rc::Rc;

use model::id::GameId;
use model::link::{Damaged, Fault, Link};
use model::online::{Invitation, room_of};
use model::route::{OnlineRoute, Route};
use model::session::Session;
use ui::browser::relays::{self, Relays};
use ui::browser::{address, library, settings};
use ui::damaged::{damaged_link, not_found};
use ui::prelude::*;
use ui::widgets::{Shared, page};
use wasm_bindgen_futures::spawn_local;

use super::RoomScreen;
use super::join::Join;
use crate::services::rooms::store::{self, Ticket};
use crate::services::rooms::wire::{SeatKey, random_bytes};

enum Door {
    In(Rc<Ticket>),
    /// The visitor has yet to agree. They may have brought the key of a seat.
    Invited(Rc<Invitation>, Option<SeatKey>),
    /// A saved game whose seat this browser does not hold, as after an import.
    SeatElsewhere(Box<Session>),
    Damaged(Fault),
    NoRelays,
    Unknown,
    /// The address is being replaced by another screen's.
    Leaving,
}

fn create(mut wanted: Session, relays: &Relays) -> Door {
    wanted.names[wanted.home_side().index()] = settings::OWN_NAME.get();
    let (key, secret) = (SeatKey::random(), hex::encode(random_bytes::<16>()));
    let invitation = Invitation::new(&wanted, key.public(), secret, &relays.urls);
    store::forget_idle_rooms();
    Door::In(Rc::new(Ticket { invitation, key }))
}

async fn resume(id: GameId) -> Door {
    let saved = library::find(&id).await.ok().flatten();
    let ticket = store::ticket(room_of(&id));
    let is_current = library::open_online().await.iter().any(|open| open.id == id);
    match (saved, ticket) {
        (Some(saved), _)
            if !saved.features().online || saved.outcome().is_some() && !is_current =>
        {
            address::go_instead(&Route::play(Link::to(&saved)));
            Door::Leaving
        }
        (_, Some(ticket)) => Door::In(Rc::new(ticket)),
        (Some(saved), None) => Door::SeatElsewhere(Box::new(saved)),
        (None, None) => Door::Unknown,
    }
}

fn visit(invitation: Invitation, key: Option<String>, relays: &Relays) -> Door {
    let key = match key.map(|value| SeatKey::parse(&value).ok_or(value)).transpose() {
        Ok(key) => key,
        Err(value) => return Door::Damaged(Fault::Field { name: "key", value }),
    };
    // A key must not take the place of a seat that this device is playing from.
    let has_met = |ticket: &Ticket| store::memory(ticket).is_some_and(|memory| memory.has_met());
    let held = store::ticket(invitation.room()).filter(|ticket| key.is_none() || has_met(ticket));
    let has_strange_relay = invitation.relays.iter().any(|url| !relays.urls.contains(url));
    match (held, key) {
        (Some(ticket), _) => Door::In(Rc::new(ticket)),
        (None, Some(key)) if !has_strange_relay => Door::In(Rc::new(Ticket { invitation, key })),
        (None, key) => Door::Invited(Rc::new(invitation), key),
    }
}

async fn find_door(route: &OnlineRoute, relays: &Relays) -> Door {
    let door = match route {
        OnlineRoute::Saved(id) => resume(id.clone()).await,
        OnlineRoute::New(link) => create(link.session.clone(), relays),
        OnlineRoute::Invitation(invitation, key) => {
            visit(Invitation::clone(invitation), key.clone(), relays)
        }
    };
    let invitation = match &door {
        Door::In(ticket) => &ticket.invitation,
        Door::Invited(invitation, _) => invitation,
        _ => return door,
    };
    // A game in progress can still be shown, and go on by link.
    if relays.urls.is_empty() && store::ticket(invitation.room()).is_none() {
        return Door::NoRelays;
    }
    // This also takes a seat's key out of the address bar.
    address::show(&Route::Online(OnlineRoute::Invitation(invitation.clone().into(), None)), 0);
    door
}

#[derive(PartialEq, Properties)]
pub struct EntranceProps {
    pub route: Shared<OnlineRoute>,
}

#[component]
pub fn Entrance(props: &EntranceProps) -> Html {
    let found = use_state(|| None);
    let (setter, route) = (found.setter(), props.route.clone());
    use_effect_with((), move |()| {
        spawn_local(async move {
            let relays = relays::fetch().await;
            setter.set(Some((find_door(&route, &relays).await, relays)));
        });
    });
    let Some((door, relays)) = &*found else {
        return html! { <p class="loading" role="status">{t!("page-loading")}</p> };
    };
    let relays = relays.clone();
    let home =
        html! { <a class="button" href={Route::Home.to_string()}>{t!("page-choose-game")}</a> };
    match door {
        Door::In(ticket) => html! { <RoomScreen ticket={Shared(ticket.clone())} {relays} /> },
        Door::Invited(invitation, key) => {
            let listed = relays.urls.clone();
            let (setter, invited, key) = (found.setter(), invitation.clone(), key.clone());
            let on_join = Callback::from(move |()| {
                let invitation = Invitation::clone(&invited);
                // Another tab may have joined meanwhile.
                let held = || store::ticket(invitation.room()).map(|ticket| ticket.key);
                let key = key.clone().or_else(held).unwrap_or_else(SeatKey::random);
                setter.set(Some((Door::In(Rc::new(Ticket { invitation, key })), relays.clone())));
            });
            html! { <Join invitation={Shared(invitation.clone())} {listed} {on_join} /> }
        }
        Door::SeatElsewhere(saved) => {
            let mut by_link = Session::clone(saved);
            by_link.go_on_by_link();
            let content = html! {
                <>
                    <p>{t!("online-elsewhere-note")}</p>
                    <a class="button" href={Route::play(Link::to(&by_link)).to_string()}>{t!("online-by-link")}</a>
                    {home}
                </>
            };
            page("message", t!("online-elsewhere"), content)
        }
        Door::Damaged(fault) => damaged_link(&Damaged { fault: fault.clone(), salvage: None }),
        Door::NoRelays => page(
            "message",
            t!("setup-online"),
            html! { <><p role="alert">{t!("setup-no-relays")}</p>{home}</> },
        ),
        Door::Unknown => not_found(),
        Door::Leaving => Html::default(),
    }
}
