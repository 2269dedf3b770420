//! The player's own mistakes: found by reviews, counted by kind, and brought back as exercises.
//! See "Your mistakes come back" in `docs/analysis.md`.

mod exercise;
pub mod idle;
mod kind;
pub mod list;
pub mod review;
mod reviewed;
#[cfg(test)]
pub mod tests;

use std::cmp::Reverse;

pub use exercise::Exercise;
pub use kind::MistakeKind;
use list::Item;
use model::session::Session;
pub use review::Review;
pub use reviewed::Reviewed;
use siege_sow_rules::{Side, Variant};
use ui::browser::database::Unavailable;
use ui::browser::{daily, now};
use ui::refresh;

/// The setting that lists the exercises.
pub const EXERCISES: &str = "exercises";
/// With a game's name after a dot, the setting that lists its reviewed games.
pub const REVIEWED: &str = "reviewed";

fn reviewed_setting(variant: Variant) -> String {
    format!("{REVIEWED}.{variant}")
}

fn reviewed(variant: Variant) -> Vec<Reviewed> {
    list::read(&reviewed_setting(variant))
}

/// The player's side, if this is a finished game of theirs. With two people at one screen, nothing
/// says which of them will be practising.
pub fn learner(session: &Session) -> Option<Side> {
    // By link, the friend's last move brings all the others with it.
    let was_played_here = session.imported_plies < session.game.main_line().count()
        || session.features().link_to_send;
    let is_own = was_played_here && !session.is_analysis;
    session.own_side().filter(|_| is_own && session.outcome().is_some())
}

/// Keeps what a complete review of a game has found in the player's own moves.
pub fn learn_from(session: &Session, review: &Review) {
    let Some(side) = learner(session) else { return };
    let variant = session.game.rules().variant();
    let (mut exercises, mut games) = (list::read(EXERCISES), reviewed(variant));
    exercises.extend(Exercise::from_review(
        review,
        side,
        daily::day_of(session.updated.min(now())),
    ));
    games.push(Reviewed::new(session, review, side));
    // If the exercises cannot be saved, a later visit reviews the game again.
    let _ = list::write(EXERCISES, exercises)
        .and_then(|()| list::write(&reviewed_setting(variant), games));
    refresh::everything();
}

/// What is left of today's practice.
pub fn due() -> Vec<Exercise> {
    let all = list::read(EXERCISES);
    // The build draws Home, and has no date to ask for.
    if all.is_empty() { all } else { Exercise::due(all, daily::today()) }
}

/// How much of today's practice is done.
pub fn done_count() -> usize {
    Exercise::tried_on(&list::read(EXERCISES), daily::today())
}

pub fn due_count() -> usize {
    due().len()
}

/// Saves an exercise as it stands after today's try.
pub fn note_try(tried: Exercise, today: u32) -> Result<(), Unavailable> {
    let mut all: Vec<Exercise> = list::read(EXERCISES);
    all.retain(|it| !(it.is_same(&tried) && it.is_misdated(today)));
    all.push(tried);
    list::write(EXERCISES, all)
}

/// How often the player made each kind of mistake in their latest games, the commonest first.
pub fn tally(variant: Variant) -> Vec<(MistakeKind, usize)> {
    let games = reviewed(variant);
    let count =
        |kind: MistakeKind| games.iter().map(|game| usize::from(game.counts[kind as usize])).sum();
    let mut tally = Vec::from(MistakeKind::ALL.map(|kind| (kind, count(kind))));
    tally.retain(|&(_, count)| count > 0);
    tally.sort_by_key(|&(_, count)| Reverse(count));
    tally
}
