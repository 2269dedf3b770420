//! What has been proved of a position. It does not depend on the moves that led there, so it can
//! be cached.

use std::ops::RangeInclusive;

use bytemuck::{Pod, Zeroable};
use siege_sow_rules::pits::{Position, SEEDS};
use siege_sow_rules::{Outcome, Side};

/// A player can take at least `seeds` of the seeds in play, whatever the other does. On the way,
/// the next capture or the end comes within `plies` moves, and each later one within the limit.
///
/// Two last seeds that go to nobody count as one for each player, which gives the same margin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Claim {
    pub seeds: u8,
    pub plies: u8,
}

impl Claim {
    /// True of either player in any position.
    pub const NOTHING: Claim = Claim { seeds: 0, plies: 0 };

    /// The better of two claims, for a player who may choose: more seeds, or else fewer moves.
    #[inline]
    pub fn or(self, other: Claim) -> Claim {
        let rank = |claim: Claim| u16::from_be_bytes([claim.seeds, !claim.plies]);
        if rank(other) > rank(self) { other } else { self }
    }

    /// The worse parts of two claims, for a player whose opponent chooses between them.
    #[inline]
    fn and(self, other: Claim) -> Claim {
        Claim { seeds: self.seeds.min(other.seeds), plies: self.plies.max(other.plies) }
    }

    #[inline]
    fn within(self, plies_left: u8) -> Claim {
        if self.plies <= plies_left && self.seeds > 0 { self } else { Claim::NOTHING }
    }
}

/// The claims of the side to move and of the other. The stores have no bearing on them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Claims {
    pub mover: Claim,
    pub other: Claim,
}

impl Claims {
    pub const NOTHING: Claims = Claims { mover: Claim::NOTHING, other: Claim::NOTHING };

    /// The starting value for folding [`Claims::with_move`] over a position's moves.
    pub const NO_MOVE: Claims =
        Claims { mover: Claim::NOTHING, other: Claim { seeds: u8::MAX, plies: 0 } };

    /// The claims when the game ends in `position`.
    pub fn at_end(outcome: Outcome, position: &Position) -> Claims {
        let scores = outcome.scores().expect("a sowing game ends with scores");
        let collected = |side: Side| scores[side.index()] - position.store(side);
        let (side, in_play) = (position.side_to_move(), position.in_play());
        let seeds = (in_play + collected(side) - collected(side.other())) / 2;
        let [mover, other] = [seeds, in_play - seeds].map(|seeds| Claim { seeds, plies: 0 });
        Claims { mover, other }
    }

    /// The same claims as seen one move earlier, where that move took `captured` seeds.
    #[inline]
    pub fn before(self, captured: u8) -> Claims {
        let earlier = |claim: Claim, gain| Claim {
            seeds: claim.seeds + gain,
            plies: if captured > 0 { 1 } else { claim.plies + 1 },
        };
        Claims { mover: earlier(self.other, captured), other: earlier(self.mover, 0) }
    }

    /// Takes one more of the mover's moves into account. The other side's claim is only valid once
    /// every move has been added.
    #[inline]
    pub fn with_move(self, by_move: Claims) -> Claims {
        Claims { mover: self.mover.or(by_move.mover), other: self.other.and(by_move.other) }
    }

    /// The better of two proofs about one position, for each side.
    #[inline]
    pub fn or(self, other: Claims) -> Claims {
        Claims { mover: self.mover.or(other.mover), other: self.other.or(other.other) }
    }

    /// The claims that hold when `plies_left` more moves without a capture would end the game.
    #[inline]
    pub fn within(self, plies_left: u8) -> Claims {
        Claims { mover: self.mover.within(plies_left), other: self.other.within(plies_left) }
    }

    /// Whether every seed in play is claimed, so that the value is known.
    #[inline]
    pub fn are_exact(self, position: &Position) -> bool {
        self.mover.seeds + self.other.seeds == position.in_play()
    }

    /// The bounds on the mover's final margin, stores included.
    pub fn margins(self, position: &Position) -> RangeInclusive<i32> {
        let side = position.side_to_move();
        let margin = |side, claim: Claim| {
            2 * i32::from(position.store(side) + claim.seeds) - i32::from(SEEDS)
        };
        margin(side, self.mover)..=-margin(side.other(), self.other)
    }

    /// The mover's sure seeds less the other's.
    #[inline]
    pub fn margin(self) -> i32 {
        i32::from(self.mover.seeds) - i32::from(self.other.seeds)
    }
}
