//! A subscription that is not a room's, over the same sockets. Its owner gets the events unchecked.

use std::collections::BTreeMap;

use model::Time;
use model::online::relay::{Filter, Standing, Topic};
use model::online::{OUTAGE, Priority, RelayId};
use ui::browser::steady_now;
use ui::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::connection::Connection;
use super::nostr::Event;
use super::service::{Service, edit, read, update};

pub enum Heard {
    Event(Event),
    /// The relay has sent all that it had stored, or all that was read back.
    CaughtUp,
    Lost,
    /// With the id of any event that this page has sent.
    Accepted(String),
}

/// A further subscription at one relay, for older events. It ends once they have come.
struct ReadBack {
    id: u32,
    until: u64,
}

pub struct FeedState {
    id: u32,
    filter: Filter,
    on_heard: Callback<(RelayId, Heard)>,
    read_backs: BTreeMap<RelayId, ReadBack>,
    ready: BTreeMap<RelayId, Standing>,
    worked_at: Time,
    is_cut_off: bool,
}

impl FeedState {
    pub fn filters(&self, relay: RelayId) -> impl Iterator<Item = (u32, Filter)> {
        let older =
            |back: &ReadBack| (back.id, Filter { until: Some(back.until), ..self.filter.clone() });
        [(self.id, self.filter.clone())].into_iter().chain(self.read_backs.get(&relay).map(older))
    }

    pub fn owns(&self, relay: RelayId, id: u32) -> bool {
        self.id == id || self.read_backs.get(&relay).is_some_and(|back| back.id == id)
    }

    /// The owner hears of it once the service is free again.
    pub fn tell(&self, relay: RelayId, heard: Heard) {
        let on_heard = self.on_heard.clone();
        spawn_local(async move { on_heard.emit((relay, heard)) });
    }

    pub fn note_caught_up(&mut self, relay: RelayId, id: u32) {
        self.read_backs.retain(|_, back| back.id != id);
        self.tell(relay, Heard::CaughtUp);
    }

    /// Returns whether anything has changed that a screen may show.
    pub fn follow(&mut self, connections: &[Connection], now: Time) -> bool {
        let standing = |each: &Connection| {
            (each.id, each.relay.standing(Topic::Feed(self.id), &self.filter.tags[0]))
        };
        let ready =
            connections.iter().map(standing).filter(|(_, standing)| standing.is_ready).collect();
        for relay in std::mem::replace(&mut self.ready, ready).into_keys() {
            if !self.ready.contains_key(&relay) {
                self.read_backs.remove(&relay);
                self.tell(relay, Heard::Lost);
            }
        }
        if self.ready.values().any(|standing| standing.pace.takes_moves()) {
            self.worked_at = now;
        }
        let is_cut_off = now >= self.worked_at + OUTAGE;
        std::mem::replace(&mut self.is_cut_off, is_cut_off) != is_cut_off
    }
}

/// Follows one kind of event with one tag at the site's relays, until it is dropped.
pub struct Feed(u32);

impl Feed {
    pub fn open(tag: &str, kind: u32, limit: u32, on_heard: Callback<(RelayId, Heard)>) -> Feed {
        let (kinds, tags) = (vec![kind], vec![tag.into()]);
        let filter = Filter { kinds, tags, limit: Some(limit), ..Filter::default() };
        update(|service| {
            let id = service.new_number();
            service.feeds.push(FeedState {
                id,
                filter,
                on_heard,
                read_backs: BTreeMap::new(),
                ready: BTreeMap::new(),
                worked_at: steady_now(),
                is_cut_off: false,
            });
            Feed(id)
        })
    }

    fn state<'a>(&self, service: &'a Service) -> Option<&'a FeedState> {
        service.feeds.iter().find(|feed| feed.id == self.0)
    }

    /// Asks one relay for the events up to a date, in seconds.
    pub fn read_back(&self, relay: RelayId, until: u64) {
        update(|service| {
            let id = service.new_number();
            let feed = service.feeds.iter_mut().find(|feed| feed.id == self.0);
            feed.map(|feed| feed.read_backs.insert(relay, ReadBack { id, until }));
        });
    }

    pub fn may_publish(&self, relay: RelayId, priority: Priority) -> bool {
        let standing = read(|service| self.state(service)?.ready.get(&relay).copied());
        standing.is_some_and(|standing| standing.pace.allows(priority, steady_now()))
    }

    /// Returns whether it was sent. If not, the caller may try again later.
    pub fn publish(&self, relay: RelayId, event: &Event, priority: Priority) -> bool {
        self.may_publish(relay, priority)
            && edit(|service| {
                service.connection(relay).map(|to| to.publish(event, priority)).is_some()
            })
    }

    /// No relay has worked for some seconds.
    pub fn is_cut_off(&self) -> bool {
        read(|service| self.state(service).is_some_and(|feed| feed.is_cut_off))
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        // The service's next tick closes what is no longer wanted.
        let id = self.0;
        drop(edit(|service| service.feeds.extract_if(.., |feed| feed.id == id).next()));
    }
}
