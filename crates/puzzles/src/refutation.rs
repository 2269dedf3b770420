use siege_sow_rules::{Game, Move};

use crate::search::DECISIVE;
use crate::{Aim, Goal};

/// What a wrong move comes to, with the best play on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The opponent wins the game.
    Lost,
    /// The game is drawn by the move or by its reply.
    Drawn,
    /// No win can be forced in the solver's remaining moves, of which there are this many.
    TooSlow(u8),
    /// The solver gains this much at most, which may be a loss.
    Short(i32),
}

/// Why a move fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    /// What follows the move: the best reply, or every move to the end of a lost game.
    pub moves: Vec<Move>,
    /// What that comes to.
    pub fate: Fate,
}

impl Goal {
    /// Refutes the solver's last move, which must have put the goal out of reach.
    pub fn refute(self, game: &Game) -> Refutation {
        let value = self.value(game);
        let is_lost = value < -DECISIVE;
        let (mut moves, mut end) = (Vec::new(), game.clone());
        while is_lost || moves.is_empty() {
            let Some((mv, next)) = self.best_moves(&end).next() else { break };
            moves.push(mv);
            end = next;
        }
        let fate = match self.aim {
            _ if is_lost => Fate::Lost,
            _ if end.outcome().is_some() => Fate::Drawn,
            Aim::Gain(_) => Fate::Short(value),
            _ => Fate::TooSlow(self.moves.saturating_sub(game.ply().div_ceil(2) as u8)),
        };
        Refutation { moves, fate }
    }
}
