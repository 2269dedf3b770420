//! What outlives a screen. The app starts each of these once.

pub mod appearance;
pub mod deleted_games;
pub mod import;
pub mod mistakes;
pub mod puzzles;
pub mod rooms;
pub mod today;
