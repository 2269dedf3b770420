//! Ringo.

#[cfg(test)]
mod tests;

use siege_sow_rules::RuleOption::{MustCapture, SafePair, Sanctuary, ShortReach};
use siege_sow_rules::ringo::{ATTACKER, Cell, DEFENDER, Move, Position};
use siege_sow_rules::{Ringo, Ruleset, Side};

use super::{Features, Gains, Searchable, mix};
use crate::score::{UNIT, Value};

/// A defender is worth this many attackers, and so is an attacker in the citadel.
const DEFENDER_WORTH: i32 = 2;
/// To the yardstick, each ring that an attacker has advanced is worth this much.
const STEP_WORTH: Value = UNIT / 16;
/// To the yardstick, a defender on the innermost ring is worth this much more.
const GUARD_WORTH: Value = UNIT / 4;

const CELLS: usize = 48;
const RINGS: usize = 6;
/// A piece that could be captured has a second input, by its ring alone to keep the weights small.
/// It is an attacker that another would avenge, one that none would, or a defender.
const FIRST_THREAT_INPUT: usize = 2 * CELLS;
const FIRST_CITADEL_INPUT: usize = FIRST_THREAT_INPUT + 3 * RINGS;
/// The citadel holds up to two attackers, open to capture or not.
const FIRST_OPTION_INPUT: usize = FIRST_CITADEL_INPUT + 3 * 2;
/// Attack and defence are so unlike that each side to move has its own inputs.
const INPUTS_PER_TURN: usize = FIRST_OPTION_INPUT + 4;

impl Searchable for Ringo {
    const FEATURES: usize = 2 * INPUTS_PER_TURN;
    const OUTPUT_UNITS: i32 = 3;
    const CONTEMPT: Value = UNIT;
    const SWING: Value = UNIT / 4;
    const HAS_IDLE_MOVES: bool = true;

    fn key(position: &Position) -> u64 {
        let rest = u64::from(position.in_citadel()) << 1 | position.side_to_move() as u64;
        mix(position.bitboard(ATTACKER) | rest << CELLS, position.bitboard(DEFENDER))
    }

    #[inline]
    fn features(self, position: &Position, features: &mut Features) {
        let first = position.side_to_move().index() * INPUTS_PER_TURN;
        let mut turn_on = |input: usize| features.push((first + input) as u16);
        for side in Side::BOTH {
            cells(position.bitboard(side)).for_each(|cell| turn_on(side.index() * CELLS + cell));
        }

        let (reach, prey) = (position.attackers_reach(), self.exposed_attackers(position));
        // A leap does not end where the victim stood, so a guard of that cell is no help.
        let guarded = reach & !prey.by_leap;
        let threats = [prey.all & guarded, prey.all & !guarded, position.exposed_defenders()];
        for (kind, pieces) in threats.into_iter().enumerate() {
            cells(pieces).for_each(|cell| turn_on(FIRST_THREAT_INPUT + kind * RINGS + cell / 8));
        }
        let is_exposed = self.is_citadel_exposed(position);
        turn_on(
            FIRST_CITADEL_INPUT + usize::from(2 * position.in_citadel() + u8::from(is_exposed)),
        );

        let has = |option| Ruleset::Ringo(self).has(option);
        // `sanctuary` implies `safe-pair`, so its games teach that input too.
        let options =
            [has(Sanctuary), has(MustCapture), has(SafePair) || has(Sanctuary), has(ShortReach)];
        (0..options.len())
            .filter(|&at| options[at])
            .for_each(|at| turn_on(FIRST_OPTION_INPUT + at));
    }

    fn material(position: &Position) -> i32 {
        let attack = i32::from(position.count(ATTACKER) + position.in_citadel());
        let lead = attack - DEFENDER_WORTH * i32::from(position.count(DEFENDER));
        if position.side_to_move() == ATTACKER { lead } else { -lead }
    }

    fn placement(position: &Position) -> Value {
        let by_ring =
            |side| position.bitboard(side).to_le_bytes().map(|ring| ring.count_ones() as i32);
        let on_board =
            by_ring(ATTACKER).into_iter().zip((0..6).rev()).map(|(count, steps)| count * steps);
        let steps = on_board.sum::<i32>() + 6 * i32::from(position.in_citadel());
        let lead = STEP_WORTH * steps - GUARD_WORTH * by_ring(DEFENDER)[0];
        if position.side_to_move() == ATTACKER { lead } else { -lead }
    }

    #[inline]
    fn gain(self, position: &Position, mv: Move) -> i32 {
        let victim = match mv.victim {
            None => 0,
            Some(Cell::CITADEL) => 2,
            Some(_) if position.side_to_move() == ATTACKER => DEFENDER_WORTH,
            Some(_) => 1,
        };
        victim + i32::from(mv.enters_citadel())
    }

    #[inline]
    fn gains(self, position: &Position) -> Gains {
        if position.side_to_move() == ATTACKER {
            let captures = position.exposed_defenders() != 0;
            let enters = position.bitboard(ATTACKER) as u8 != 0;
            return if captures || enters { Gains::Possible } else { Gains::None };
        }
        if self.exposed_attackers(position).all == 0 && !self.is_citadel_exposed(position) {
            Gains::None
        } else if position.in_citadel() == 2 || Ruleset::Ringo(self).has(MustCapture) {
            Gains::Forced
        } else {
            Gains::Possible
        }
    }

    #[cfg(feature = "training")]
    fn twin(position: &Position) -> Option<Position> {
        Some(position.mirrored())
    }

    fn move_slot(position: &Position, mv: Move) -> usize {
        let places = CELLS + 1;
        (position.side_to_move().index() * places + mv.from.index()) * places + mv.to.index()
    }
}

/// The index of each cell of a bitboard.
#[inline]
fn cells(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        cell
    })
}
