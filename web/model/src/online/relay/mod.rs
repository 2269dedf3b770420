//! The connection to one relay: when to dial, what to subscribe to, and what it may be sent. Each
//! relay is judged alone, so a bad one costs the others nothing.

mod filter;
mod pace;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, VecDeque};

pub use filter::{BEACON_KIND, Filter, MESSAGE_KIND, RoomFilter};
pub use pace::{Pace, Priority, Refusal};

use crate::Time;

/// A phone that wakes may hold a socket that is dead but not closed. So much silence shows that.
const PATIENCE: Time = 10_000;
const FIRST_REDIAL: Time = 500;
const LAST_REDIAL: Time = 16_000;
/// While another relay works, there is no hurry.
const LAST_SPARE_REDIAL: Time = 120_000;
/// A connection that has lasted so long has earned a quick redial.
const STEADY: Time = 60_000;
const FIRST_RESUBSCRIPTION: Time = 15_000;
const LAST_RESUBSCRIPTION: Time = 240_000;
/// A room that is brought more events with no news in one period is not asked for in the next.
const FLOOD_LIMIT: u32 = 40;
const FLOOD_PERIOD: Time = 10_000;
const REMEMBERED_SENDS: usize = 64;

/// What a subscription is for. Relays allow few, so all rooms share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Rooms,
    /// With the caller's number for it.
    Feed(u32),
}

/// A subscription's id. None is used twice at one relay.
pub type Serial = u32;

/// What is to be done with the socket.
#[derive(Debug, PartialEq)]
pub enum Order {
    Dial,
    HangUp,
    Subscribe(Serial, Vec<Filter>),
    Unsubscribe(Serial),
}

/// What has come from the socket. Events are named by their ids.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Opened,
    Closed,
    Event {
        serial: Serial,
        is_beacon: bool,
    },
    /// The subscription has had all that was stored.
    CaughtUp(Serial),
    Ended(Serial),
    Accepted(String),
    Refused(String, Refusal),
    Notice(Refusal),
}

/// How a subscription stands at a relay.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub serial: Option<Serial>,
    /// The relay has sent all that it had stored.
    pub is_ready: bool,
    pub pace: Pace,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Socket {
    #[default]
    Unused,
    Dialling,
    OpenSince(Time),
    FailedAt(Time),
    /// It has closed, and the caller has yet to let go of it.
    Closing,
}

#[derive(Clone, Debug)]
struct Subscription {
    serial: Serial,
    filters: Vec<Filter>,
    /// When to take silence for a refusal, as some relays refuse with a mere notice. `None` once
    /// the relay has sent all that it had stored.
    due: Option<Time>,
}

#[derive(Clone, Debug, Default)]
pub struct Relay {
    socket: Socket,
    /// When to give up a socket that has not answered.
    answer_due: Option<Time>,
    /// The connections that have failed since one took an event. Being read proves nothing of that.
    failures: u32,
    subscriptions: BTreeMap<Topic, Subscription>,
    last_serial: Serial,
    /// For each refused topic, when to ask again and how often it has been refused.
    refused: BTreeMap<Topic, (Time, u32)>,
    /// For each room's tag, when its period ends and its count of events with no news.
    floods: BTreeMap<String, (Time, u32)>,
    sent: VecDeque<(String, Priority)>,
    pace: Pace,
}

fn doubled(first: Time, times: u32, limit: Time) -> Time {
    (first << times.min(10)).min(limit)
}

impl Relay {
    /// Says what to do so as to follow these rooms and feeds. `is_spare` is whether any relay works.
    pub fn maintain(
        &mut self,
        rooms: &[RoomFilter],
        feeds: &[(u32, Filter)],
        is_spare: bool,
        now: Time,
    ) -> Vec<Order> {
        if self.answer_due.is_some_and(|due| now >= due) {
            self.hear(&Answer::Closed, now);
        }
        let limit = if is_spare { LAST_SPARE_REDIAL } else { LAST_REDIAL };
        let wait = doubled(FIRST_REDIAL, self.failures.saturating_sub(1), limit);
        match self.socket {
            Socket::Closing => {
                self.socket = Socket::FailedAt(now);
                vec![Order::HangUp]
            }
            Socket::Dialling => Vec::new(),
            Socket::FailedAt(time) if now < time + wait => Vec::new(),
            Socket::Unused | Socket::FailedAt(_) => {
                (self.socket, self.answer_due) = (Socket::Dialling, Some(now + PATIENCE));
                vec![Order::Dial]
            }
            Socket::OpenSince(_) => {
                self.floods.retain(|_, (ends, _)| now < *ends);
                let is_calm = |room: &&RoomFilter| {
                    self.floods.get(&room.tag).is_none_or(|&(_, count)| count <= FLOOD_LIMIT)
                };
                let rooms = Filter::of_rooms(rooms.iter().filter(is_calm));
                let feeds = feeds.iter().map(|(id, feed)| (Topic::Feed(*id), vec![feed.clone()]));
                let rooms = (!rooms.is_empty()).then_some((Topic::Rooms, rooms));
                self.subscribe(feeds.chain(rooms).collect(), now)
            }
        }
    }

