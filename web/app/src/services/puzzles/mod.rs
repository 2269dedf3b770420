//! The games' puzzles, fetched when first needed, how each has gone, and which to offer next.

pub mod collection;
pub mod level;
mod loading;
pub mod of_the_day;
pub mod problem;
pub mod progress;

pub use loading::{use_collections, use_framed_collections};
