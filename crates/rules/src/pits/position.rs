use std::fmt;
use std::str::FromStr;

use super::{NORTH, Pit, PositionBuilder, SEEDS, SOUTH, playstrategy};
use crate::error::parse_count;
use crate::{EarlyEnd, Ending, Outcome, PositionError, Refusal, Side};

const STORES: usize = 12;
const TURN: usize = 14;
const ROW: u64 = 0xffff_ffff_ffff;

/// A valid position on the 2×6 board: a byte for each pit and store, so that sowing is one addition.
///
/// ```
/// use siege_sow_rules::pits::{NORTH, Position};
///
/// let position: Position = "1-0-0-0-2-3-2-1-2-0-0-0-20-17-S".parse()?;
/// assert_eq!((position.in_row(NORTH), position.store(NORTH)), (5, 17));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(u128);

impl Position {
    pub(crate) const START: Position = Position(0x0404_0404_0404_0404_0404_0404);

    /// For [`PositionBuilder::build`], which has checked the twelve pits and two stores.
    pub(super) fn unchecked(counts: impl DoubleEndedIterator<Item = u16>, turn: Side) -> Position {
        Position(counts.rfold(turn as u128, |packed, count| packed << 8 | u128::from(count)))
    }

    /// The usual start with either side to move, as the games of a series need.
    pub fn opening(first: Side) -> Position {
        if first == SOUTH { Position::START } else { Position::START.with_turn_passed() }
    }

    /// Whose turn it is.
    #[inline]
    pub fn side_to_move(&self) -> Side {
        if self.byte(TURN) == 0 { SOUTH } else { NORTH }
    }

    /// The seeds in a pit.
    #[inline]
    pub fn seeds(&self, pit: Pit) -> u8 {
        self.byte(pit.index())
    }

    /// The seeds that a side has captured.
    #[inline]
    pub fn store(&self, side: Side) -> u8 {
        self.byte(STORES + side.index())
    }

    /// The seeds in a side's six pits.
    #[inline]
    pub fn in_row(&self, side: Side) -> u8 {
        (self.row(side).wrapping_mul(0x0101_0101_0101) >> 40) as u8
    }

    /// A side's six pits, a byte each, its first pit lowest.
    #[inline]
    pub(crate) fn row(&self, side: Side) -> u64 {
        (if side == SOUTH { self.0 as u64 } else { (self.0 >> 48) as u64 }) & ROW
    }

    /// The seeds in all twelve pits.
    #[inline]
    pub fn in_play(&self) -> u8 {
        SEEDS - self.store(SOUTH) - self.store(NORTH)
    }

    /// The whole position as a number, for hashing. Its lowest twelve bytes are the pits, in
    /// the order of [`Pit::all`].
    #[inline]
    pub fn packed(&self) -> u128 {
        self.0
    }

    #[inline]
    fn byte(&self, index: usize) -> u8 {
        self.0.to_le_bytes()[index % 16]
    }

    /// Adds a byte to each pit at once, modulo 2^128.
    #[inline]
    pub(super) fn shifted(&self, change: u128) -> Position {
        Position(self.0.wrapping_add(change))
    }

    #[inline]
    pub(crate) fn holds_two_or_three(&self, pit: Pit) -> bool {
        self.seeds(pit) >> 1 == 1
    }

    /// Moves a pit's seeds to the store of the side to move.
    #[inline]
    pub(crate) fn capture(&mut self, pit: Pit) {
        let seeds = u128::from(self.seeds(pit));
        self.0 -= seeds << (8 * pit.index());
        self.0 += seeds << (8 * (STORES + self.side_to_move().index()));
    }

    #[inline]
    pub(crate) fn with_turn_passed(&self) -> Position {
        Position(self.0 ^ 1 << (8 * TURN))
    }

    /// The seeds of a pit that the side to move may pick up.
    pub(crate) fn own_seeds(&self, pit: Pit) -> Result<u8, Refusal> {
        match self.seeds(pit) {
            _ if pit.owner() != self.side_to_move() => Err(Refusal::NotYourPit),
            0 => Err(Refusal::EmptyPit),
            seeds => Ok(seeds),
        }
    }

    /// The outcome when only the stores count, and the seeds in the pits go to nobody.
    #[inline]
    pub(crate) fn scored_by_stores(&self, ending: Ending) -> Outcome {
        Outcome::scored(ending, Side::BOTH.map(|side| self.store(side)))
    }

    /// The outcome when each side takes its own row. After a resignation or a loss on time, the
    /// opponent takes both.
    #[inline]
    pub(crate) fn collected(&self, ending: Ending) -> Outcome {
        let gain = |side| match ending {
            Ending::Early(EarlyEnd::Resignation(loser) | EarlyEnd::Timeout(loser)) => {
                if side == loser { 0 } else { self.in_play() }
            }
            _ => self.in_row(side),
        };
        Outcome::scored(ending, Side::BOTH.map(|side| self.store(side) + gain(side)))
    }
}

pub(super) fn side_named(letter: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| letter == ["S", "N"][side.index()])
}

fn read(text: &str) -> Option<PositionBuilder> {
    let mut fields = text.split('-');
    let mut builder = PositionBuilder::empty();
    for count in builder.pits.iter_mut().chain(&mut builder.stores) {
        *count = parse_count(fields.next()?)?;
    }
    builder.side_to_move = side_named(fields.next()?)?;
    fields.next().is_none().then_some(builder)
}

/// Reads the notation, and also the form in which PlayStrategy writes an Oware position.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Position, PositionError> {
        let text = text.trim();
        read(text).or_else(|| playstrategy::read(text)).ok_or(PositionError::PitsSyntax)?.build()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..TURN).try_for_each(|index| write!(f, "{}-", self.byte(index)))?;
        f.write_str(if self.side_to_move() == SOUTH { "S" } else { "N" })
    }
}
