//! What can be set on the board to be solved.

use model::route::{PuzzleRoute, Route};
use siege_sow_puzzles::{Endgame, Puzzle};
use siege_sow_rules::{Game, Side, Variant};

#[derive(Clone, Debug)]
pub enum Problem {
    Puzzle(Puzzle),
    Ending(Endgame),
}

impl Problem {
    pub fn id(&self) -> String {
        match self {
            Problem::Puzzle(puzzle) => puzzle.id(),
            Problem::Ending(ending) => ending.id(),
        }
    }

    pub fn grade(&self) -> u8 {
        match self {
            Problem::Puzzle(puzzle) => puzzle.grade,
            Problem::Ending(ending) => ending.grade,
        }
    }

    pub fn start(&self) -> Game {
        match self {
            Problem::Puzzle(puzzle) => puzzle.after(0),
            Problem::Ending(ending) => ending.start.clone(),
        }
    }

    pub fn variant(&self) -> Variant {
        match self {
            Problem::Puzzle(puzzle) => puzzle.variant(),
            Problem::Ending(ending) => ending.start.rules().variant(),
        }
    }

    pub fn solver(&self) -> Side {
        match self {
            Problem::Puzzle(puzzle) => puzzle.solver(),
            Problem::Ending(ending) => ending.start.position().side_to_move(),
        }
    }

    pub fn route(&self) -> Route {
        Route::Puzzles(PuzzleRoute::One(self.variant(), self.id()))
    }
}
