//! "My games", and the way that records get in and out of it.

mod import;
mod report;
mod row;
mod screen;

pub use import::import;
pub use screen::GamesScreen;
