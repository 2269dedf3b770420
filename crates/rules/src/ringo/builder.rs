use super::{ATTACKER, Cell, DEFENDER, Position};
use crate::{PositionError, Side};

/// A Ringo set-up that is being edited. It may be invalid until [`PositionBuilder::build`]
/// checks it.
///
/// ```
/// use siege_sow_rules::ringo::{ATTACKER, DEFENDER, PositionBuilder};
///
/// let mut builder = PositionBuilder::empty();
/// builder.set_occupant("a6".parse()?, Some(ATTACKER));
/// builder.set_occupant("d1".parse()?, Some(DEFENDER));
/// builder.in_citadel = 1;
/// assert_eq!(builder.build()?.count(ATTACKER), 2);
///
/// builder.in_citadel = 3;
/// assert!(builder.build().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PositionBuilder {
    pub(super) pieces: [u64; 2],
    /// The attackers in the citadel.
    pub in_citadel: u16,
    /// Whose turn it is.
    pub side_to_move: Side,
}

impl PositionBuilder {
    /// A board with no pieces, and the attacker to move.
    pub fn empty() -> PositionBuilder {
        PositionBuilder { pieces: [0; 2], in_citadel: 0, side_to_move: ATTACKER }
    }

    /// Whose piece stands on a cell.
    pub fn occupant(&self, cell: Cell) -> Option<Side> {
        if cell == Cell::CITADEL {
            return (self.in_citadel > 0).then_some(ATTACKER);
        }
        Side::BOTH.into_iter().find(|&side| self.pieces[side.index()] & cell.bit() != 0)
    }

    /// Puts a piece on a ring cell, or clears it. The citadel can hold several pieces, so only
    /// [`PositionBuilder::in_citadel`] changes it.
    pub fn set_occupant(&mut self, cell: Cell, occupant: Option<Side>) {
        self.pieces = self.pieces.map(|bits| bits & !cell.bit());
        if let Some(side) = occupant {
            self.pieces[side.index()] |= cell.bit();
        }
    }

    /// A side's pieces, the citadel included.
    #[inline]
    pub fn count(&self, side: Side) -> u32 {
        let in_citadel = if side == ATTACKER { self.in_citadel } else { 0 };
        self.pieces[side.index()].count_ones() + u32::from(in_citadel)
    }

    /// The position, or the limit that the set-up breaks.
    #[inline]
    pub fn build(&self) -> Result<Position, PositionError> {
        let (attackers, defenders) = (self.count(ATTACKER), self.count(DEFENDER));
        if self.in_citadel > 2 {
            Err(PositionError::CitadelOverfull(self.in_citadel.into()))
        } else if attackers > 7 {
            Err(PositionError::TooManyAttackers(attackers))
        } else if defenders > 4 {
            Err(PositionError::TooManyDefenders(defenders))
        } else {
            Ok(Position::unchecked(self.pieces, self.in_citadel as u8, self.side_to_move))
        }
    }
}

impl From<Position> for PositionBuilder {
    fn from(position: Position) -> PositionBuilder {
        PositionBuilder {
            pieces: Side::BOTH.map(|side| position.bitboard(side)),
            in_citadel: position.in_citadel().into(),
            side_to_move: position.side_to_move(),
        }
    }
}
