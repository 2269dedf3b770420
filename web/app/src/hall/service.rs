//! The halls that this tab takes part in, and the loop that moves them on.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use model::hall::{Attention, Destination, HallAction, Place};
use model::online::RelayId;
use model::route::Route;
use ui::browser::address;
use ui::prelude::Callback;
use wasm_bindgen_futures::spawn_local;

use super::membership::{Membership, Seen};
use super::{device, origin, route, storage};
use crate::services::rooms::{self, Heard};

const TICK_MS: u32 = 500;

#[derive(Default)]
struct Service {
    /// By their ids.
    halls: BTreeMap<String, Membership>,
    ticker: Option<Interval>,
    is_checking: bool,
    on_page_hide: Option<EventListener>,
}

thread_local! {
    static SERVICE: RefCell<Service> = RefCell::default();
}

pub fn seen(place: &Place) -> Option<Seen> {
    SERVICE.with_borrow(|service| Some(service.halls.get(&place.id())?.seen.clone()))
}

/// The halls that are not on screen.
pub fn elsewhere() -> Vec<(Place, Seen)> {
    SERVICE.with_borrow(|service| {
        let halls = service.halls.values().filter(|it| it.attention == Attention::Elsewhere);
        halls.map(|it| (it.hall.place().clone(), it.seen.clone())).collect()
    })
}

/// Says how a hall is on screen, and enters it if this tab has not yet.
pub fn attend(place: &Place, attention: Attention) {
    update(|service| match attention {
        Attention::Elsewhere => service.with(&place.id(), |it| it.attend(place.clone(), attention)),
        _ => service.enter(place).attend(place.clone(), attention),
    });
}

pub fn act(place: &Place, action: &HallAction) {
    update(|service| service.with(&place.id(), |membership| membership.act(action)));
}

/// Deletes the member's key. Their games stay in the others' tables.
pub fn forget(place: &Place) {
    act(place, &HallAction::Cancel);
    update(|service| {
        service.with(&place.id(), Membership::part);
        service.halls.remove(&place.id());
        storage::forget(&place.id());
    });
}

/// Moves the halls on after their rooms may have changed. The first call takes up those that have
/// rooms, or a card to deliver.
pub fn follow_rooms() {
    let is_first = SERVICE.with_borrow_mut(|service| {
        let part = |_: &_| {
            SERVICE.with_borrow_mut(|all| all.halls.values_mut().for_each(Membership::part))
        };
        let is_first = service.on_page_hide.is_none();
        service
            .on_page_hide
            .get_or_insert_with(|| EventListener::new(&gloo_utils::window(), "pagehide", part));
        is_first
    });
    if is_first {
        spawn_local(resume());
    }
    update(|_| ());
}

async fn resume() {
    let rooms = rooms::all();
    let with_rooms: BTreeSet<_> =
        rooms.iter().filter_map(|room| Some(origin(&room.invitation)?.hall)).collect();
    let stored = storage::all().into_iter().filter_map(|it| Some((it.place()?, it.is_sent)));
    let busy: Vec<_> =
        stored.filter(|(place, is_sent)| !is_sent || with_rooms.contains(&place.id())).collect();
    if !busy.is_empty() {
        // The site's clock must be known before anything is dated.
        let has_public_hall = rooms::listed().await.has_public_hall;
        let open = busy.iter().filter(|(place, _)| has_public_hall || !place.is_public());
        update(|service| open.for_each(|(place, _)| _ = service.enter(place)));
    }
}

/// Makes a change, then stores and sends what follows from it, and shows that.
fn update(change: impl FnOnce(&mut Service)) {
    let (has_changed, route) = SERVICE.with_borrow_mut(|service| {
        service.read_storage();
        change(service);
        service.advance()
    });
    route.iter().for_each(address::go);
    if has_changed {
        ui::refresh::everything();
    }
}

/// Events only join a queue here, since they may come by the thousand.
fn hear(hall: &str, relay: RelayId, heard: Heard) {
    SERVICE.with_borrow_mut(|service| {
        service.with(hall, |membership| membership.hear(relay, heard));
        if !std::mem::replace(&mut service.is_checking, true) {
            Timeout::new(0, check_events).forget();
        }
    });
}

fn check_events() {
    let has_more = SERVICE.with_borrow_mut(|service| {
        service.is_checking = service.halls.values_mut().any(Membership::check_events);
        service.is_checking
    });
    if has_more {
        Timeout::new(0, check_events).forget();
    } else {
        update(|_| ());
    }
}

impl Service {
    fn enter(&mut self, place: &Place) -> &mut Membership {
        self.halls.entry(place.id()).or_insert_with(|| Membership::load(place.clone()))
    }

    fn with(&mut self, hall: &str, change: impl FnOnce(&mut Membership)) {
        self.halls.get_mut(hall).map(change);
    }

    /// Another tab may have left a hall, or entered it anew with another key.
    fn read_storage(&mut self) {
        self.halls.retain(|_, membership| {
            let (place, attention) = (membership.hall.place().clone(), membership.attention);
            let is_current = membership.read_storage();
            if !is_current && attention != Attention::Elsewhere {
                *membership = Membership::load(place.clone());
                membership.attend(place, attention);
            }
            is_current || attention != Attention::Elsewhere
        });
    }

    /// Returns whether a screen must be drawn again, and where the player is to go.
    fn advance(&mut self) -> (bool, Option<Route>) {
        let (mut has_changed, mut onward) = (false, None);
        for (id, membership) in &mut self.halls {
            membership.advance(|| {
                let id = id.clone();
                Callback::from(move |(relay, heard)| hear(&id, relay, heard))
            });
            onward = match membership.hall.take_destination() {
                Some(Destination::Room(id)) => device::room(&id).map(|room| room.route()),
                Some(Destination::Hall) => Some(route(membership.hall.place())),
                None => onward,
            };
            let seen = membership.look();
            has_changed |= match membership.attention {
                Attention::Elsewhere => seen.view.challenger() != membership.seen.view.challenger(),
                Attention::Shown | Attention::Used => seen != membership.seen,
            };
            membership.seen = seen;
        }
        if !self.halls.values().any(Membership::is_connected) {
            self.ticker = None;
        } else if self.ticker.is_none() {
            self.ticker = Some(Interval::new(TICK_MS, || update(|_| ())));
        }
        (has_changed, onward)
    }
}
