//! A position in which the player went wrong, and when it is to come back.

use std::cmp::Reverse;

use siege_sow_engine::analysis::{Outlook, Rating};
use siege_sow_engine::verdict::{Cause, Grade, Mistake};
use siege_sow_rules::{Ending, Game, Move, Position, Ruleset, Side};

use super::Review;
use super::list::Item;

/// The most exercises in one day's practice.
const PER_DAY: usize = 5;
/// So many are kept of those that have been tried, and as many of the others. A busy week of games
/// then cannot push out what is being learnt.
const KEPT: usize = 50;
/// The interval stops growing here, at 255 days.
const LONGEST_STREAK: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exercise {
    rules: Ruleset,
    position: Position,
    pub played: Move,
    pub better: Move,
    /// When it was last tried, or else when its game was played.
    day: u32,
    /// The right answers in a row. `None` before the first try.
    streak: Option<u8>,
}

/// Whether a line ends by a rule that looks at earlier moves, which an exercise does not show.
fn rests_on_history(mut game: Game, rating: &Rating) -> bool {
    let _ = rating.line.iter().try_for_each(|&mv| game.play(mv));
    let ending = game.outcome().map(|outcome| outcome.ending());
    matches!(ending, Some(Ending::Repetition | Ending::QuietLimit))
}

/// Whether the better move saves something, for a reason that the position alone shows. Where
/// nothing is lost soon, it has to save a great deal.
fn has_clear_answer(review: &Review, mistake: &Mistake) -> bool {
    let Mistake { ply, grade, played, better } = mistake;
    let least =
        if review.cause(mistake) == Cause::Drifts { Grade::Blunder } else { Grade::Mistake };
    *grade >= least
        && !matches!(better.outlook, Outlook::LossIn(_))
        && ![played, better].into_iter().any(|it| rests_on_history(review.game_at(*ply), it))
}

impl Exercise {
    /// From the gravest mistakes that a side made in a game of that day.
    pub fn from_review(review: &Review, side: Side, day: u32) -> Vec<Exercise> {
        let clear = review.mistakes_of(side).filter(|mistake| has_clear_answer(review, mistake));
        let exercise = |Mistake { ply, played, better, .. }: &Mistake| {
            let game = review.game_at(*ply);
            let (played, better) = (played.line[0], better.line[0]);
            Exercise {
                rules: game.rules(),
                position: game.position(),
                played,
                better,
                day,
                streak: None,
            }
        };
        review.gravest(clear.collect()).into_iter().map(exercise).collect()
    }

    pub fn game(&self) -> Game {
        Game::starting_at(self.rules, self.position).expect("a position of these rules")
    }

    /// The days until it comes back: 1, 3, 7, 15 and so on.
    pub fn interval(&self) -> u32 {
        (2 << self.streak.unwrap_or(0)) - 1
    }

    /// A day can lie one ahead after a journey westward. Any more comes from a clock that was wrong.
    pub(super) fn is_misdated(&self, today: u32) -> bool {
        self.day > today + 1
    }

    pub fn after_try(self, is_right: bool, today: u32) -> Exercise {
        let streak = if is_right { self.streak.unwrap_or(0) + 1 } else { 0 };
        Exercise { day: today, streak: Some(streak.min(LONGEST_STREAK)), ..self }
    }

    pub fn tried_on(all: &[Exercise], day: u32) -> usize {
        all.iter().filter(|it| it.streak.is_some() && it.day == day).count()
    }

    /// What is left of a day's practice: first those being learnt, and then the latest mistakes.
    pub fn due(mut all: Vec<Exercise>, today: u32) -> Vec<Exercise> {
        let done = Exercise::tried_on(&all, today);
        all.retain(|it| it.is_misdated(today) || it.day + it.interval() <= today);
        all.sort_by_key(|it| (it.streak.is_none(), Reverse(it.day)));
        all.truncate(PER_DAY.saturating_sub(done));
        all
    }
}

impl Item for Exercise {
    fn parse(text: &str) -> Option<Exercise> {
        let [rules, position, played, better, day, streak] =
            text.split(':').collect::<Vec<_>>().try_into().ok()?;
        let rules: Ruleset = rules.replace('_', ",").parse().ok()?;
        let game = Game::from_position(rules, position).ok()?;
        let legal = |text| rules.parse_move(text).ok().filter(|&mv| game.outcome_after(mv).is_ok());
        Some(Exercise {
            rules,
            position: game.position(),
            played: legal(played)?,
            better: legal(better)?,
            day: day.parse().ok()?,
            streak: match streak {
                "new" => None,
                count => Some(count.parse::<u8>().ok()?.min(LONGEST_STREAK)),
            },
        })
    }

    fn text(&self) -> String {
        let Exercise { rules, position, played, better, day, streak } = self;
        let rules = rules.to_string().replace(',', "_");
        let streak = streak.map_or("new".into(), |count| count.to_string());
        format!("{rules}:{position}:{played}:{better}:{day}:{streak}")
    }

    fn is_same(&self, other: &Exercise) -> bool {
        (self.rules, self.position) == (other.rules, other.position)
    }

    /// The later try stands, and on one day a miss does. Making the mistake again in a later game
    /// starts its exercise afresh.
    fn recency(&self) -> (u64, u8) {
        (self.day.into(), self.streak.map_or(0, |count| u8::MAX - count))
    }

    fn has_room_beside(&self, kept: &[Exercise]) -> bool {
        kept.iter().filter(|it| it.streak.is_some() == self.streak.is_some()).count() < KEPT
    }
}
