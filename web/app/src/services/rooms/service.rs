//! All rooms and relays, and the loop that moves them on. Every input goes through [`update`].

use std::cell::RefCell;
use std::collections::BTreeSet;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use model::online::RelayId;
use model::{Moment, Time};
use ui::browser::relays::{self, Relays};
use ui::browser::{moment, storage};
use wasm_bindgen_futures::spawn_local;

use super::nostr::Frame;
use super::relay::Relay;
use super::room::Room;
use super::stored;

/// How often clocks, retries and beacons are looked at while a room is connected.
const TICK_MS: u32 = 500;
/// After so long without a tick the device has slept, and anything may have been missed.
const SLEEP: Time = 5_000;

#[derive(Default)]
pub struct Service {
    pub rooms: Vec<Room>,
    /// The id of the room whose board is shown.
    pub on_screen: Option<String>,
    relays: Vec<Relay>,
    next_relay: RelayId,
    /// The site's `relays.json`, which is fetched once a room needs it.
    listed: Option<Relays>,
    is_fetching: bool,
    /// A room has been added or removed since the page was drawn.
    has_changed: bool,
    ticker: Option<Interval>,
    last_update: Time,
    listeners: Vec<EventListener>,
}

thread_local! {
    static SERVICE: RefCell<Service> = RefCell::new(Service::from_storage());
}

pub fn read<T>(look: impl FnOnce(&Service) -> T) -> T {
    SERVICE.with_borrow(look)
}

/// Makes a change, then stores and sends what follows from it, and shows that.
pub fn update<T>(change: impl FnOnce(&mut Service) -> T) -> T {
    let (result, has_changed) = SERVICE.with_borrow_mut(|service| {
        let moment = moment();
        if moment.now > std::mem::replace(&mut service.last_update, moment.now) + SLEEP {
            service.wake();
        }
        (change(service), service.advance(moment))
    });
    if has_changed {
        ui::refresh::everything();
    }
    result
}

/// Connects the rooms that need it, and from then on follows the browser's events.
pub fn start() {
    let on = |name, handle: fn(&mut Service)| {
        EventListener::new(&gloo_utils::window(), name, move |_| update(handle))
    };
    update(|service| {
        if service.listeners.is_empty() {
            service.listeners = vec![
                on("storage", Service::read_storage),
                on("online", Service::wake),
                on("offline", Service::hang_up),
                on("visibilitychange", |_| ()),
                EventListener::new(&gloo_utils::window(), "pagehide", |_| leave_page()),
            ];
        }
    });
}

/// Tells the friend that the player has gone. The browser may bring the page back as it is.
fn leave_page() {
    let shown = update(|service| service.on_screen.take());
    SERVICE.with_borrow_mut(|service| service.on_screen = shown);
}

impl Service {
    fn from_storage() -> Service {
        let mut service = Service::default();
        if ui::browser::IS_BROWSER {
            stored::clear_expired(moment().now);
            service.read_storage();
        }
        service
    }

    pub fn room(&self, id: &str) -> Option<&Room> {
        self.rooms.iter().find(|room| room.id() == id)
    }

    pub fn room_mut(&mut self, id: &str) -> Option<&mut Room> {
        self.rooms.iter_mut().find(|room| room.id() == id)
    }

    pub fn add(&mut self, room: Room, listed: Relays) {
        self.listed = Some(listed);
        self.remove(room.id());
        self.restore(room);
    }

    /// Adds a room, unless the player has entered it again meanwhile.
    pub fn restore(&mut self, mut room: Room) {
        if self.room(room.id()).is_none() {
            room.store();
            self.rooms.push(room);
            self.has_changed = true;
        }
    }

    /// Returns the room as it was stored.
    pub fn remove(&mut self, id: &str) -> Option<String> {
        self.rooms.retain(|room| room.id() != id);
        self.has_changed = true;
        let text = storage::get(&stored::key_of(id));
        storage::remove(&stored::key_of(id));
        text
    }

