//! Puzzles: what they ask, the exhaustive search that proves them, their themes and their files.
//!
//! The miner, the tests and the page share this crate. Its games start at a puzzle's position,
//! and the side to move there is the solver.

mod endgame;
mod file;
mod goal;
mod likeness;
mod prover;
mod puzzle;
mod refutation;
mod search;
mod theme;

pub use endgame::Endgame;
pub use file::{FileError, read, read_endgames, write, write_endgames};
pub use goal::{Aim, Goal, gain};
pub use puzzle::{GRADES, Puzzle};
pub use refutation::{Fate, Refutation};
pub use theme::Theme;
