//! The smaller game, in which the enemy's distant pieces are only counted.
//!
//! Its positions are ordinary ones, with those pieces, the reserve, parked on the enemy's home
//! ring. So the rules crate moves the tracked pieces and ends the game, and only the reserve's
//! moves are written here.

use std::iter;

use arrayvec::ArrayVec;
use siege_sow_rules::RuleOption::MustCapture;
use siege_sow_rules::ringo::{ATTACKER, DEFENDER, Position};
use siege_sow_rules::{Ringo, Rules, Ruleset};

use super::Band;
use super::band::FIELD;
use crate::games::MAX_MOVES;

/// The reserve passes, or has at most two moves at each of the edge's eight cells.
const RESERVE_MOVES: usize = 1 + 2 * 8;

pub(super) type Attacks = ArrayVec<Position, { MAX_MOVES + RESERVE_MOVES }>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SmallerGame {
    pub rules: Ringo,
    pub band: Band,
}

impl SmallerGame {
    /// The position that stands for a real one.
    pub fn fold(self, real: &Position) -> Position {
        let (holder, band) = (self.band.holder(), self.band);
        let tracked = real.bitboard(holder.other()) & band.tracked();
        let enemy = tracked | band.parked(band.reserve(real));
        Position::from_bitboards(
            self.by_side(real.bitboard(holder), enemy),
            real.in_citadel(),
            real.side_to_move(),
        )
        .expect("the holder is not where the reserve is parked")
    }

    fn by_side(self, own: u64, enemy: u64) -> [u64; 2] {
        if self.band.holder() == ATTACKER { [own, enemy] } else { [enemy, own] }
    }

    /// In a finished game, whether the holder has not lost.
    pub fn result(self, position: &Position) -> Option<bool> {
        let enemy = self.band.holder().other();
        self.rules.outcome(position).map(|outcome| outcome.winner() != Some(enemy))
    }

    /// The position after each move of the enemy, who is to move in an unfinished game.
    pub fn attacks(self, position: &Position) -> Attacks {
        let (holder, band) = (self.band.holder(), self.band);
        let mut attacks = Attacks::new();
        for &mv in self.rules.moves(position).iter() {
            if band.tracked() >> mv.from.index() & 1 == 1 {
                attacks.push(self.fold(&self.rules.play_unchecked(position, mv)));
            }
        }
        let Some(others) = band.reserve(position).checked_sub(1) else { return attacks };

        let (own, enemy) = (position.bitboard(holder), position.bitboard(holder.other()));
        let mut add = |own, enemy| {
            let pieces = self.by_side(own, enemy);
            attacks.extend(Position::from_bitboards(pieces, position.in_citadel(), holder));
        };
        let (rest, empty) = (enemy & band.tracked() | band.parked(others), !(own | enemy));
        for cell in bits(band.edge()) {
            if cell & (empty | own & FIELD) != 0 {
                add(own & !cell, rest | cell);
            }
            if cell & own & FIELD != 0 && band.homeward(cell) & empty != 0 {
                add(own & !cell, rest | band.homeward(cell));
            }
        }
        add(own, enemy);
        attacks
    }

    /// The position after each move of the holder that stays in the band, and that is legal
    /// wherever the reserve stands.
    pub fn replies(self, position: &Position) -> impl Iterator<Item = Position> {
        // A piece of the reserve may stand just beyond such a defender, who would have to capture.
        let may_be_dragged = self.band.holder() == DEFENDER
            && Ruleset::Ringo(self.rules).has(MustCapture)
            && self.band.reserve(position) > 0
            && position.bitboard(DEFENDER) & self.band.edge() & FIELD != 0;
        (self.rules.moves(position).into_iter())
            .filter(move |mv| mv.victim.is_some() || !may_be_dragged)
            .map(move |mv| self.rules.play_unchecked(position, mv))
            .filter(move |after| self.band.contains(after))
    }
}

/// Each cell of a bitboard, as a bitboard.
fn bits(mut cells: u64) -> impl Iterator<Item = u64> {
    iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
