use std::fmt;
use std::str::FromStr;

use super::Cell;
use crate::{Capture, NotationError};

/// A Ringo move. Origin and landing cell alone do not identify one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the piece starts.
    pub from: Cell,
    /// Where the captured piece stands: the landing cell itself in a displacement.
    pub victim: Option<Cell>,
    /// Where the piece lands.
    pub to: Cell,
}

impl Move {
    /// The move's image in the line through sectors `n` and `d`.
    #[must_use]
    pub fn mirrored(self) -> Move {
        Move {
            from: self.from.mirrored(),
            victim: self.victim.map(Cell::mirrored),
            to: self.to.mirrored(),
        }
    }

    /// The cell of the piece that is captured by a leap.
    pub fn jumped(self) -> Option<Cell> {
        self.victim.filter(|&victim| victim != self.to)
    }

    /// Whether the move captures by jumping over its victim.
    pub fn is_leap(self) -> bool {
        self.jumped().is_some()
    }

    /// What the move captures, and how.
    pub fn capture(self) -> Option<Capture> {
        self.victim.map(if self.is_leap() { Capture::Leap } else { Capture::Displacement })
    }

    /// Whether an attacker steps or leaps into the citadel.
    #[inline]
    pub fn enters_citadel(self) -> bool {
        self.to == Cell::CITADEL
    }
}

/// What a Ringo move does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Events {
    /// Every cell that the piece touches or passes over, from origin to landing cell.
    pub path: Vec<Cell>,
    /// Where a piece is captured.
    pub victim: Option<Cell>,
}

impl Events {
    /// The move itself.
    pub fn mv(&self) -> Move {
        Move { from: self.path[0], victim: self.victim, to: self.path[self.path.len() - 1] }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Move, NotationError> {
        let (head, landing) = match text.split_once('-') {
            Some((head, landing)) => (head, Some(landing.parse()?)),
            None => (text, None),
        };
        let (from, victim) = match head.split_once('x') {
            Some((from, victim)) => (from.parse()?, Some(victim.parse()?)),
            None => (head.parse()?, None),
        };
        match landing.or(victim) {
            Some(to) if landing != victim => Ok(Move { from, victim, to }),
            _ => Err(NotationError),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.from.fmt(f)?;
        if let Some(victim) = self.victim {
            write!(f, "x{victim}")?;
        }
        if self.victim != Some(self.to) {
            write!(f, "-{}", self.to)?;
        }
        Ok(())
    }
}
