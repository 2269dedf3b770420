use crate::pits::Pit;
use crate::ringo::Cell;
use crate::{Variant, oware, sowing};

/// A cell or a pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    /// On the circular board.
    Cell(Cell),
    /// On the 2×6 board.
    Pit(Pit),
}

impl Spot {
    /// The name in a game's notation. The two games with pits name them differently.
    pub fn name(self, variant: Variant) -> String {
        match (self, variant) {
            (Spot::Cell(cell), _) => cell.to_string(),
            (Spot::Pit(pit), Variant::Oware) => oware::Move(pit).to_string(),
            (Spot::Pit(pit), Variant::Sowing | Variant::Ringo) => {
                sowing::Move::Sow(pit).to_string()
            }
        }
    }

    /// The cell or pit that has this name in a game.
    pub fn named(variant: Variant, name: &str) -> Option<Spot> {
        match variant {
            Variant::Ringo => name.parse().ok().map(Spot::Cell),
            Variant::Sowing | Variant::Oware => {
                Pit::all().map(Spot::Pit).find(|spot| spot.name(variant) == name)
            }
        }
    }
}
