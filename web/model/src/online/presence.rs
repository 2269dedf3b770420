//! Whether the friend has the game on screen, told by beacons that relays pass on. Each relay has
//! its own greetings, so that one that keeps reconnecting causes no traffic on the others.

use std::collections::BTreeMap;

use super::RelayId;
use crate::Time;

const INTERVAL: Time = 30_000;
/// A hidden tab's timers may fire only once a minute.
const EXPIRY: Time = 90_000;
/// However often we are greeted, we answer no faster than this.
const SHORTEST_GAP: Time = 2_000;

/// The first line of a beacon. The seat's message follows, in case a relay has not passed it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Beacon {
    /// The sender has just arrived, and asks for a beacon in return.
    Hello,
    Here,
    Gone,
}

#[derive(Clone, Debug, Default)]
struct Greetings {
    /// `None` while the friend takes us to be away.
    sent_at: Option<Time>,
    pending: Option<Beacon>,
}

impl Greetings {
    fn due(&mut self, is_on_screen: bool, now: Time) -> Option<Beacon> {
        if !is_on_screen {
            self.pending = Some(Beacon::Hello);
            return self.sent_at.take().map(|_| Beacon::Gone);
        }
        let gap = if self.pending.is_some() { SHORTEST_GAP } else { INTERVAL };
        self.sent_at.is_none_or(|sent| now >= sent + gap).then(|| {
            self.sent_at = Some(now);
            self.pending.take().unwrap_or(Beacon::Here)
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Presence {
    heard_at: Option<Time>,
    /// The date on the friend's newest beacon, and when it came.
    newest: (u64, Time),
    relays: BTreeMap<RelayId, Greetings>,
}

impl Presence {
    pub fn greet(&mut self, relay: RelayId) {
        self.relays.entry(relay).or_default().pending = Some(Beacon::Hello);
    }

    pub fn greet_all(&mut self) {
        self.relays.values_mut().for_each(|relay| relay.pending = Some(Beacon::Hello));
    }

    pub fn hear(&mut self, relay: RelayId, beacon: Beacon, date: u64, now: Time) {
        // A slow relay may bring a beacon after a quick one has brought the next.
        if date < self.newest.0 && now < self.newest.1 + INTERVAL {
            return;
        }
        (self.heard_at, self.newest) = ((beacon != Beacon::Gone).then_some(now), (date, now));
        if beacon == Beacon::Hello {
            self.relays.entry(relay).or_default().pending.get_or_insert(Beacon::Here);
        }
    }

    /// The friend has just moved. Under a rate limit, that may be all that they send.
    pub fn note_move(&mut self, now: Time) {
        self.heard_at = Some(now);
    }

    pub fn is_friend_here(&self, now: Time) -> bool {
        self.heard_at.is_some_and(|heard| now < heard + EXPIRY)
    }

    /// The beacons to send now, each with those of the `open` relays that are to get it.
    pub fn due(
        &mut self,
        open: impl Iterator<Item = RelayId>,
        is_on_screen: bool,
        now: Time,
    ) -> BTreeMap<Beacon, Vec<RelayId>> {
        let mut due: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for relay in open {
            if let Some(beacon) = self.relays.entry(relay).or_default().due(is_on_screen, now) {
                due.entry(beacon).or_default().push(relay);
            }
        }
        due
    }
}
