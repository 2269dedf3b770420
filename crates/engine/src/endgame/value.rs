//! An exact value, and the two bytes that store it.

use siege_sow_rules::{Outcome, Side};

/// What the side to move gets with best play. The winner hurries and the loser stalls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// A win after this many moves, counting both sides'. It is 0 in a finished game.
    WinIn(u16),
    /// Neither side can force a win.
    Draw,
    /// A loss after this many moves, counting both sides'. It is 0 in a finished game.
    LossIn(u16),
}

impl Value {
    /// The moves to the end, unless it is a draw.
    pub fn plies(self) -> Option<u16> {
        match self {
            Value::WinIn(plies) | Value::LossIn(plies) => Some(plies),
            Value::Draw => None,
        }
    }
}

/// A [`Value`] as a number. The side to move prefers the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry(i16);

impl Entry {
    pub const WON: Entry = Entry(i16::MAX);
    pub const DRAW: Entry = Entry(0);
    pub const LOST: Entry = Entry(-i16::MAX);

    pub fn finished(outcome: Outcome, mover: Side) -> Entry {
        match outcome.winner() {
            Some(winner) if winner == mover => Entry::WON,
            Some(_) => Entry::LOST,
            None => Entry::DRAW,
        }
    }

    /// What the move that led here was worth to the side that made it.
    pub fn before(self) -> Entry {
        Entry(self.0.signum() - self.0)
    }

    pub fn value(self) -> Value {
        let plies = Entry::WON.0.abs_diff(self.0.abs());
        match self.0 {
            1.. => Value::WinIn(plies),
            0 => Value::Draw,
            _ => Value::LossIn(plies),
        }
    }
}
