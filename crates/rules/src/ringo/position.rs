use std::fmt::{self, Write};
use std::str::FromStr;

use super::cell::{NEUTRAL_CELLS, cells};
use super::{ATTACKER, Cell, DEFENDER, Move, PositionBuilder};
use crate::error::parse_count;
use crate::{PositionError, Side};

/// A valid Ringo position: a bitboard for each side, in which a ring is a byte.
///
/// ```
/// use siege_sow_rules::ringo::{DEFENDER, Position};
///
/// let position: Position = "AAAAAAA./......../......../......../......../D.D.D.D.-0-A".parse()?;
/// assert_eq!(position.occupant("c1".parse()?), Some(DEFENDER));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pieces: [u64; 2],
    citadel: u8,
    turn: Side,
}

impl Position {
    pub(super) const START: Position =
        Position { pieces: [0x7f << 40, 0b0101_0101], citadel: 0, turn: ATTACKER };

    /// The position with these bitboards, in the order of [`Side::index`], if it is a valid one.
    #[inline]
    pub fn from_bitboards(pieces: [u64; 2], in_citadel: u8, turn: Side) -> Option<Position> {
        let [attackers, defenders] = pieces;
        let fits = attackers & defenders == 0 && (attackers | defenders) >> Cell::CITADEL.0 == 0;
        let builder = PositionBuilder { pieces, in_citadel: in_citadel.into(), side_to_move: turn };
        builder.build().ok().filter(|_| fits)
    }

    /// For [`PositionBuilder::build`], which has checked the values.
    #[inline]
    pub(super) fn unchecked(pieces: [u64; 2], citadel: u8, turn: Side) -> Position {
        Position { pieces, citadel, turn }
    }

    /// Whose turn it is.
    #[inline]
    pub fn side_to_move(&self) -> Side {
        self.turn
    }

    /// A side's pieces outside the citadel, with bits numbered by [`Cell::index`].
    #[inline]
    pub fn bitboard(&self, side: Side) -> u64 {
        self.pieces[side.index()]
    }

    /// The attackers in the citadel.
    #[inline]
    pub fn in_citadel(&self) -> u8 {
        self.citadel
    }

    /// A side's pieces, the citadel included.
    #[inline]
    pub fn count(&self, side: Side) -> u8 {
        self.bitboard(side).count_ones() as u8 + if side == ATTACKER { self.citadel } else { 0 }
    }

    /// How many of a side's full set are off the board.
    #[inline]
    pub fn lost(&self, side: Side) -> u8 {
        Position::START.count(side) - self.count(side)
    }

    /// The attackers in the neutral sector.
    #[inline]
    pub fn in_neutral(&self) -> u8 {
        (self.bitboard(ATTACKER) & NEUTRAL_CELLS).count_ones() as u8
    }

    /// The number of attackers at which the neutral sector admits no more.
    #[inline]
    pub fn neutral_limit(&self) -> u8 {
        self.count(DEFENDER)
    }

    /// Whether the neutral sector admits no more attackers.
    pub fn is_neutral_full(&self) -> bool {
        self.in_neutral() >= self.neutral_limit()
    }

    /// Whose piece stands on a cell.
    pub fn occupant(&self, cell: Cell) -> Option<Side> {
        PositionBuilder::from(*self).occupant(cell)
    }

    /// The position's image in the line through sectors `n` and `d`.
    #[must_use]
    pub fn mirrored(&self) -> Position {
        let mirror = |bits| cells(bits).fold(0, |image, cell| image | cell.mirrored().bit());
        Position { pieces: self.pieces.map(mirror), ..*self }
    }

    #[inline]
    pub(super) fn occupied(&self) -> u64 {
        self.pieces[0] | self.pieces[1]
    }

    /// Whether a move takes one attacker too many into the neutral sector. A defender that it
    /// captures no longer counts towards the limit.
    #[inline]
    pub(super) fn overfills_neutral(&self, mv: Move) -> bool {
        self.turn == ATTACKER
            && mv.to.is_neutral()
            && !mv.from.is_neutral()
            && self.in_neutral() + u8::from(mv.victim.is_some()) >= self.neutral_limit()
    }

    pub(crate) fn with_turn_passed(&self) -> Position {
        Position { turn: self.turn.other(), ..*self }
    }

    #[inline]
    pub(super) fn after(&self, mv: Move) -> Position {
        let mut next = *self;
        next.pieces[self.turn.index()] ^= mv.from.bit() | mv.to.bit();
        next.citadel += u8::from(mv.to == Cell::CITADEL);
        if let Some(victim) = mv.victim {
            next.pieces[self.turn.other().index()] ^= victim.bit();
            next.citadel -= u8::from(victim == Cell::CITADEL);
        }
        next.turn = self.turn.other();
        next
    }
}

fn letter(side: Side) -> u8 {
    b"AD"[side.index()]
}

fn side_of(name: &[u8]) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| name == [letter(side)])
}

fn read(text: &str) -> Option<PositionBuilder> {
    let (board, rest) = text.split_once('-')?;
    let (citadel, turn) = rest.split_once('-')?;
    let mut builder = PositionBuilder::empty();
    builder.in_citadel = parse_count(citadel)?;
    builder.side_to_move = side_of(turn.as_bytes())?;
    let mut rings = board.split('/');
    for ring in (1..=6).rev() {
        let names: [u8; 8] = rings.next()?.as_bytes().try_into().ok()?;
        for (sector, name) in (0..).zip(names).filter(|&(_, name)| name != b'.') {
            builder.set_occupant(Cell::new(sector, ring)?, Some(side_of(&[name])?));
        }
    }
    rings.next().is_none().then_some(builder)
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Position, PositionError> {
        read(text.trim()).ok_or(PositionError::RingoSyntax)?.build()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ring in (1..=6).rev() {
            for cell in (0..8).filter_map(|sector| Cell::new(sector, ring)) {
                f.write_char(self.occupant(cell).map_or(b'.', letter).into())?;
            }
            f.write_char(if ring > 1 { '/' } else { '-' })?;
        }
        write!(f, "{}-{}", self.citadel, char::from(letter(self.turn)))
    }
}
