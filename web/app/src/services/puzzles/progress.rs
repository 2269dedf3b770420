//! How each puzzle has gone. Each has a key of its own, so two tabs never erase each other's.

use siege_sow_puzzles::{Puzzle, Theme};
use siege_sow_rules::Variant;
use ui::browser::database::Unavailable;
use ui::browser::{daily, storage};

use super::collection::{Collection, Series};

const FEWEST_OF_A_THEME: usize = 5;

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

fn key(variant: Variant, id: &str) -> String {
    format!("puzzle.{variant}.{id}")
}

fn stored(variant: Variant, id: &str) -> Option<Mark> {
    Mark::named(&storage::get(&key(variant, id))?)
}

pub fn mark_of(puzzle: &Puzzle) -> Option<Mark> {
    stored(puzzle.variant(), &puzzle.id())
}

/// The mark at each index.
pub fn marks(collection: &Collection, series: Series) -> Vec<Option<Mark>> {
    collection.ids(series).iter().map(|id| stored(collection.variant, id)).collect()
}

pub fn is_solved(puzzle: &Puzzle) -> bool {
    mark_of(puzzle) >= Some(Mark::Solved)
}

/// Whether any puzzle or ending of a game has a mark.
pub fn has_tried(variant: Variant) -> bool {
    storage::names().iter().any(|name| name.starts_with(&key(variant, "")))
}

pub struct ThemeCount {
    pub theme: Theme,
    pub solved: usize,
    pub total: usize,
}

/// The themes of which a game has enough puzzles to practise.
pub fn by_theme(collection: &Collection) -> Vec<ThemeCount> {
    let mut counts = Theme::ALL.map(|theme| ThemeCount { theme, solved: 0, total: 0 });
    for puzzle in &collection.puzzles {
        let (themes, solved) = (puzzle.themes(), usize::from(is_solved(puzzle)));
        for count in counts.iter_mut().filter(|count| themes.contains(&count.theme)) {
            count.solved += solved;
            count.total += 1;
        }
    }
    counts.into_iter().filter(|count| count.total >= FEWEST_OF_A_THEME).collect()
}

/// `day` is the one whose puzzle this is, if that is today or yesterday.
pub fn save(variant: Variant, id: &str, mark: Mark, day: Option<u32>) -> Result<(), Unavailable> {
    let marked = storage::set(&key(variant, id), mark.following(stored(variant, id)).name());
    let dated = day.filter(|_| mark >= Mark::Solved).map_or(Ok(()), daily::note_solved);
    ui::refresh::everything();
    marked.and(dated)
}
