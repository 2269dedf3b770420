//! Games in progress, their links, clocks and copies, as plain Rust. Nothing here touches the
//! browser: time and randomness come in as arguments.
#![allow(missing_docs, reason = "only the page's own crates use this one")]

pub mod arrival;
pub mod board;
pub mod changes;
pub mod classroom;
pub mod clock;
pub mod coach;
pub mod corrections;
pub mod export;
pub mod hall;
pub mod id;
pub mod ladder;
pub mod library;
pub mod link;
pub mod merge;
mod notice;
pub mod online;
pub mod picker;
pub mod practice;
pub mod route;
pub mod scene;
pub mod seats;
pub mod series;
pub mod session;
pub mod setup;
mod tags;
#[cfg(test)]
mod tests;

pub use notice::Notice;
use siege_sow_rules::{Game, Move};

/// Milliseconds.
pub type Time = u64;

/// The time of an action, and a random number for any new id that it needs.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// Since 1970, by the system's clock.
    pub now: Time,
    /// Since the page opened. The games' clocks use this, because nobody can set it.
    pub steady: Time,
    pub random: u64,
}

/// The pass that the side to move has to make, which the page plays for them.
pub fn forced_pass(game: &Game) -> Option<Move> {
    game.legal_moves().into_iter().find(|mv| mv.is_pass())
}

/// Reads two numbers joined by `separator`.
fn parse_pair<T: TryFrom<u32>>(text: &str, separator: char) -> Option<[T; 2]> {
    let number = |text: &str| text.trim().parse::<u32>().ok()?.try_into().ok();
    let (first, second) = text.split_once(separator)?;
    Some([number(first)?, number(second)?])
}

/// The items of a comma-separated list.
fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}

pub fn comma_list<T: ToString>(items: impl Iterator<Item = T>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(",")
}
