<<<<<<< Updated upstream
//! Which pieces could be captured, worked out for a whole side at once. Listing the moves would
//! take longer than the evaluation that needs to know.

use siege_sow_rules::ringo::{ATTACKER, DEFENDER, Position};
use siege_sow_rules::{Ringo, RuleOption, Ruleset};

const BOARD: u64 = 0xffff_ffff_ffff;
const NEUTRAL: u64 = 0x8080_8080_8080;
/// Where pieces capture and are captured. A shift by one leaves a ring only by way of the neutral
/// sector, so this mask also keeps each piece to its ring.
const FIELD: u64 = BOARD & !NEUTRAL;
/// The shift from one ring to the next.
const RING: u32 = 8;

/// The cells on which an attacker could capture a defender.
#[inline]
pub(super) fn attackers_reach(position: &Position) -> u64 {
    let hunters = position.bitboard(ATTACKER) & FIELD;
    (hunters >> RING | hunters << 1 | hunters >> 1) & FIELD
}

/// The attackers on the rings that a defender could capture.
pub(super) struct Prey {
    pub all: u64,
    /// Those that it could jump, and so need not land where they stand.
    pub by_leap: u64,
}

impl Prey {
    #[inline]
    pub fn of(rules: Ringo, position: &Position) -> Self {
        let (attackers, defenders) = (position.bitboard(ATTACKER), position.bitboard(DEFENDER));
        let (hunters, empty) = (defenders & FIELD, BOARD & !(attackers | defenders));
=======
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
>>>>>>> Stashed changes
        let clockwise = slid(hunters, empty & FIELD, |cells, steps| cells << steps) << 1;
        let anticlockwise = slid(hunters, empty & FIELD, |cells, steps| cells >> steps) >> 1;
        let (outward, inward) = (hunters << RING, hunters >> RING);
        // A leap over sector `a` lands in the neutral one, at the other end of the byte.
<<<<<<< Updated upstream
        let empty_before = (empty & FIELD) << 1 | (empty & NEUTRAL) >> 7;
=======
        let empty_before = (empty & FIELD) << 1 | (empty & NEUTRAL_CELLS) >> 7;
>>>>>>> Stashed changes
        let leaps = clockwise & empty >> 1
            | anticlockwise & empty_before
            | outward & empty >> RING
            | inward & empty << RING;
<<<<<<< Updated upstream
        let along_rings = if Ruleset::Ringo(rules).has(RuleOption::ShortReach) {
=======
        let along_rings = if self.0.has(ShortReach) {
>>>>>>> Stashed changes
            hunters << 1 | hunters >> 1
        } else {
            clockwise | anticlockwise
        };
<<<<<<< Updated upstream
        let exposed = attackers & FIELD;
        Self { all: (leaps | along_rings | outward | inward) & exposed, by_leap: leaps & exposed }
    }
}

/// Whether a defender could leap over the citadel and capture there.
#[inline]
pub(super) fn is_citadel_exposed(rules: Ringo, position: &Position) -> bool {
    let (attackers, defenders) = (position.bitboard(ATTACKER), position.bitboard(DEFENDER));
    let opposite_is_free = !((attackers | defenders) as u8).rotate_left(4);
    position.in_citadel() > 0
        && !Ruleset::Ringo(rules).has(RuleOption::Sanctuary)
        && defenders & FIELD & u64::from(opposite_is_free) != 0
=======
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
>>>>>>> Stashed changes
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
