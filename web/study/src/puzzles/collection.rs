//! One game's puzzles, and which of them to offer.

use siege_sow_puzzles::Puzzle;
use siege_sow_rules::Variant;

pub struct Collection {
    pub variant: Variant,
    /// Easiest first, and never empty.
    pub puzzles: Vec<Puzzle>,
}

pub fn address(puzzle: &Puzzle) -> String {
    format!("#/puzzles/{}/{}", puzzle.variant(), puzzle.id())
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
}

/// The games take turns, and each goes through its puzzles above the first grade. The order of
/// their ids mixes the grades.
pub fn of_the_day(collections: &[impl AsRef<Collection>], day: usize) -> Option<&Puzzle> {
    let collection = collections.get(day.checked_rem(collections.len())?)?.as_ref();
    let mut puzzles: Vec<_> = collection.puzzles.iter().filter(|each| each.grade > 1).collect();
    puzzles.sort_by_cached_key(|puzzle| puzzle.id());
    puzzles.get((day / collections.len()).checked_rem(puzzles.len())?).copied()
}
