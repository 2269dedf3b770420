use super::{Pit, Position, SEEDS, SOUTH};
use crate::{PositionError, Side};

/// A set-up of the 2×6 board that is being edited. It may be invalid until
/// [`PositionBuilder::build`] checks it.
///
/// ```
/// use siege_sow_rules::PositionError;
/// use siege_sow_rules::pits::{Position, PositionBuilder, SOUTH};
///
/// let mut builder = PositionBuilder::from(Position::opening(SOUTH));
/// builder.stores[SOUTH.index()] = 2;
/// assert_eq!(builder.build(), Err(PositionError::SeedCount(50)));
///
/// builder.pits[0] = 2;
/// assert_eq!(builder.build()?.to_string(), "2-4-4-4-4-4-4-4-4-4-4-4-2-0-S");
/// # Ok::<(), PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PositionBuilder {
    /// The seeds in each pit, by [`Pit::index`].
    pub pits: [u16; 12],
    /// The seeds that each side has captured, by [`Side::index`].
    pub stores: [u16; 2],
    /// Whose turn it is.
    pub side_to_move: Side,
}

impl PositionBuilder {
    /// A board with no seeds, and South to move.
    pub fn empty() -> PositionBuilder {
        PositionBuilder { pits: [0; 12], stores: [0; 2], side_to_move: SOUTH }
    }

    /// The seeds in pits and stores together. A valid position has [`SEEDS`].
    pub fn total(&self) -> u32 {
        self.counts().map(u32::from).sum()
    }

    /// The position, unless the seeds do not add up to [`SEEDS`].
    pub fn build(&self) -> Result<Position, PositionError> {
        if self.total() != u32::from(SEEDS) {
            return Err(PositionError::SeedCount(self.total()));
        }
        Ok(Position::unchecked(self.counts(), self.side_to_move))
    }

    fn counts(&self) -> impl DoubleEndedIterator<Item = u16> {
        self.pits.into_iter().chain(self.stores)
    }
}

impl From<Position> for PositionBuilder {
    fn from(position: Position) -> PositionBuilder {
        let mut pits = [0; 12];
        Pit::all().for_each(|pit| pits[pit.index()] = position.seeds(pit).into());
        let stores = Side::BOTH.map(|side| position.store(side).into());
        PositionBuilder { pits, stores, side_to_move: position.side_to_move() }
    }
}
