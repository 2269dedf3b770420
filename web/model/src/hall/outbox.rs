//! Gets the member's card onto every relay, and gives a relay back the results that it has lost.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::roster::Roster;
use super::{MINUTE, MemberId, SECOND, Signed};
use crate::Time;
use crate::online::RelayId;

const FIRST_RETRY: Time = 3 * SECOND;
const LAST_RETRY: Time = MINUTE;
/// Members who are present put their own cards back within this time.
const GRACE: Time = 10 * SECOND;
/// Each member present adds so much to the wait between others' cards, so that together they send
/// few, and seldom the same one.
const SHARE: Time = 4 * SECOND;

#[derive(Clone, Debug, Default)]
struct RelayState {
    /// It has sent all that it had stored.
    is_ready: bool,
    /// The date of each member's card that it is known to hold.
    holds: BTreeMap<MemberId, Time>,
    /// The date of the own card last sent, and when to send it again.
    tried: Option<(Time, Time)>,
    /// The sends since it last accepted a card.
    failures: u32,
    next_repair: Time,
}

impl RelayState {
    fn lacks(&self, card: &Signed) -> bool {
        self.holds.get(&card.author).is_none_or(|&date| date < card.date)
    }

    /// Counts a send, and returns how long to wait for its answer.
    fn note_try(&mut self) -> Time {
        self.failures += 1;
        (FIRST_RETRY << (self.failures - 1).min(8)).min(LAST_RETRY)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Outbox {
    relays: BTreeMap<RelayId, RelayState>,
}

impl Outbox {
    pub fn note_ready(&mut self, relay: RelayId, now: Time) {
        let state = self.relays.entry(relay).or_default();
        (state.is_ready, state.next_repair) = (true, now + GRACE);
    }

    pub fn note_lost(&mut self, relay: RelayId) {
        self.relays.remove(&relay);
    }

    pub fn note_held(&mut self, relay: RelayId, card: &Signed) {
        self.relays.entry(relay).or_default().holds.insert(card.author, card.date);
    }

    pub fn note_accepted(&mut self, relay: RelayId, card: &Signed) {
        self.note_held(relay, card);
        self.relays.entry(relay).or_default().failures = 0;
    }

    pub fn ready_relays(&self) -> Vec<RelayId> {
        self.relays.iter().filter(|(_, state)| state.is_ready).map(|(&relay, _)| relay).collect()
    }

    pub fn is_held(&self, card: &Signed) -> bool {
        self.relays.values().any(|state| !state.lacks(card))
    }

    /// The cards to send now.
    pub fn due(
        &mut self,
        roster: &Roster,
        own: MemberId,
        now: Time,
        random: u64,
    ) -> Vec<(RelayId, Rc<Signed>)> {
        let mut due = Vec::new();
        for (&relay, state) in self.relays.iter_mut().filter(|(_, state)| state.is_ready) {
            state.holds.retain(|&member, _| roster.get(member).is_some());
            let own_card = roster.get(own).map(|heard| &heard.signed);
            if let Some(card) = own_card.filter(|card| state.lacks(card)) {
                // A relay that is refusing gets a newer card no sooner than it would the old one.
                let is_due =
                    |(date, retry_at)| now >= retry_at || date != card.date && state.failures < 2;
                if state.tried.is_none_or(is_due) {
                    state.tried = Some((card.date, now + state.note_try()));
                    due.push((relay, card.clone()));
                }
            } else if now >= state.next_repair {
                let mut lost = roster.worth_keeping();
                lost.retain(|card| state.lacks(card));
                let crowd = roster.present(now).count().max(1) as Time;
                state.next_repair = now + 1 + random % (crowd * SHARE);
                if !lost.is_empty() {
                    state.next_repair = state.next_repair.max(now + state.note_try());
                    due.push((relay, lost.swap_remove((random >> 24) as usize % lost.len())));
                }
            }
        }
        due
    }
}
