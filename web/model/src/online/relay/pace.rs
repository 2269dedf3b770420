//! What a relay may be sent, after what it has refused.
//!
//! A rate limit counts a whole class behind one address, and no device knows of the others. So each
//! one that is refused holds back the less urgent events for longer, and that leaves room for moves.

use std::hash::Hasher;

use crate::Time;

/// A wait that grew with each refusal would let newer moves pass an older one for ever.
const MOVE_WAIT: Time = 2_000;
/// Up to so much is added by chance, so that the same device is not always just too late.
const JITTER: Time = 2_000;
const NEWS_WAIT: Time = 30_000;
const PRESENCE_WAIT: Time = 120_000;
/// After so long without a refusal, the others behind this address have probably gone.
const CROWDED: Time = 600_000;
/// A relay that has been too busy so often in a row no longer counts as working.
const HOPELESS: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Presence,
    /// It must arrive, but nobody is waiting for it.
    News,
    /// A move, or anything else that a person is waiting for.
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    TooFast,
    /// It wants payment, work or a login, or does not take such events.
    Barred,
    /// Probably the event's date.
    Invalid,
    Other,
}

impl Refusal {
    /// Reads the prefix that NIP-01 gives a reason.
    pub fn read(reason: &str) -> Refusal {
        match reason.split(':').next() {
            Some("rate-limited") => Refusal::TooFast,
            Some("invalid") => Refusal::Invalid,
            _ if reason.contains("expired") => Refusal::Invalid,
            Some("pow" | "blocked" | "restricted" | "auth-required") => Refusal::Barred,
            _ => Refusal::Other,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pace {
    /// When it last asked us to slow down.
    pub slowed_at: Option<Time>,
    jitter: Time,
    /// How often it has asked that since it accepted an event.
    refusals: u32,
    /// It is sent nothing of this priority or less. One that bars beacons may still take moves.
    barred: Option<Priority>,
}

impl Pace {
    pub fn allows(&self, priority: Priority, now: Time) -> bool {
        let wait = match priority {
            Priority::Move if self.takes_moves() => MOVE_WAIT + self.jitter,
            Priority::Move | Priority::News => NEWS_WAIT,
            Priority::Presence => PRESENCE_WAIT,
        };
        self.barred < Some(priority) && self.slowed_at.is_none_or(|time| now >= time + wait)
    }

    /// Whether a room should send it little but moves.
    pub fn is_crowded(&self, now: Time) -> bool {
        self.slowed_at.is_some_and(|time| now < time + CROWDED)
    }

    pub fn takes_moves(&self) -> bool {
        self.barred < Some(Priority::Move) && self.refusals < HOPELESS
    }

    pub(super) fn slow_down(&mut self, now: Time) {
        (self.slowed_at, self.refusals) = (Some(now), self.refusals + 1);
    }

    pub(super) fn note_accepted(&mut self) {
        self.refusals = 0;
    }

    pub(super) fn note_refused(
        &mut self,
        event: &str,
        priority: Priority,
        refusal: Refusal,
        now: Time,
    ) {
        match refusal {
            Refusal::TooFast => {
                let mut chance = fnv::FnvHasher::default();
                chance.write(event.as_bytes());
                self.jitter = chance.finish() % JITTER;
                self.slow_down(now);
            }
            Refusal::Barred => self.barred = self.barred.max(Some(priority)),
            Refusal::Invalid | Refusal::Other => {}
        }
    }
}
