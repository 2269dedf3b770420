//! What outlives a screen. The app starts each of these once.

pub mod appearance;
pub mod dropped_records;
pub mod puzzles;
pub mod rooms;
