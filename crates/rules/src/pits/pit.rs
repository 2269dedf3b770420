use super::{NORTH, SOUTH};
use crate::{NotationError, Side};

/// One of the twelve pits. Its name depends on the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pit(pub(super) u8);

impl Pit {
    pub(crate) const FIRST: Pit = Pit(0);

    /// The pits in sowing order, South's first.
    pub fn all() -> impl Iterator<Item = Pit> {
        (0..12).map(Pit)
    }

    /// One side's pits in sowing order.
    #[inline]
    pub fn row(side: Side) -> impl Iterator<Item = Pit> {
        (0..6).map(move |column| Pit(side as u8 * 6 + column))
    }

    /// The place in [`Pit::all`].
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Whose row the pit is in.
    #[inline]
    pub fn owner(self) -> Side {
        if self.0 < 6 { SOUTH } else { NORTH }
    }

    #[inline]
    pub(crate) fn previous_in_row(self) -> Option<Pit> {
        (!self.0.is_multiple_of(6)).then(|| Pit(self.0 - 1))
    }

    pub(crate) fn named(names: &[u8; 12], name: u8) -> Result<Pit, NotationError> {
        Pit::all().find(|pit| names[pit.index()] == name).ok_or(NotationError)
    }
}
