use siege_sow_rules::pits::SEEDS;
use siege_sow_rules::{Game, Position};

use crate::puzzle::id;

/// A won position, to be played out. Any way of winning solves it, so it has no line: the engine's
/// tables or its solver judge each move.
#[derive(Clone, Debug)]
pub struct Endgame {
    /// From 1 to [`GRADES`](crate::GRADES).
    pub grade: u8,
    /// A game with no moves. The side to move wins.
    pub start: Game,
}

impl Endgame {
    /// As [`Puzzle::id`](crate::Puzzle::id), with `ending` for the goal.
    pub fn id(&self) -> String {
        id(&self.start, &"ending")
    }

    /// Whether the side that moved first has won, or has stored more than half the seeds. The
    /// sowing game goes on after that, but its winner cannot change.
    pub fn is_won(game: &Game) -> bool {
        let solver = game.start().side_to_move();
        match (game.outcome(), game.position()) {
            (Some(outcome), _) => outcome.winner() == Some(solver),
            (None, Position::Pits(position)) => position.store(solver) > SEEDS / 2,
            (None, Position::Ringo(_)) => false,
        }
    }
}
