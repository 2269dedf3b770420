use std::fmt;

use siege_sow_rules::{Game, Position, Side};

/// A longer goal would keep the page searching for too long.
const MOST_MOVES: u8 = 5;

/// What the solver has to achieve. A won game meets every aim, and a lost game none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Win the game.
    Win,
    /// Do not lose it. Only the first move is asked for.
    Hold,
    /// Capture this many seeds or pieces more than the opponent does.
    Gain(u8),
}

/// An aim with its deadline, written `win-in-3`, `hold-for-2` or `gain-5-in-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// What has to be achieved.
    pub aim: Aim,
    /// The solver's moves. The aim is judged after the reply to the last one.
    pub moves: u8,
}

impl Goal {
    /// How many moves the solver is asked to find.
    pub fn turns(self) -> usize {
        if self.aim == Aim::Hold { 1 } else { self.moves.into() }
    }

    /// The moves of both sides until the aim is judged.
    pub(crate) fn horizon(self) -> usize {
        2 * usize::from(self.moves)
    }

    pub(crate) fn parse(text: &str) -> Option<Goal> {
        let (aim, moves) = match text.split('-').collect::<Vec<_>>()[..] {
            ["win", "in", moves] => (Aim::Win, moves),
            ["hold", "for", moves] => (Aim::Hold, moves),
            ["gain", count, "in", moves] => (Aim::Gain(count.parse().ok()?), moves),
            _ => return None,
        };
        let moves = moves.parse().ok().filter(|moves| (1..=MOST_MOVES).contains(moves))?;
        Some(Goal { aim, moves })
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.aim {
            Aim::Win => write!(f, "win-in-{}", self.moves),
            Aim::Hold => write!(f, "hold-for-{}", self.moves),
            Aim::Gain(count) => write!(f, "gain-{count}-in-{}", self.moves),
        }
    }
}

/// What a side has captured, less what the other side has.
#[inline]
pub(crate) fn lead(position: Position, side: Side) -> i32 {
    i32::from(position.captured_by(side)) - i32::from(position.captured_by(side.other()))
}

/// What the solver has captured so far, less what the opponent has.
pub fn gain(game: &Game) -> i32 {
    let solver = game.start().side_to_move();
    lead(game.position(), solver) - lead(game.start(), solver)
}
