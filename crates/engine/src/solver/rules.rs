//! The sowing game's rules, in the form that the solver needs.

use siege_sow_rules::pits::Position;
use siege_sow_rules::sowing::Move;
use siege_sow_rules::{Rules, Sowing};

use super::claims::Claims;

/// So many moves in a row without a capture end the game.
pub(super) const LIMIT: u8 = Sowing::QUIET_LIMIT.unwrap() as u8;

#[derive(Clone, Copy)]
pub(super) struct SolverRules {
    pub sowing: Sowing,
    /// The limit on quiet moves. Tests lower it, to make it matter.
    pub limit: u8,
}

/// A move and what it leads to.
#[derive(Clone, Copy)]
pub(super) struct Successor {
    pub mv: Move,
    pub position: Position,
    pub captured: u8,
}

impl SolverRules {
    pub fn new(sowing: Sowing) -> SolverRules {
        SolverRules { sowing, limit: LIMIT }
    }

    /// The claims in a position that ends the game by itself.
    #[inline]
    pub fn ending(self, position: &Position) -> Option<Claims> {
        self.sowing.outcome(position).map(|outcome| Claims::at_end(outcome, position))
    }

    #[inline]
    pub fn for_each_successor(self, position: &Position, mut visit: impl FnMut(Successor)) {
        for &mv in self.sowing.moves(position).iter() {
            visit(self.step(position, mv));
        }
    }

    #[inline]
    pub fn step(self, position: &Position, mv: Move) -> Successor {
        let next = self.sowing.play_unchecked(position, mv);
        Successor { mv, position: next, captured: position.in_play() - next.in_play() }
    }

    /// How many moves without a capture may follow `step`, if `plies_left` could before it.
    #[inline]
    pub fn plies_left_after(self, step: &Successor, plies_left: u8) -> u8 {
        if step.captured > 0 { self.limit } else { plies_left - 1 }
    }
}
