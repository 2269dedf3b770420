//! The 2×6 board that the sowing game and Oware share.

mod builder;
mod pit;
mod playstrategy;
mod position;
mod sow;

pub use builder::PositionBuilder;
pub use pit::Pit;
pub use position::Position;
pub use sow::Events;
pub(crate) use sow::Laps;

use crate::Side;

/// The near row, which moves first.
pub const SOUTH: Side = Side::First;
/// The far row.
pub const NORTH: Side = Side::Second;

/// The seeds in play, in pits and stores together.
pub const SEEDS: u8 = 48;
/// More than half of them: a store with so many cannot be overtaken.
pub const MAJORITY: u8 = SEEDS / 2 + 1;
