use std::fmt;
use std::str::FromStr;

use crate::NotationError;

const SECTOR_NAMES: &[u8; 8] = b"abcdefgn";
pub(super) const NEUTRAL: u8 = 7;
/// The neutral sector's cells, as a bitboard.
pub(super) const NEUTRAL_CELLS: u64 = 0x8080_8080_8080;

/// One of the 48 ring cells, or the citadel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(pub(super) u8);

impl Cell {
    /// The centre, `o`.
    pub const CITADEL: Cell = Cell(48);

    /// The cell in a sector (0 for `a` to 6 for `g`, 7 for `n`) and a ring (1 to 6).
    pub fn new(sector: u8, ring: u8) -> Option<Cell> {
        (sector < 8 && (1..=6).contains(&ring)).then(|| Cell((ring - 1) * 8 + sector))
    }

    /// The ring cells from `a1` to `n6`, then the citadel.
    pub fn all() -> impl Iterator<Item = Cell> {
        (0..=Cell::CITADEL.0).map(Cell)
    }

    /// The place in [`Cell::all`], which is also the cell's bit in a bitboard.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The ring, from 1 (innermost) to 6, or 0 for the citadel.
    #[inline]
    pub fn ring(self) -> u8 {
        if self == Cell::CITADEL { 0 } else { self.0 / 8 + 1 }
    }

    /// The sector, numbered as in [`Cell::new`]. The citadel has none.
    #[inline]
    pub fn sector(self) -> Option<u8> {
        (self != Cell::CITADEL).then_some(self.0 % 8)
    }

    /// Whether the cell lies in the neutral sector.
    #[inline]
    pub fn is_neutral(self) -> bool {
        self.0 % 8 == NEUTRAL
    }

    /// The cell's image in the line through sectors `n` and `d`.
    #[must_use]
    pub fn mirrored(self) -> Cell {
        match self.sector() {
            Some(sector) if sector != NEUTRAL => Cell(self.0 - sector + (6 - sector)),
            _ => self,
        }
    }

    /// The cell's bit in a bitboard, or 0 for the citadel, whose attackers are counted separately.
    #[inline]
    pub(super) fn bit(self) -> u64 {
        1 << self.0 & 0xffff_ffff_ffff
    }

    /// The ring cell that lies `steps` sectors clockwise.
    #[inline]
    pub(super) fn turned(self, steps: u8) -> Cell {
        Cell(self.0 & !7 | (self.0 + steps) & 7)
    }

    #[inline]
    pub(super) fn inward(self) -> Cell {
        if self.0 < 8 { Cell::CITADEL } else { Cell(self.0 - 8) }
    }

    #[inline]
    pub(super) fn outward(self) -> Option<Cell> {
        (self.0 < 40).then_some(Cell(self.0 + 8))
    }
}

/// The cells of a bitboard.
#[inline]
pub(super) fn cells(mut bits: u64) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let cell = (bits != 0).then(|| Cell(bits.trailing_zeros() as u8));
        bits &= bits.wrapping_sub(1);
        cell
    })
}

impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Cell, NotationError> {
        match *text.as_bytes() {
            [b'o'] => Some(Cell::CITADEL),
            [sector, ring] => SECTOR_NAMES
                .iter()
                .position(|&name| name == sector)
                .and_then(|sector| Cell::new(sector as u8, ring.wrapping_sub(b'0'))),
            _ => None,
        }
        .ok_or(NotationError)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.sector() {
            Some(sector) => {
                write!(f, "{}{}", char::from(SECTOR_NAMES[usize::from(sector)]), self.ring())
            }
            None => f.write_str("o"),
        }
    }
}
