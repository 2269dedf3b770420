//! What a search has found.

use siege_sow_rules::Move;

use crate::Score;

/// A move with the play that is expected to follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoredLine {
    /// The move and its continuation. Never empty.
    pub moves: Vec<Move>,
    /// Its worth to the side to move.
    pub score: Score,
    /// The plies that it was searched to.
    pub depth: u32,
    /// The move is proved to draw with best play, and its score is an estimate of 0 in name only.
    /// Analysis of Oware proves such draws, and so do the levels that play Ringo's tables.
    pub is_proved_draw: bool,
}

/// Another name for [`ScoredLine`].
pub type Line = ScoredLine;

/// The state of a search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The best lines, best first. None in a finished game, or before the search has advanced.
    pub lines: Vec<ScoredLine>,
    /// The positions visited.
    pub nodes: u64,
}

impl Report {
    /// The move to play.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first().map(|line| line.moves[0])
    }
}
