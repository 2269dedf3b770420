//! Telling a new puzzle from a copy.

use siege_sow_rules::pits::{self, Pit};
use siege_sow_rules::ringo::{self, Cell};
use siege_sow_rules::{Move, Position};

use crate::Puzzle;

/// Ringo positions are near if they differ in this many cells: two pieces moved.
const NEAR_CELLS: usize = 4;
/// Rows of pits are near if their counts differ by this much in all: three seeds moved.
const NEAR_SEEDS: u8 = 6;

fn cells_apart(a: ringo::Position, b: ringo::Position) -> usize {
    Cell::all().filter(|&cell| a.occupant(cell) != b.occupant(cell)).count()
}

/// The pits as the side to move sees them, so that a turned board is the same board.
fn own_view(position: pits::Position) -> impl Iterator<Item = u8> {
    let mover = position.side_to_move();
    Pit::row(mover).chain(Pit::row(mover.other())).map(move |pit| position.seeds(pit))
}

fn are_near(a: Position, b: Position) -> bool {
    match (a, b) {
        (Position::Ringo(a), Position::Ringo(b)) => {
            cells_apart(a, b).min(cells_apart(a, b.mirrored())) <= NEAR_CELLS
        }
        (Position::Pits(a), Position::Pits(b)) => {
            own_view(a).zip(own_view(b)).map(|(a, b)| a.abs_diff(b)).sum::<u8>() <= NEAR_SEEDS
        }
        (Position::Ringo(_), Position::Pits(_)) | (Position::Pits(_), Position::Ringo(_)) => false,
    }
}

impl Puzzle {
    /// Whether either puzzle starts near a position that the other asks a move in, mirrored or
    /// not. In Ringo, where far pieces may play no part, the same goal and moves are a copy too.
    pub fn resembles(&self, other: &Puzzle) -> bool {
        self.passes_near(other) || other.passes_near(self) || self.shares_solution(other)
    }

    fn passes_near(&self, other: &Puzzle) -> bool {
        let mut asked = self.solved.positions().step_by(2).take(self.goal.turns());
        asked.any(|position| are_near(position, other.solved.start()))
    }

    fn shares_solution(&self, other: &Puzzle) -> bool {
        let [ours, theirs] = [self, other].map(|puzzle| {
            let moves = puzzle.solved.moves().step_by(2);
            moves.filter_map(|mv: Move| mv.try_into().ok()).collect::<Vec<ringo::Move>>()
        });
        let is_mirrored = || ours.iter().map(|mv| mv.mirrored()).eq(theirs.iter().copied());
        self.goal == other.goal && !ours.is_empty() && (ours == theirs || is_mirrored())
    }
}
