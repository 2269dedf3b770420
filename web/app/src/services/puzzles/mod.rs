//! The games' puzzles, fetched when first needed, and how each has gone.

pub mod collection;
mod loading;
pub mod progress;

pub use loading::use_collections;
