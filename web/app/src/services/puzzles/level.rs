//! How hard a puzzle suits the player. It follows from the marks and the ladder, so that nothing
//! more is stored, and the progress of earlier releases counts.

use model::seats::PERFECT_LEVEL;
use ui::browser::settings;

use super::collection::{Collection, Series};
use super::progress::{Mark, marks};

// Levels and difficulties run from 0 for a collection's easiest puzzle to 1 for its hardest.

/// What each level beaten on the ladder adds to the level that a player starts from.
const PER_RUNG: f32 = 1.0 / 12.0;
/// The first-try solutions, beyond those expected, that would move the level across the whole range.
const INERTIA: f32 = 2.0;
/// The odds against solving a puzzle of one's own level at the first try.
const ODDS_AGAINST: f32 = 3.0 / 7.0;
/// Those odds grow by a factor of e with so much more difficulty.
const SPREAD: f32 = 0.15;
/// The puzzle of the day is one of so many, so that a day that is skipped does not bring it back.
const DAILY_CHOICE: usize = 10;

/// Chooses among the problems of a series, by their indices.
pub struct Chooser {
    series: Series,
    members: Vec<usize>,
    marks: Vec<Option<Mark>>,
    /// The index that suits the player.
    level: usize,
}

fn credit(mark: Mark) -> f32 {
    match mark {
        Mark::Flawless => 1.0,
        Mark::Solved => 0.5,
        Mark::Tried => 0.0,
    }
}

/// The index at which the credit that a Rasch model expects meets the credit earned.
pub fn level(marks: &[Option<Mark>], level_beaten: u8) -> usize {
    let share = |index: usize| index as f32 / marks.len() as f32;
    let is_earned = |level: f32| {
        let surprise = |(index, mark): (usize, &Option<Mark>)| {
            let odds_against = ODDS_AGAINST * ((share(index) - level) / SPREAD).exp();
            Some(credit((*mark)?) - 1.0 / (1.0 + odds_against))
        };
        let surplus: f32 = marks.iter().enumerate().filter_map(surprise).sum();
        surplus >= INERTIA * (level - PER_RUNG * f32::from(level_beaten))
    };
    (1..marks.len()).take_while(|&index| is_earned(share(index))).count()
}

impl Chooser {
    pub fn new(collection: &Collection, series: Series) -> Chooser {
        let (marks, ladder) = (marks(collection, series), settings::ladder(collection.variant));
        let beaten = (1..=PERFECT_LEVEL).rfind(|&level| ladder.has(level)).unwrap_or(0);
        Chooser { series, members: collection.members(series), level: level(&marks, beaten), marks }
    }

    /// The members that are new, then those tried, then the solved; each nearest the level first.
    fn ranked(&self) -> Vec<usize> {
        let mut ranked = self.members.clone();
        let staleness = |index: usize| self.marks[index].map(|mark| mark >= Mark::Solved);
        ranked.sort_unstable_by_key(|&index| (staleness(index), index.abs_diff(self.level), index));
        ranked
    }

    /// Where the series begins, unless it is empty.
    pub fn first(&self) -> Option<usize> {
        self.ranked().first().copied()
    }

    /// A new problem at the player's level, once this one has a mark. Otherwise the following
    /// unsolved one, so that skipping goes through them all, and never back and forth.
    pub fn next(&self, index: usize) -> Option<usize> {
        let follows_level = self.series != Series::Numbered && self.marks[index].is_some();
        self.first().filter(|&first| follows_level && self.marks[first].is_none()).or_else(|| {
            let is_open =
                |&&other: &&usize| other != index && self.marks[other] < Some(Mark::Solved);
            self.members.iter().filter(is_open).min_by_key(|&&it| (it < index, it)).copied()
        })
    }

    pub fn of_the_day(&self, day: u32) -> usize {
        let ranked = self.ranked();
        ranked[day as usize % ranked.len().min(DAILY_CHOICE)]
    }
}
