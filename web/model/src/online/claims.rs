//! The guests who ask for a free seat. The host seats them in one order, and a guest who sees the
//! same claims can tell whether somebody is ahead.

use std::collections::BTreeMap;

use super::message::MarkedStatement;
use super::statement::Statement;
use super::steps::follows;
use super::{Key, RelayId, Role};
use crate::Time;

const MAX_CLAIMS: usize = 16;
/// A relay sends its newest event first, so the host waits for the rest, but no longer than this.
const WAIT: Time = 2_000;

/// The lower comes first: a claim with a move, and then the older.
type Place = (bool, Time);

fn place(asking: &Statement, date: Time) -> Place {
    (asking.game().ply() == 0, date)
}

#[derive(Clone, Debug)]
pub struct Claim {
    pub asking: MarkedStatement,
    /// By this device's clock.
    pub date: Time,
    pub relay: RelayId,
    pub heard_at: Time,
}

#[derive(Clone, Debug, Default)]
pub struct Claims(BTreeMap<Key, Claim>);

/// Whether a guest may begin so: with the opening game, or without clocks with its own first move.
pub fn is_fair(opening: &Statement, asking: &Statement) -> bool {
    follows(opening, asking, Role::Guest)
        && asking.game().early_end().is_none()
        && (asking.session.clock.is_none() || asking.game().ply() == 0)
}

impl Claims {
    pub fn hear(&mut self, guest: &Key, claim: Claim) {
        let serial = |claim: &Claim| claim.asking.statement.serial;
        if self.0.get(guest).map_or(self.0.len() < MAX_CLAIMS, |old| serial(old) < serial(&claim)) {
            self.0.insert(guest.clone(), claim);
        }
    }

    fn open(&self) -> impl Iterator<Item = (Place, &Key, &Claim)> {
        let open = self.0.iter().filter(|(_, claim)| !claim.asking.statement.notes.is_withdrawn);
        open.map(|(guest, claim)| (place(&claim.asking.statement, claim.date), guest, claim))
    }

    /// The guest to seat, once a relay that has brought a claim has brought all that it has.
    pub fn winner(&self, ready: &[RelayId], now: Time) -> Option<MarkedStatement> {
        let is_complete =
            |claim: &Claim| ready.contains(&claim.relay) || now >= claim.heard_at + WAIT;
        let (.., claim) = self.open().min_by_key(|&(place, guest, _)| (place, guest))?;
        self.open().any(|(.., claim)| is_complete(claim)).then(|| claim.asking.clone())
    }

    pub fn is_any_ahead_of(&self, own: &Statement, asked_at: Time) -> bool {
        self.open().any(|(theirs, ..)| theirs < place(own, asked_at))
    }
}
