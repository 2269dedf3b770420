//! Gets a seat's latest message onto every relay, without running into their rate limits.

use std::collections::{BTreeMap, VecDeque};

use super::RelayId;
use super::relay::{Priority, Standing};
use crate::Time;

/// A message that only confirms the friend's move is delayed so long, in case a move can carry it.
const DELAY: Time = 600;
/// At a relay that has lately asked us to slow down, it is delayed so long.
const CROWDED_DELAY: Time = 60_000;
/// It is delayed further once so many messages have gone to a relay within a minute.
const BUDGET: usize = 20;
const MINUTE: Time = 60_000;
const FIRST_RETRY: Time = 2_000;
const LAST_RETRY: Time = 30_000;

/// A message or a beacon, and the relays to send it to.
#[derive(Clone, Debug, PartialEq)]
pub struct Outgoing {
    pub relays: Vec<RelayId>,
    pub text: String,
    /// To be given back when a relay accepts the message. `None` for a beacon.
    pub revision: Option<u32>,
    pub priority: Priority,
}

#[derive(Clone, Debug, Default)]
struct RelayState {
    /// Writing before it is ready could replace a newer message from another device of this seat.
    standing: Standing,
    holds: Option<u32>,
    /// The revision last sent, and when to send it again.
    tried: Option<(u32, Time)>,
    /// The sends since it last accepted one, or asked us to slow down.
    failures: u32,
    /// The sends of the last minute.
    sent_at: VecDeque<Time>,
}

#[derive(Clone, Debug, Default)]
pub struct Outbox {
    relays: BTreeMap<RelayId, RelayState>,
    /// Rises whenever the statement changes.
    revision: u32,
    /// The latest revision that the friend is waiting for, such as one with a move.
    urgent_revision: u32,
    /// The latest revision that any relay has accepted.
    accepted: Option<u32>,
    changed_at: Time,
}

impl Outbox {
    /// `is_sent` says that a relay accepted the present message on an earlier visit.
    pub fn new(is_sent: bool) -> Outbox {
        Outbox { accepted: is_sent.then_some(0), ..Outbox::default() }
    }

    pub fn note_change(&mut self, is_urgent: bool, now: Time) {
        self.revision += 1;
        self.changed_at = now;
        if is_urgent {
            self.urgent_revision = self.revision;
        }
    }

    pub fn standing(&self, relay: RelayId) -> Standing {
        self.relays.get(&relay).map(|state| state.standing).unwrap_or_default()
    }

    pub fn follow(&mut self, relay: RelayId, standing: Standing) {
        let state = self.relays.entry(relay).or_default();
        let before = std::mem::replace(&mut state.standing, standing);
        // A relay may forget anything while we are not listening.
        if before.serial != standing.serial {
            (state.holds, state.tried) = (None, None);
        }
        // From here on its pace says when to try again.
        if before.pace.slowed_at != standing.pace.slowed_at {
            (state.tried, state.failures) = (None, 0);
        }
    }

    pub fn note_accepted(&mut self, relay: RelayId, revision: u32) {
        let state = self.relays.entry(relay).or_default();
        (state.holds, state.failures) = (state.holds.max(Some(revision)), 0);
        self.accepted = self.accepted.max(Some(revision));
    }

    /// The relay has sent us a message of this seat. If that is out of date, it is replaced.
    pub fn note_held(&mut self, relay: RelayId, is_current: bool) {
        if is_current {
            self.note_accepted(relay, self.revision);
        } else {
            self.relays.entry(relay).or_default().holds = None;
        }
    }

    /// Whether a relay has accepted the present message.
    pub fn is_sent(&self) -> bool {
        self.accepted == Some(self.revision)
    }

    /// Whether a relay has accepted what the player last did.
    pub fn is_action_sent(&self) -> bool {
        self.accepted >= Some(self.urgent_revision)
    }

    /// Whether any relay is listening, and has not just refused or ignored us twice.
    pub fn is_connected(&self) -> bool {
        self.relays.values().any(|RelayState { standing, failures, .. }| {
            standing.is_ready && standing.pace.takes_moves() && *failures <= 2
        })
    }

    pub fn ready_relays(&self) -> Vec<RelayId> {
        let ready = self.relays.iter().filter(|(_, state)| state.standing.is_ready);
        ready.map(|(&relay, _)| relay).collect()
    }

    /// The relays that may be sent a beacon now.
    pub fn beacon_relays(&self, now: Time) -> impl Iterator<Item = RelayId> {
        let allows = move |&relay: &RelayId| {
            let pace = self.standing(relay).pace;
            pace.allows(Priority::Presence, now) && !pace.is_crowded(now)
        };
        self.ready_relays().into_iter().filter(allows)
    }

    /// The message, if any relay is to be sent it now.
    pub fn due(&mut self, now: Time, message: impl FnOnce() -> String) -> Option<Outgoing> {
        for state in self.relays.values_mut() {
            state.sent_at.retain(|&time| now < time + MINUTE);
        }
        let waited = now.saturating_sub(self.changed_at);
        let (revision, urgent) = (self.revision, Some(self.urgent_revision));
        let priority_at =
            |state: &RelayState| if state.holds < urgent { Priority::Move } else { Priority::News };
        let is_due = |state: &RelayState| {
            let newest_sent = state.holds.max(state.tried.map(|(revision, _)| revision));
            let is_time = match state.tried {
                Some((_, retry_at)) if newest_sent != state.holds => now >= retry_at,
                _ if state.standing.pace.is_crowded(now) => waited >= CROWDED_DELAY,
                _ => waited >= DELAY && state.sent_at.len() < BUDGET,
            };
            state.standing.is_ready
                && state.standing.pace.allows(priority_at(state), now)
                && state.holds != Some(revision)
                && (newest_sent < urgent || is_time)
        };
        let (mut relays, mut priority) = (Vec::new(), Priority::News);
        for (&relay, state) in self.relays.iter_mut().filter(|(_, state)| is_due(state)) {
            let wait = (FIRST_RETRY << state.failures.min(4)).min(LAST_RETRY);
            state.sent_at.push_back(now);
            (state.tried, state.failures) = (Some((revision, now + wait)), state.failures + 1);
            priority = priority.max(priority_at(state));
            relays.push(relay);
        }
        let revision = Some(revision);
        (!relays.is_empty()).then(|| Outgoing { relays, text: message(), revision, priority })
    }
}
