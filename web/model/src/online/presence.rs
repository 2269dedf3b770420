//! Whether the friend has the game on screen, told by beacons that relays pass on and do not keep.

use crate::Time;

const INTERVAL: Time = 30_000;
/// A hidden tab's timers may fire only once a minute.
const EXPIRY: Time = 90_000;
/// However often we are greeted, we answer no faster than this.
const SHORTEST_GAP: Time = 2_000;

/// The first line of a beacon. The seat's message follows, in case a relay has not passed it on.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Beacon {
    /// The sender has just arrived, and asks for a beacon in return.
    Hello,
    Here,
    Gone,
}

#[derive(Clone, Debug, Default)]
pub struct Presence {
    heard_at: Option<Time>,
    /// `None` while the friend takes us to be away.
    sent_at: Option<Time>,
    pending: Option<Beacon>,
}

impl Presence {
    pub fn greet(&mut self) {
        self.pending = Some(Beacon::Hello);
    }

    pub fn hear(&mut self, beacon: Beacon, now: Time) {
        self.heard_at = (beacon != Beacon::Gone).then_some(now);
        if beacon == Beacon::Hello {
            self.pending.get_or_insert(Beacon::Here);
        }
    }

    pub fn is_friend_here(&self, now: Time) -> bool {
        self.heard_at.is_some_and(|heard| now < heard + EXPIRY)
    }

    /// The beacon to send now.
    pub fn due(&mut self, is_on_screen: bool, now: Time) -> Option<Beacon> {
        if !is_on_screen {
            self.greet();
            return self.sent_at.take().map(|_| Beacon::Gone);
        }
        let gap = if self.pending.is_some() { SHORTEST_GAP } else { INTERVAL };
        self.sent_at.is_none_or(|sent| now >= sent + gap).then(|| {
            self.sent_at = Some(now);
            self.pending.take().unwrap_or(Beacon::Here)
        })
    }
}
