//! A player's strength, from their results against the levels.

use std::cmp::Ordering;

use model::library::RatedGame;
use model::seats::MAX_LEVEL;
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko_rating_period};
use ui::words;

use super::levels::Scale;

/// With fewer, the ladder cannot have led a strong player to its top.
pub const ENOUGH_GAMES: usize = MAX_LEVEL as usize;
/// Only the latest games count, so that strength follows a player who improves.
const LATEST_GAMES: usize = 30;
/// The losses since the last better result count beside those, up to so many.
const LONGEST_RUN: usize = 60;
/// Enough to cross the longest ladder, and then settle.
const MOST_ROUNDS: usize = 32;
/// A round moves a rating by no more than this, or it could overshoot and never settle.
const LONGEST_STEP: f64 = 200.0;
/// Within this much of a level, a player is a match for it.
const NEAR: f64 = 0.25;

fn outcome(result: Ordering) -> Outcomes {
    match result {
        Ordering::Greater => Outcomes::WIN,
        Ordering::Equal => Outcomes::DRAW,
        Ordering::Less => Outcomes::LOSS,
    }
}

/// The level that a player would score evenly against, after these games.
///
/// Glicko's update is repeated over the latest games until it settles, on the rating at which their
/// results were to be expected. Applied once for each game, it grows sure of itself on the ladder's
/// first rungs, and never catches up with a strong player.
pub fn level_after(games: &[RatedGame], scale: &Scale) -> f64 {
    let scored = games.iter().filter(|game| game.result.is_ge());
    let Some(best) = scored.map(|game| game.level).max() else { return 0.5 };
    let opponent = |level| GlickoRating { rating: scale.rating(level), deviation: 0.0 };
    // Without this draw, a run of wins or of losses would have no rating to settle on.
    let mut results = vec![(opponent(best), Outcomes::DRAW)];
    // No game drops out during a run of losses, or the chart could rise with each one.
    let losses = games.iter().rev().take(LONGEST_RUN).take_while(|game| game.result.is_lt());
    let latest = games.iter().rev().take(LATEST_GAMES + losses.count());
    results.extend(latest.map(|game| (opponent(game.level), outcome(game.result))));

    let mut rating = scale.rating(best);
    for _ in 0..MOST_ROUNDS {
        let player = GlickoRating { rating, ..GlickoRating::new() };
        let step = glicko_rating_period(&player, &results, &GlickoConfig::new()).rating - rating;
        rating += step.clamp(-LONGEST_STEP, LONGEST_STEP);
        if step.abs() < 1.0 {
            break;
        }
    }
    // Wins over one level, however many, do not show that the next would be beaten.
    scale.level(rating).clamp(0.5, f64::from(best) + 0.5)
}

/// A strength in the player's terms.
pub fn in_words(level: f64) -> String {
    let name = |level: f64| words::level(level as u8);
    if level < 1.0 - NEAR {
        t!("progress-below", name = name(1.0))
    } else if level > f64::from(MAX_LEVEL) + NEAR {
        t!("progress-above", name = words::level(MAX_LEVEL))
    } else if (level - level.round()).abs() <= NEAR {
        t!("progress-match", name = name(level.round()))
    } else {
        t!("progress-between", lower = name(level.floor()), upper = name(level.ceil()))
    }
}
