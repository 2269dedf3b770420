//! One game's puzzles and endings.

use model::route::{PuzzleRoute, Route};
use siege_sow_puzzles::{Endgame, Puzzle, Theme};
use siege_sow_rules::Variant;

use super::problem::Problem;

pub struct Collection {
    pub variant: Variant,
    /// Easiest first, and never empty.
    pub puzzles: Vec<Puzzle>,
    /// Easiest first. A game with no exact tables has none.
    pub endings: Vec<Endgame>,
}

/// What a player is going through. An index within a series counts all the collection's puzzles,
/// or else its endings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Series {
    /// Every puzzle, by its number.
    Numbered,
    Theme(Theme),
    Endings,
}

impl Series {
    const ENDINGS: &str = "endings";

    pub fn named(name: &str) -> Option<Series> {
        let theme = Theme::ALL.into_iter().find(|theme| theme.name() == name);
        theme.map(Series::Theme).or((name == Series::ENDINGS).then_some(Series::Endings))
    }

    /// The address of one of its problems, or else of wherever the player should go on.
    pub fn route(self, variant: Variant, id: Option<String>) -> Route {
        Route::Puzzles(match (self, id) {
            (Series::Theme(theme), id) => PuzzleRoute::Theme(variant, theme.name().into(), id),
            (Series::Endings, None) => PuzzleRoute::Theme(variant, Series::ENDINGS.into(), None),
            (Series::Numbered, None) => PuzzleRoute::Game(variant),
            (Series::Numbered | Series::Endings, Some(id)) => PuzzleRoute::One(variant, id),
        })
    }
}

pub fn route(puzzle: &Puzzle) -> Route {
    Route::Puzzles(PuzzleRoute::One(puzzle.variant(), puzzle.id()))
}

pub fn theme_route(variant: Variant, theme: Theme) -> Route {
    Series::Theme(theme).route(variant, None)
}

impl Collection {
    pub fn read(variant: Variant, text: &str) -> Option<Collection> {
        let puzzles = siege_sow_puzzles::read(variant, text).ok()?;
        (!puzzles.is_empty()).then_some(Collection { variant, puzzles, endings: Vec::new() })
    }

    pub fn with_endings(self, text: &str) -> Option<Collection> {
        let endings = siege_sow_puzzles::read_endgames(self.variant, text).ok()?;
        Some(Collection { endings, ..self })
    }

    /// The id at each index.
    pub fn ids(&self, series: Series) -> Vec<String> {
        match series {
            Series::Numbered | Series::Theme(_) => self.puzzles.iter().map(Puzzle::id).collect(),
            Series::Endings => self.endings.iter().map(Endgame::id).collect(),
        }
    }

    /// The indices that belong to a series.
    pub fn members(&self, series: Series) -> Vec<usize> {
        let puzzles = 0..self.puzzles.len();
        match series {
            Series::Numbered => puzzles.collect(),
            Series::Theme(theme) => {
                puzzles.filter(|&index| self.puzzles[index].themes().contains(&theme)).collect()
            }
            Series::Endings => (0..self.endings.len()).collect(),
        }
    }

    pub fn problem(&self, series: Series, index: usize) -> Problem {
        match series {
            Series::Numbered | Series::Theme(_) => Problem::Puzzle(self.puzzles[index].clone()),
            Series::Endings => Problem::Ending(self.endings[index].clone()),
        }
    }

    pub fn find_in(&self, series: Series, id: &str) -> Option<usize> {
        let index = self.ids(series).iter().position(|each| each.eq_ignore_ascii_case(id));
        index.filter(|index| self.members(series).contains(index))
    }

    /// The puzzle or the ending of an id.
    pub fn find(&self, id: &str) -> Option<(Series, usize)> {
        let find_in = |series| Some((series, self.find_in(series, id)?));
        [Series::Numbered, Series::Endings].into_iter().find_map(find_in)
    }

    pub fn grades(&self) -> impl Iterator<Item = &[Puzzle]> {
        self.puzzles.chunk_by(|a, b| a.grade == b.grade)
    }
}
