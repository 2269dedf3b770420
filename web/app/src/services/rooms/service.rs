//! All rooms, feeds and relays, and the loop that moves them on. Every input goes through [`update`].

use std::cell::RefCell;
use std::collections::BTreeSet;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use model::online::RelayId;
use model::online::relay::{Answer, Refusal, Topic};
use model::{Moment, Time};
use ui::browser::relays::{self, Relays};
use ui::browser::{moment, settings, sound, steady_now, storage};
use wasm_bindgen_futures::spawn_local;

use super::connection::Connection;
use super::feed::{FeedState, Heard};
use super::nostr::Frame;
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
    pub feeds: Vec<FeedState>,
    connections: Vec<Connection>,
    /// The latest number given to a connection or a feed.
    last_number: u32,
    /// The site's `relays.json`, which is fetched once a room needs it.
    pub listed: Option<Relays>,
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

/// Makes a change from which nothing follows at once.
pub fn edit<T>(change: impl FnOnce(&mut Service) -> T) -> T {
    SERVICE.with_borrow_mut(change)
}

pub fn hear(relay: RelayId, frame: Frame) {
    if edit(|service| service.hear(relay, frame)) {
        update(|_| ());
    }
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
                EventListener::new(&gloo_utils::window(), "click", |_| prepare_chime()),
                EventListener::new(&gloo_utils::window(), "pagehide", |_| leave_page()),
            ];
        }
    });
}

/// The chime comes with no tap of its own, so each tap prepares for it.
fn prepare_chime() {
    if read(|service| service.ticker.is_some()) && settings::SOUND.is_on() {
        sound::wake();
    }
}

/// Tells the friend that the player has gone. The browser may bring the page back as it is.
fn leave_page() {
    let shown = update(|service| service.on_screen.take());
    edit(|service| service.on_screen = shown);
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

    pub fn connection(&mut self, id: RelayId) -> Option<&mut Connection> {
        self.connections.iter_mut().find(|connection| connection.id == id)
    }

    pub fn new_number(&mut self) -> u32 {
        self.last_number += 1;
        self.last_number
    }

    pub fn add(&mut self, room: Room) {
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

    pub fn remove(&mut self, id: &str) {
        self.rooms.retain(|room| room.id() != id);
        self.has_changed = true;
        storage::remove(&stored::key_of(id));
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
        self.connections.iter_mut().for_each(|connection| connection.relay.start_over());
        self.has_changed = true;
    }

    fn hang_up(&mut self) {
        for connection in &mut self.connections {
            connection.relay.hear(&Answer::Closed, steady_now());
        }
        self.has_changed = true;
    }

    /// Returns whether anything may follow from it. A feed's events are its owner's affair.
    fn hear(&mut self, id: RelayId, Frame(answer, event): Frame) -> bool {
        let Some(index) = self.connections.iter().position(|each| each.id == id) else {
            return false;
        };
        let (relay, now) = (&mut self.connections[index].relay, steady_now());
        match (relay.hear(&answer, now), event, answer) {
            (Some(Topic::Feed(feed)), event, _) => {
                let Some(owner) = self.feeds.iter_mut().find(|each| each.owns(id, feed)) else {
                    return false;
                };
                if let Some(event) = event {
                    owner.tell(id, Heard::Event(event));
                    return false;
                }
                owner.note_caught_up(id, feed);
            }
            (Some(Topic::Rooms), Some(event), _) => {
                let room = self.rooms.iter_mut().find(|room| event.room() == Some(room.tag()));
                let is_wanted =
                    |room: &&mut Room| relay.standing(Topic::Rooms, room.tag()).serial.is_some();
                let Some(room) = room.filter(is_wanted) else { return false };
                if !room.receive(id, &event) {
                    relay.note_useless(room.tag(), now);
                }
            }
            (None, Some(_), _) => return false,
            (.., Answer::Accepted(event)) => {
                self.rooms.iter_mut().for_each(|room| _ = room.note_accepted(id, &event));
                self.feeds.iter().for_each(|feed| feed.tell(id, Heard::Accepted(event.clone())));
            }
            (.., Answer::Refused(event, Refusal::Invalid)) => {
                self.rooms.iter_mut().for_each(|room| room.note_date_refused(&event));
            }
            _ => {}
        }
        true
    }

    /// Returns whether anything has changed that a screen may show.
    fn advance(&mut self, moment: Moment) -> bool {
        let lag = self.listed.as_ref().map_or(0.0, |listed| listed.clock_lag);
        for room in &mut self.rooms {
            let is_on_screen = self.on_screen.as_deref() == Some(room.id());
            self.has_changed |= room.advance(is_on_screen, lag, moment, &mut self.connections);
        }
        self.connect(moment.steady);
        for feed in &mut self.feeds {
            self.has_changed |= feed.follow(&self.connections, moment.steady);
        }
        std::mem::take(&mut self.has_changed)
    }

    /// Keeps one socket at each relay that an active room or a feed uses, and no others.
    fn connect(&mut self, now: Time) {
        if self.feeds.is_empty() && !self.rooms.iter().any(|room| room.is_active) {
            self.ticker = None;
        } else if self.ticker.is_none() {
            self.ticker = Some(Interval::new(TICK_MS, || update(|_| ())));
        }
        let Some(listed) = self.listed.as_ref().map(|listed| listed.urls.clone()) else {
            return self.fetch_relays();
        };
        let active = || self.rooms.iter().filter(|room| room.is_active);
        let named = active().flat_map(|room| &room.client.invitation().relays);
        let urls: BTreeSet<_> =
            listed.iter().filter(|_| self.ticker.is_some()).chain(named).cloned().collect();
        for url in &urls {
            if self.connections.iter().all(|connection| connection.url != *url) {
                let id = self.new_number() as RelayId;
                self.connections.push(Connection::new(id, url.clone()));
            }
        }
        let is_spare = self.connections.iter().any(|connection| connection.relay.works());
        for connection in &mut self.connections {
            let (url, is_listed) = (&connection.url, listed.contains(&connection.url));
            let uses = |room: &&Room| is_listed || room.client.invitation().relays.contains(url);
            let rooms: Vec<_> = self.rooms.iter().filter(uses).filter_map(Room::filter).collect();
            let feeds = self.feeds.iter().filter(|_| is_listed);
            let feeds: Vec<_> = feeds.flat_map(|feed| feed.filters(connection.id)).collect();
            for order in connection.relay.maintain(&rooms, &feeds, is_spare, now) {
                connection.carry_out(order);
            }
        }
        self.rooms.iter_mut().for_each(|room| room.follow(&self.connections));
        self.connections.retain(|connection| urls.contains(&connection.url));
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
