//! The rings that a side keeps to.

use siege_sow_rules::Side;
use siege_sow_rules::ringo::{ATTACKER, Position};

const RINGS: u32 = 6;
/// The bits of one ring in a bitboard.
const RING: u32 = 8;
/// All the cells of a bitboard that lie outside the neutral sector.
pub(super) const FIELD: u64 = 0x7f7f_7f7f_7f7f_7f7f;

/// The rings that a holder keeps to, and those in which enemy pieces are tracked. Both are counted
/// from the holder's home: the attacker's is ring 6, and the defender's ring 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    holder: Side,
    kept: u32,
    tracked: u32,
}

impl Band {
    /// The most rings that a holder can keep to.
    pub const MAX_KEPT: u32 = 3;
    /// The most rings that can be tracked.
    pub const MAX_TRACKED: u32 = 4;

    /// The two rings at a side's home, which are enough to solve the plain rules.
    pub const fn home(holder: Side) -> Band {
        Band { holder, kept: 2, tracked: 2 }
    }

    /// Any other band, if it is within the limits and tracks all the rings that are kept. The
    /// defender tracks two at least, since an attacker can leap from ring 2 into the citadel.
    pub fn new(holder: Side, kept: u32, tracked: u32) -> Option<Band> {
        let least = kept.max(if holder == ATTACKER { 1 } else { 2 });
        let fits =
            (1..=Self::MAX_KEPT).contains(&kept) && (least..=Self::MAX_TRACKED).contains(&tracked);
        fits.then_some(Band { holder, kept, tracked })
    }

    /// The side that keeps to the band.
    pub fn holder(self) -> Side {
        self.holder
    }

    pub(super) fn tracked_rings(self) -> u32 {
        self.tracked
    }

    /// The lowest bit of the first so many rings from home.
    fn shift(self, rings: u32) -> u32 {
        if self.holder == ATTACKER { (RINGS - rings) * RING } else { 0 }
    }

    fn cells(self, rings: u32) -> u64 {
        ((1 << (rings * RING)) - 1) << self.shift(rings)
    }

    pub(super) fn tracked(self) -> u64 {
        self.cells(self.tracked)
    }

    /// The last tracked ring.
    pub(super) fn edge(self) -> u64 {
        self.tracked() ^ self.cells(self.tracked - 1)
    }

    /// The same cells one ring nearer to the holder's home.
    pub(super) fn homeward(self, cells: u64) -> u64 {
        (if self.holder == ATTACKER { cells << RING } else { cells >> RING }) & self.tracked()
    }

    /// Whether all the holder's pieces are in the rings that it keeps to.
    pub fn contains(self, position: &Position) -> bool {
        position.bitboard(self.holder) & !self.cells(self.kept) == 0
            && (self.holder != ATTACKER || position.in_citadel() == 0)
    }

    /// The number of enemy pieces beyond the tracked rings.
    pub(super) fn reserve(self, position: &Position) -> u32 {
        (position.bitboard(self.holder.other()) & !self.tracked()).count_ones()
    }

    /// A reserve of so many pieces, lined up on the enemy's home ring from sector `a`.
    pub(super) fn parked(self, reserve: u32) -> u64 {
        ((1 << reserve) - 1) << if self.holder == ATTACKER { 0 } else { (RINGS - 1) * RING }
    }

    /// A number for a position that the band [contains](Band::contains), with the enemy to move.
    /// Positions share it only if they are mirror images, or differ in where the reserve stands.
    pub(super) fn key(self, position: &Position) -> u64 {
        let own = position.bitboard(self.holder) >> self.shift(self.kept);
        let enemy = position.bitboard(self.holder.other()) & self.tracked();
        let rings = own | enemy >> self.shift(self.tracked) << (Self::MAX_KEPT * RING);
        let mirrored = rings.reverse_bits().swap_bytes() >> 1 & FIELD | rings & !FIELD;
        let counts = u32::from(position.in_citadel()) << 3 | self.reserve(position);
        rings.min(mirrored) << 5 | u64::from(counts)
    }
}
