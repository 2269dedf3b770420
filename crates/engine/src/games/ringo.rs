//! Ringo.

use siege_sow_rules::ringo::{ATTACKER, Cell, DEFENDER, Move, Position};
use siege_sow_rules::{Ringo, Ruleset, Side, Variant};

use super::{Features, Searchable, mix, push_options};
use crate::score::{UNIT, Value};

/// A defender is worth this many attackers, and so is an attacker in the citadel.
const DEFENDER_WORTH: i32 = 2;
/// To the yardstick, each ring that an attacker has advanced is worth this much.
const STEP_WORTH: Value = UNIT / 16;
/// To the yardstick, a defender on the innermost ring is worth this much more.
const GUARD_WORTH: Value = UNIT / 4;

const CELLS: usize = 48;
const FIRST_CITADEL_INPUT: usize = 2 * CELLS;
const FIRST_OPTION_INPUT: usize = FIRST_CITADEL_INPUT + 3;
/// Attack and defence are so unlike that each side to move has its own inputs.
const INPUTS_PER_TURN: usize = FIRST_OPTION_INPUT + 4;

impl Searchable for Ringo {
    const WEIGHTS: &[u8] = include_bytes!("../../weights/ringo.bin");
    #[cfg(feature = "training")]
    const FEATURES: usize = 2 * INPUTS_PER_TURN;
    const OUTPUT_UNITS: i32 = 3;
    const CONTEMPT: Value = UNIT;

    fn key(position: &Position) -> u64 {
        let rest = u64::from(position.in_citadel()) << 1 | position.side_to_move() as u64;
        mix(position.bitboard(ATTACKER) | rest << CELLS, position.bitboard(DEFENDER))
    }

    #[inline]
    fn features(self, position: &Position, features: &mut Features) {
        let first = position.side_to_move().index() * INPUTS_PER_TURN;
        for side in Side::BOTH {
            let mut pieces = position.bitboard(side);
            while pieces != 0 {
                features
                    .push((first + side.index() * CELLS) as u16 + pieces.trailing_zeros() as u16);
                pieces &= pieces - 1;
            }
        }
        features.push((first + FIRST_CITADEL_INPUT) as u16 + u16::from(position.in_citadel()));
        let options = Variant::Ringo.options();
        push_options(Ruleset::Ringo(self), options, first + FIRST_OPTION_INPUT, features);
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
        victim + i32::from(mv.to == Cell::CITADEL)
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