    /// Takes in the rooms that another tab has added, changed or removed.
    fn read_storage(&mut self) {
        self.rooms.retain_mut(Room::read_storage);
        for (id, text) in stored::all() {
            if self.room(&id).is_none() {
                self.rooms.extend(Room::from_text(&text, moment()));
            }
        }
        self.has_changed = true;
    }

    fn wake(&mut self) {
        for relay in &mut self.relays {
            relay.start_over();
            self.rooms.iter_mut().for_each(|room| room.relay_lost(relay.id));
        }
    }

    fn hang_up(&mut self) {
        let ids: Vec<_> = self.relays.iter().map(|relay| relay.id).collect();
        ids.into_iter().for_each(|id| self.relay_closed(id));
    }

    /// A relay's socket has closed.
    pub fn relay_closed(&mut self, id: RelayId) {
        self.relays.iter_mut().filter(|relay| relay.id == id).for_each(Relay::fail);
        self.rooms.iter_mut().for_each(|room| room.relay_lost(id));
    }

    pub fn hear(&mut self, id: RelayId, frame: Option<Frame>) {
        let Some(relay) = self.relays.iter_mut().find(|relay| relay.id == id) else { return };
        let Some(frame) = relay.hear(frame) else { return };
        for room in &mut self.rooms {
            let is_subscribed = relay.carries(room.tag());
            match &frame {
                Frame::Event(_, event) if is_subscribed && event.room() == Some(room.tag()) => {
                    room.receive(id, event)
                }
                Frame::CaughtUp(_) if is_subscribed => room.client.relay_ready(id),
                Frame::Closed(_) => room.relay_lost(id),
                Frame::Accepted(event) => room.note_accepted(id, event),
                Frame::Refused { event, is_date_doubted: true } => room.note_date_refused(event),
                _ => {}
            }
        }
    }

    /// Returns whether anything has changed that a screen may show.
    fn advance(&mut self, moment: Moment) -> bool {
        let lag = self.listed.as_ref().map_or(0.0, |listed| listed.clock_lag);
        for room in &mut self.rooms {
            let is_on_screen = self.on_screen.as_deref() == Some(room.id());
            let send = |id, frame: &str| {
                self.relays
                    .iter_mut()
                    .filter(|relay| relay.id == id)
                    .for_each(|relay| relay.ask(frame))
            };
            self.has_changed |= room.advance(is_on_screen, lag, moment, send);
        }
        self.connect(moment.steady);
        std::mem::take(&mut self.has_changed)
    }

    /// Keeps one socket and one subscription at each relay that an active room uses, and no others.
    fn connect(&mut self, now: Time) {
        if !self.rooms.iter().any(|room| room.is_active) {
            self.ticker = None;
        } else if self.ticker.is_none() {
            self.ticker = Some(Interval::new(TICK_MS, || update(|_| ())));
        }
        let Some(listed) = &self.listed else { return self.fetch_relays() };
        let active = self.rooms.iter().filter(|room| room.is_active);
        let urls: BTreeSet<_> = active.flat_map(|room| room.relay_urls(listed)).cloned().collect();
        for url in &urls {
            if self.relays.iter().all(|relay| relay.url != *url) {
                self.next_relay += 1;
                self.relays.push(Relay::new(self.next_relay, url.clone()));
            }
        }
        for relay in &mut self.relays {
            let uses = |room: &&Room| room.relay_urls(listed).any(|url| *url == relay.url);
            let rooms =
                self.rooms.iter().filter(uses).filter_map(|room| room.filter(relay.id, now));
            let filters = rooms.collect();
            if !urls.contains(&relay.url) || relay.maintain(filters, now) {
                self.rooms.iter_mut().for_each(|room| room.relay_lost(relay.id));
            }
        }
        self.relays.retain(|relay| urls.contains(&relay.url));
    }

    fn fetch_relays(&mut self) {
        if self.ticker.is_some() && !std::mem::replace(&mut self.is_fetching, true) {
            spawn_local(async {
                let listed = relays::fetch().await;
                update(|service| service.listed = Some(listed));
            });
        }
    }
}
