//! The recent positions of a game, which repetition and the move limit depend on.

use siege_sow_rules::{Game, Rules};

/// A game's positions since its last move that cannot be undone. It is never empty.
#[derive(Clone)]
pub(crate) struct Trail<R: Rules>(Vec<R::Position>);

impl<R: Rules> Trail<R> {
    /// The trail to the game's cursor, unless the game is on another board.
    pub fn of(game: &Game) -> Option<Self> {
        let mut positions: Vec<R::Position> = Vec::new();
        for position in game.positions().rev() {
            let position = position.try_into().ok()?;
            if positions.last().is_some_and(|after| R::is_progress(&position, after)) {
                break;
            }
            positions.push(position);
        }
        positions.reverse();
        Some(Self(positions))
    }

    pub fn positions(&self) -> &[R::Position] {
        &self.0
    }

    pub fn quiet_moves(&self) -> usize {
        self.0.len() - 1
    }

    /// Whether any position has stood twice.
    pub fn has_repetition(&self) -> bool {
        self.0.iter().enumerate().any(|(index, position)| self.0[..index].contains(position))
    }

    pub fn last(&self) -> &R::Position {
        &self.0[self.quiet_moves()]
    }
}

/// Whether the rules stop the game at a position that has stood `earlier` times before, after so
/// many quiet moves.
pub(super) fn is_endless<R: Rules>(earlier: usize, quiet_moves: usize) -> bool {
    earlier + 1 >= R::REPETITIONS.into()
        || R::QUIET_LIMIT.is_some_and(|limit| quiet_moves >= limit as usize)
}
