use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::DerefMut;
use std::str::FromStr;

use crate::{Ending, Events, NotationError, Outcome, PositionError, Refusal, Side};

pub(crate) mod sealed {
    /// Keeps [`super::Rules`] to this crate's games, so that it can gain methods.
    pub trait Sealed {}
}

/// One game with its options, on positions that carry no history.
///
/// ```
/// use siege_sow_rules::{Oware, Rules, perft};
///
/// let start = Oware.start();
/// let next = Oware.play_unchecked(&start, Oware.moves(&start)[0]);
/// assert_eq!(next.to_string(), "0-5-5-5-5-4-4-4-4-4-4-4-0-0-N");
/// assert_eq!(perft(Oware, &start, 2), 36);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Rules: Copy + Debug + Send + Sync + 'static + sealed::Sealed {
    /// The board and the side to move.
    type Position: Copy
        + Eq
        + Hash
        + Debug
        + Display
        + Send
        + Sync
        + FromStr<Err = PositionError>
        + Into<crate::Position>
        + TryFrom<crate::Position>;
    /// A move, legal or not.
    type Move: Copy
        + Eq
        + Hash
        + Debug
        + Display
        + Send
        + Sync
        + FromStr<Err = NotationError>
        + Into<crate::Move>
        + TryFrom<crate::Move>;
    /// A list of moves that lives on the stack.
    type Moves: DerefMut<Target = [Self::Move]>;

    /// The game ends when a position stands this many times.
    const REPETITIONS: u8;
    /// The game ends after this many moves in a row without progress.
    const QUIET_LIMIT: Option<u32>;

    /// The usual starting position.
    fn start(self) -> Self::Position;

    /// Whose turn it is.
    fn side_to_move(position: &Self::Position) -> Side;

    /// The legal moves, in a position for which [`Rules::outcome`] is `None`.
    fn moves(self, position: &Self::Position) -> Self::Moves;

    /// Accepts exactly the moves of [`Rules::moves`], and says which rule any other breaks.
    fn check(self, position: &Self::Position, mv: Self::Move) -> Result<(), Refusal>;

    /// The position after a move that is known to be legal.
    fn play_unchecked(self, position: &Self::Position, mv: Self::Move) -> Self::Position;

    /// What a legal move does, step by step.
    fn events(self, position: &Self::Position, mv: Self::Move) -> Events;

    /// Whether the move between these positions can never be undone, and so restarts the
    /// counts of repetitions and quiet moves.
    fn is_progress(before: &Self::Position, after: &Self::Position) -> bool;

    /// The end of the game, where the position alone decides it.
    fn outcome(self, position: &Self::Position) -> Option<Outcome>;

    /// The outcome when play stops here by repetition, the quiet limit or an early end.
    fn stopped(position: &Self::Position, ending: Ending) -> Outcome;
}

/// Counts the move sequences of exactly `depth` moves, ignoring repetition and the quiet limit.
pub fn perft<R: Rules>(rules: R, position: &R::Position, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    if rules.outcome(position).is_some() {
        return 0;
    }
    let moves = rules.moves(position);
    if depth == 1 {
        return moves.len() as u64;
    }
    moves.iter().map(|&mv| perft(rules, &rules.play_unchecked(position, mv), depth - 1)).sum()
}
