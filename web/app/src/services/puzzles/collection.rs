//! One game's puzzles, and which of them to offer.

use model::route::{PuzzleRoute, Route};
use siege_sow_puzzles::Puzzle;
use siege_sow_rules::Variant;

pub struct Collection {
    pub variant: Variant,
    /// Easiest first, and never empty.
    pub puzzles: Vec<Puzzle>,
}

pub fn route(puzzle: &Puzzle) -> Route {
    Route::Puzzles(PuzzleRoute::One(puzzle.variant(), puzzle.id()))
}

impl Collection {
    pub fn read(variant: Variant, text: &str) -> Option<Collection> {
        let puzzles = siege_sow_puzzles::read(variant, text).ok()?;
        (!puzzles.is_empty()).then_some(Collection { variant, puzzles })
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.puzzles.iter().position(|puzzle| puzzle.id().eq_ignore_ascii_case(id))
    }

    pub fn grades(&self) -> impl Iterator<Item = &[Puzzle]> {
        self.puzzles.chunk_by(|a, b| a.grade == b.grade)
    }

    /// The first unsolved puzzle after this one, going round to the start.
    pub fn next(&self, index: usize, is_solved: impl Fn(&Puzzle) -> bool) -> Option<&Puzzle> {
        let mut others = self.puzzles[index + 1..].iter().chain(&self.puzzles[..index]);
        others.find(|puzzle| !is_solved(puzzle))
    }

    /// The index of a day's puzzle, if it is this game's turn. Each game goes through its puzzles
    /// above the first grade, and the order of their ids mixes the grades.
    pub fn of_the_day(&self, day: u32) -> Option<usize> {
        if game_of_the_day(day) != self.variant {
            return None;
        }
        let mut indices: Vec<_> =
            (0..self.puzzles.len()).filter(|&index| self.puzzles[index].grade > 1).collect();
        indices.sort_by_cached_key(|&index| self.puzzles[index].id());
        indices.get((day as usize / Variant::ALL.len()).checked_rem(indices.len())?).copied()
    }

    /// The day that solving a puzzle counts for. Yesterday's still counts for yesterday, since it
    /// may have been begun before midnight.
    pub fn recent_day_of(&self, index: usize, today: u32) -> Option<u32> {
        [today, today.saturating_sub(1)]
            .into_iter()
            .find(|&day| self.of_the_day(day) == Some(index))
    }
}

/// The games take turns.
pub fn game_of_the_day(day: u32) -> Variant {
    Variant::ALL[day as usize % Variant::ALL.len()]
}

pub fn of_the_day(collections: &[impl AsRef<Collection>], day: u32) -> Option<&Puzzle> {
    let mut collections = collections.iter().map(AsRef::as_ref);
    collections.find_map(|each| each.puzzles.get(each.of_the_day(day)?))
}
