//! How each puzzle has gone. Each has a key of its own, so two tabs never erase each other's.

use siege_sow_puzzles::Puzzle;
use ui::browser::database::Unavailable;
use ui::browser::{daily, storage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// A wrong move, a hint, or a look at the solution or the analysis board.
    Tried,
    Solved,
    /// Solved at the first try, with no help.
    Flawless,
}

impl Mark {
    pub const ALL: [Mark; 3] = [Mark::Flawless, Mark::Solved, Mark::Tried];

    pub fn name(self) -> &'static str {
        match self {
            Mark::Tried => "tried",
            Mark::Solved => "solved",
            Mark::Flawless => "flawless",
        }
    }

    pub fn named(name: &str) -> Option<Mark> {
        Mark::ALL.into_iter().find(|mark| mark.name() == name)
    }

    /// A mark never falls, and only the first attempt can be flawless.
    pub fn following(self, earlier: Option<Mark>) -> Mark {
        earlier.map_or(self, |earlier| earlier.max(self.min(Mark::Solved)))
    }
}

fn key(puzzle: &Puzzle) -> String {
    format!("puzzle.{}.{}", puzzle.variant(), puzzle.id())
}

pub fn mark_of(puzzle: &Puzzle) -> Option<Mark> {
    Mark::named(&storage::get(&key(puzzle))?)
}

pub fn is_solved(puzzle: &Puzzle) -> bool {
    mark_of(puzzle) >= Some(Mark::Solved)
}

/// `day` is the one whose puzzle this is, if that is today or yesterday.
pub fn save(puzzle: &Puzzle, mark: Mark, day: Option<u32>) -> Result<(), Unavailable> {
    let marked = storage::set(&key(puzzle), mark.following(mark_of(puzzle)).name());
    let dated = day.filter(|_| mark >= Mark::Solved).map_or(Ok(()), daily::note_solved);
    ui::refresh::everything();
    marked.and(dated)
}
