use crate::Spot;
use crate::pits::Pit;
use crate::ringo::Cell;

/// What a move captures, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Capture {
    /// The piece lands on its victim's cell.
    Displacement(Cell),
    /// The piece jumps over its victim's cell, which may be the citadel.
    Leap(Cell),
    /// Seeds go to the mover's store.
    Seeds {
        /// How many, from all the captured pits.
        gain: u8,
        /// Where the last seed drops.
        pit: Pit,
        /// How many that pit then holds: two or three.
        made: u8,
    },
}

impl Capture {
    /// The number of pieces or seeds.
    pub fn gain(self) -> u8 {
        match self {
            Capture::Displacement(_) | Capture::Leap(_) => 1,
            Capture::Seeds { gain, .. } => gain,
        }
    }

    /// The cell of the captured piece, or the pit whose seeds start the capture.
    pub fn spot(self) -> Spot {
        match self {
            Capture::Displacement(cell) | Capture::Leap(cell) => Spot::Cell(cell),
            Capture::Seeds { pit, .. } => Spot::Pit(pit),
        }
    }
}