    fn subscribe(&mut self, wanted: BTreeMap<Topic, Vec<Filter>>, now: Time) -> Vec<Order> {
        let mut orders = Vec::new();
        for (topic, held) in std::mem::take(&mut self.subscriptions) {
            if held.due.is_some_and(|due| now >= due) {
                self.note_refused(topic, now);
            } else if wanted.get(&topic) == Some(&held.filters) {
                self.subscriptions.insert(topic, held);
                continue;
            }
            orders.push(Order::Unsubscribe(held.serial));
        }
        for (topic, filters) in wanted {
            let must_wait = self.refused.get(&topic).is_some_and(|&(until, _)| now < until);
            if !must_wait && !self.subscriptions.contains_key(&topic) {
                self.last_serial += 1;
                let (serial, due) = (self.last_serial, Some(now + PATIENCE));
                orders.push(Order::Subscribe(serial, filters.clone()));
                self.subscriptions.insert(topic, Subscription { serial, filters, due });
                self.answer_due = self.answer_due.or(due);
            }
        }
        orders
    }

    fn note_refused(&mut self, topic: Topic, now: Time) {
        let (until, count) = self.refused.entry(topic).or_default();
        *until = now + doubled(FIRST_RESUBSCRIPTION, *count, LAST_RESUBSCRIPTION);
        *count += 1;
    }

    /// Returns the topic of an event that is to be read, or of a subscription that has caught up.
    pub fn hear(&mut self, answer: &Answer, now: Time) -> Option<Topic> {
        self.answer_due = None;
        match *answer {
            Answer::Opened => self.socket = Socket::OpenSince(now),
            Answer::Closed => {
                let was_steady =
                    matches!(self.socket, Socket::OpenSince(since) if now >= since + STEADY);
                self.failures = if was_steady { 1 } else { self.failures + 1 };
                self.socket = Socket::Closing;
                self.subscriptions.clear();
            }
            Answer::Event { serial, is_beacon } => {
                let (topic, Subscription { due, .. }) = self.subscription(serial)?;
                *due = due.map(|_| now + PATIENCE);
                // Many relays replay the last five minutes' beacons, which say nothing of now.
                return (!is_beacon || due.is_none()).then_some(topic);
            }
            Answer::CaughtUp(serial) => {
                let (topic, subscription) = self.subscription(serial)?;
                subscription.due = None;
                self.refused.remove(&topic);
                return Some(topic);
            }
            Answer::Ended(serial) => {
                let (topic, _) = self.subscription(serial)?;
                self.subscriptions.remove(&topic);
                self.note_refused(topic, now);
            }
            Answer::Accepted(_) => {
                self.failures = 0;
                self.pace.note_accepted();
            }
            Answer::Refused(ref event, refusal) => {
                let (_, priority) = self.sent.iter().find(|(sent, _)| sent == event)?;
                self.pace.note_refused(event, *priority, refusal, now);
            }
            Answer::Notice(Refusal::TooFast) => self.pace.slow_down(now),
            Answer::Notice(_) => {}
        }
        None
    }

    fn subscription(&mut self, serial: Serial) -> Option<(Topic, &mut Subscription)> {
        let mut all = self.subscriptions.iter_mut().map(|(&topic, held)| (topic, held));
        all.find(|(_, held)| held.serial == serial)
    }

    pub fn note_sent(&mut self, event: &str, priority: Priority, now: Time) {
        self.sent.push_front((event.into(), priority));
        self.sent.truncate(REMEMBERED_SENDS);
        self.answer_due.get_or_insert(now + PATIENCE);
    }

    /// An event for this room was forged, or told nothing new.
    pub fn note_useless(&mut self, tag: &str, now: Time) {
        let (ends, count) = self.floods.entry(tag.into()).or_insert((now + FLOOD_PERIOD, 0));
        *count += 1;
        if *count > FLOOD_LIMIT {
            *ends = now + FLOOD_PERIOD;
        }
    }

    /// After a sleep or a change of network, has [`Relay::maintain`] dial or subscribe anew at once.
    pub fn start_over(&mut self) {
        self.subscriptions.values_mut().for_each(|held| held.filters.clear());
        self.refused.values_mut().for_each(|(until, _)| *until = 0);
        if matches!(self.socket, Socket::FailedAt(_)) {
            self.socket = Socket::Unused;
        }
    }

    pub fn standing(&self, topic: Topic, tag: &str) -> Standing {
        let has_tag = |filter: &Filter| filter.tags.iter().any(|each| each == tag);
        let held = self.subscriptions.get(&topic).filter(|held| held.filters.iter().any(has_tag));
        Standing {
            serial: held.map(|held| held.serial),
            is_ready: held.is_some_and(|held| held.due.is_none()),
            pace: self.pace,
        }
    }

    /// Whether it can be read and, as far as is known, written to.
    pub fn works(&self) -> bool {
        self.failures == 0
            && self.pace.takes_moves()
            && self.subscriptions.values().any(|held| held.due.is_none())
    }
}
