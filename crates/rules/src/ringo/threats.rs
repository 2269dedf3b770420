//! Which pieces could be captured, worked out for a whole side at once, whoever is to move.
//! A search asks this of every position, and listing the moves would take too long.

use super::cell::NEUTRAL_CELLS;
use super::{ATTACKER, DEFENDER, Position, Ringo};
use crate::RuleOption::ShortReach;

const BOARD: u64 = 0xffff_ffff_ffff;
/// Where pieces capture and are captured. A shift by one leaves a ring only by way of the neutral
/// sector, so this mask also keeps each piece to its ring.
const FIELD: u64 = BOARD & !NEUTRAL_CELLS;
/// The shift from one ring to the next.
const RING: u32 = 8;

/// The attackers on the rings that a defender could capture, as bitboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExposedAttackers {
    /// By any capture.
    pub all: u64,
    /// By a leap, which does not land where they stand.
    pub by_leap: u64,
}

impl Position {
    /// The cells on which an attacker could capture a defender, as a bitboard.
    #[inline]
    pub fn attackers_reach(&self) -> u64 {
        let hunters = self.bitboard(ATTACKER) & FIELD;
        (hunters >> RING | hunters << 1 | hunters >> 1) & FIELD
    }

    /// The defenders that an attacker could capture, as a bitboard.
    #[inline]
    pub fn exposed_defenders(&self) -> u64 {
        self.attackers_reach() & self.bitboard(DEFENDER)
    }

    /// Whether a defender stands next to the citadel, outside the neutral sector, from which it
    /// could not capture.
    pub fn is_citadel_guarded(&self) -> bool {
        (self.bitboard(DEFENDER) & FIELD) as u8 != 0
    }
}

impl Ringo {
    /// The attackers outside the citadel that a defender could capture.
    #[inline]
    pub fn exposed_attackers(self, position: &Position) -> ExposedAttackers {
        let (hunters, empty) = (position.bitboard(DEFENDER) & FIELD, BOARD & !position.occupied());
        let clockwise = slid(hunters, empty & FIELD, |cells, steps| cells << steps) << 1;
        let anticlockwise = slid(hunters, empty & FIELD, |cells, steps| cells >> steps) >> 1;
        let (outward, inward) = (hunters << RING, hunters >> RING);
        // A leap over sector `a` lands in the neutral one, at the other end of the byte.
        let empty_before = (empty & FIELD) << 1 | (empty & NEUTRAL_CELLS) >> 7;
        let leaps = clockwise & empty >> 1
            | anticlockwise & empty_before
            | outward & empty >> RING
            | inward & empty << RING;
        let along_rings = if self.0.has(ShortReach) {
            hunters << 1 | hunters >> 1
        } else {
            clockwise | anticlockwise
        };
        let attackers = position.bitboard(ATTACKER) & FIELD;
        ExposedAttackers {
            all: (leaps | along_rings | outward | inward) & attackers,
            by_leap: leaps & attackers,
        }
    }

    /// Whether a defender could leap over the citadel and capture there.
    #[inline]
    pub fn is_citadel_exposed(self, position: &Position) -> bool {
        self.citadel_leapers(position) != 0
    }
}

/// `pieces`, and every cell that they reach over `open` ones, up to seven steps away.
#[inline]
fn slid(mut pieces: u64, mut open: u64, shift: impl Fn(u64, u32) -> u64) -> u64 {
    for steps in [1, 2, 4] {
        pieces |= open & shift(pieces, steps);
        open &= shift(open, steps);
    }
    pieces
}
