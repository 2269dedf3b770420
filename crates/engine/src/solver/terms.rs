//! The rules, as the solver asks for them.

use siege_sow_rules::pits::Position;
use siege_sow_rules::sowing::Move;
use siege_sow_rules::{Rules, Sowing};

use super::claims::Claims;

/// So many moves in a row without a capture end the game.
pub(super) const LIMIT: u8 = Sowing::QUIET_LIMIT.unwrap() as u8;

#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub rules: Sowing,
    /// The limit on quiet moves. Tests lower it, to make it matter.
    pub limit: u8,
}

/// A move and what it leads to.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub mv: Move,
    pub position: Position,
    pub captured: u8,
}

impl Terms {
    pub fn new(rules: Sowing) -> Terms {
        Terms { rules, limit: LIMIT }
    }

    /// The claims in a position that ends the game by itself.
    #[inline]
    pub fn ending(self, position: &Position) -> Option<Claims> {
        self.rules.outcome(position).map(|outcome| Claims::at_end(outcome, position))
    }

    #[inline]
    pub fn for_each_step(self, position: &Position, mut visit: impl FnMut(Step)) {
        for &mv in self.rules.moves(position).iter() {
            visit(self.step(position, mv));
        }
    }

    #[inline]
    pub fn step(self, position: &Position, mv: Move) -> Step {
        let next = self.rules.play_unchecked(position, mv);
        Step { mv, position: next, captured: position.in_play() - next.in_play() }
    }

    /// The moves that the limit leaves after `step`, if it left `room` before.
    #[inline]
    pub fn room_after(self, step: &Step, room: u8) -> u8 {
        if step.captured > 0 { self.limit } else { room - 1 }
    }
}
