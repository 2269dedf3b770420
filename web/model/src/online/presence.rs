//! Whether the friend has the game on screen, told by beacons that relays pass on and do not keep.

use crate::Time;

const INTERVAL: Time = 30_000;
/// A hidden tab's timers may fire only once a minute.
const EXPIRY: Time = 90_000;
/// However often we are greeted, we answer no faster than this.
const SHORTEST_GAP: Time = 2_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beacon {
    /// The sender has just arrived, and asks for a beacon in return.
    Hello,
    Here,
    Gone,
}

const NAMES: [(Beacon, &str); 3] =
    [(Beacon::Hello, "hello"), (Beacon::Here, "here"), (Beacon::Gone, "gone")];

impl Beacon {
    /// A beacon repeats the seat's message, in case a relay has failed to pass that on.
    pub fn write(self, message: &str) -> String {
        format!("{}\n{message}", NAMES[self as usize].1)
    }

    pub fn read(text: &str) -> Option<(Beacon, &str)> {
        let (name, message) = text.split_once('\n')?;
        Some((NAMES.iter().find(|&&(_, known)| known == name)?.0, message))
    }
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
