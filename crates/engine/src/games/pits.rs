//! Oware and the sowing game.

use siege_sow_rules::pits::{Pit, Position, SEEDS};
use siege_sow_rules::{Outcome, Oware, Rules, Ruleset, Side, Sowing, Variant, oware, sowing};

use super::{Features, Searchable, mix};

/// A pit has an input for each number of seeds below this. Fuller pits share the last.
const COUNTS: usize = 28;
const PIT_INPUTS: usize = 12 * COUNTS;
/// An Oware store has an input for each number that leaves the game unfinished.
const STORE_INPUTS: usize = SEEDS as usize / 2 + 1;

fn key(position: &Position) -> u64 {
    let packed = position.packed();
    mix(packed as u64, (packed >> 64) as u64)
}

/// The pits are numbered from the mover's first, so both sides share what is learned.
#[inline(always)]
fn push_pits(position: &Position, features: &mut Features) {
    let (mover, packed) = (position.side_to_move(), position.packed());
    let rows = [packed as u64, (packed >> 48) as u64];
    let rows = [rows[mover.index()], rows[mover.other().index()]];
    let inputs: [u16; 12] = std::array::from_fn(|pit| {
        let seeds = (rows[pit / 6] >> (8 * (pit % 6))) as u8;
        (pit * COUNTS) as u16 + u16::from(seeds.min(COUNTS as u8 - 1))
    });
    // The list is empty, and has room for sixteen.
    let _ = features.try_extend_from_slice(&inputs);
}

fn lead(position: &Position) -> i32 {
    let mover = position.side_to_move();
    i32::from(position.store(mover)) - i32::from(position.store(mover.other()))
}

fn captured<R: Rules<Position = Position>>(rules: R, position: &Position, mv: R::Move) -> i32 {
    i32::from(position.in_play() - rules.play_unchecked(position, mv).in_play())
}

fn sowing_slot(position: &Position, pit: Pit) -> usize {
    usize::from(position.seeds(pit)) * 12 + pit.index()
}

impl Searchable for Oware {
    const FEATURES: usize = PIT_INPUTS + 2 * STORE_INPUTS;
    const OUTPUT_UNITS: i32 = 3;

    fn key(position: &Position) -> u64 {
        key(position)
    }

    #[inline]
    fn features(self, position: &Position, features: &mut Features) {
        push_pits(position, features);
        let mover = position.side_to_move();
        features.push(PIT_INPUTS as u16 + u16::from(position.store(mover)));
        features
            .push((PIT_INPUTS + STORE_INPUTS) as u16 + u16::from(position.store(mover.other())));
    }

    fn material(position: &Position) -> i32 {
        lead(position)
    }

    fn cannot_lose(position: &Position, side: Side) -> bool {
        position.store(side) >= SEEDS / 2
    }

    #[inline]
    fn gain(self, position: &Position, mv: oware::Move) -> i32 {
        captured(self, position, mv)
    }

    fn move_slot(position: &Position, oware::Move(pit): oware::Move) -> usize {
        sowing_slot(position, pit)
    }
}

impl Searchable for Sowing {
    const FEATURES: usize = PIT_INPUTS + 2;
    /// So wide that the log-odds are nearly linear, and the network learns the margin itself.
    const OUTPUT_UNITS: i32 = 12;

    fn key(position: &Position) -> u64 {
        key(position)
    }

    /// The stores are left out: they have no bearing on the seeds still to be won.
    #[inline]
    fn features(self, position: &Position, features: &mut Features) {
        push_pits(position, features);
        for (input, &option) in (PIT_INPUTS as u16..).zip(Variant::Sowing.options()) {
            if Ruleset::Sowing(self).has(option) {
                features.push(input);
            }
        }
    }

    fn material(position: &Position) -> i32 {
        lead(position)
    }

    #[inline]
    fn gain(self, position: &Position, mv: sowing::Move) -> i32 {
        captured(self, position, mv)
    }

    fn move_slot(position: &Position, mv: sowing::Move) -> usize {
        match mv {
            sowing::Move::Sow(pit) => sowing_slot(position, pit),
            // Splits use the slots for sowing an empty pit, which is never a move.
            sowing::Move::Split(pit) => pit.index(),
            sowing::Move::Pass => 0,
        }
    }

    /// The margin, because a series is decided by totals.
    fn worth(outcome: Outcome, side: Side) -> i32 {
        let scores = outcome.scores().expect("a game with seeds has scores");
        i32::from(scores[side.index()]) - i32::from(scores[side.other().index()])
    }
}
