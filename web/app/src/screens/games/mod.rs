//! `#/games`: "My games", and the ways that records get in and out of it.

mod deleted;
mod filter;
mod import;
mod list;
mod paste;
mod progress;
mod report;
mod row;
mod screen;
mod storage;
mod toolbar;

pub use import::import;
pub use screen::GamesScreen;
