//! What the search needs to know of a game beyond its rules.

mod pits;
mod ringo;

use arrayvec::ArrayVec;
use siege_sow_rules::{Outcome, Rules, Side};

use crate::score::{UNIT, Value, WIN_UNITS};

/// No position of any game has more legal moves.
pub(crate) const MAX_MOVES: usize = 52;
/// The range of `Searchable::move_slot`.
pub(crate) const MOVE_SLOTS: usize = 2 * 49 * 49;

/// The network's inputs that a position turns on.
pub(crate) type Features = ArrayVec<u16, 28>;

/// Whether the side to move has a move that gains material.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gains {
    /// It has none, so its moves need not be listed to look for one.
    None,
    /// It may have one.
    Possible,
    /// It has one, and must make one or lose at once.
    Forced,
}

/// A game that the engine plays. Values are for the side to move, in seeds or attackers.
pub(crate) trait Searchable: Rules {
    /// The number of the network's inputs.
    const FEATURES: usize;
    /// The worth of 1.0 in the network's output, which is learned as the log-odds of the result.
    const OUTPUT_UNITS: i32;

    /// What a draw costs an engine that avoids draws.
    const CONTEMPT: Value = 0;

    /// How far one more ply of search is likely to move an estimate. Pruning is scaled by it.
    const SWING: Value = UNIT / 2;
    /// Whether positions have so many idle moves that the last ones may go unsearched.
    const HAS_IDLE_MOVES: bool = false;

    /// A hash that is the same on every platform.
    fn key(position: &Self::Position) -> u64;

    fn features(self, position: &Self::Position, features: &mut Features);

    fn material(position: &Self::Position) -> i32;

    /// The yardstick's rules of thumb for where the pieces stand. An even number.
    fn placement(_position: &Self::Position) -> Value {
        0
    }

    /// Whether `side` is sure of a draw, however the game goes on.
    fn cannot_lose(_position: &Self::Position, _side: Side) -> bool {
        false
    }

    /// The material that a move wins.
    fn gain(self, position: &Self::Position, mv: Self::Move) -> i32;

    /// What `gain` would say of all the moves, where that is quicker to tell than to list them.
    fn gains(self, _position: &Self::Position) -> Gains {
        Gains::Possible
    }

    /// A move's index in the history table. Similar moves share one.
    fn move_slot(position: &Self::Position, mv: Self::Move) -> usize;

    /// A symmetrical position of the same value, which training uses as a second sample.
    #[cfg(feature = "training")]
    fn twin(_position: &Self::Position) -> Option<Self::Position> {
        None
    }

    /// What a finished game is worth to `side`.
    fn worth(outcome: Outcome, side: Side) -> i32 {
        outcome.winner().map_or(0, |winner| if winner == side { WIN_UNITS } else { -WIN_UNITS })
    }
}

/// Mixes two words into a key, with 64-bit multiplications alone: WebAssembly has no wider one.
fn mix(first: u64, second: u64) -> u64 {
    let stir = |word: u64, odd: u64| {
        let product = (word ^ word >> 31).wrapping_mul(odd);
        product ^ product >> 29
    };
    let key = stir(first, 0x9e37_79b9_7f4a_7c15).wrapping_add(stir(second, 0xbf58_476d_1ce4_e5b9));
    stir(key, 0x94d0_49bb_1331_11eb)
}
