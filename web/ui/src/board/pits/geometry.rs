//! Where things are on the 2×6 board: 1000 units by 400, with its centre at 0, 0.

use siege_sow_rules::Side;
use siege_sow_rules::pits::{Pit, SOUTH};

use super::seeds::Place;
use crate::board::Point;
use crate::board::keyboard::Direction;
use crate::board::trigonometry::sin_cos;

const PITCH: i32 = 124;
const ROW: i32 = 70;
const STORE: i32 = 430;
const GOLDEN_ANGLE: f64 = 2.399_963;
/// The seeds that cover a pit's floor. More lie on top, in smaller layers.
const FLOOR: usize = 11;
const LAYER: usize = 8;

fn outward(side: Side) -> i32 {
    if side == SOUTH { 1 } else { -1 }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Geometry {
    pub is_turned: bool,
    pub is_upright: bool,
}

impl Geometry {
    /// From the board as South sees it to the screen. Only rotations, so that sowing stays
    /// counter-clockwise and the near player's store is at the bottom of an upright board.
    pub fn orient(self, (x, y): Point) -> Point {
        let (x, y) = if self.is_turned { (-x, -y) } else { (x, y) };
        if self.is_upright { (-y, x) } else { (x, y) }
    }

    /// The point in a pit's column that lies so far out from the middle of the board.
    pub fn beside(self, pit: Pit, distance: i32) -> Point {
        let along = (pit.index() % 6) as i32 * PITCH - 5 * PITCH / 2;
        self.orient((along * outward(pit.owner()), distance * outward(pit.owner())))
    }

    pub fn pit(self, pit: Pit) -> Point {
        self.beside(pit, ROW)
    }

    /// The pit nearest to where a step on the screen leads.
    pub fn neighbour(self, pit: Pit, (right, down): Direction) -> Pit {
        let (x, y) = self.pit(pit);
        let gap = |&other: &Pit| {
            (self.pit(other).0 - x - right * PITCH).abs()
                + (self.pit(other).1 - y - down * PITCH).abs()
        };
        Pit::all().min_by_key(gap).unwrap_or(pit)
    }

    /// The point in line with a store that lies so far towards its owner.
    pub fn store(self, side: Side, distance: i32) -> Point {
        self.orient((STORE * outward(side), distance * outward(side)))
    }

    /// Where the seed that was dropped `slot`th into a place lies. Later seeds never move it.
    pub fn seed(self, place: Place, slot: usize) -> Point {
        let spiral = |turn: usize, index: usize, spacing: (f64, f64)| {
            let (sin, cos) = sin_cos(turn as f64 * GOLDEN_ANGLE);
            let reach = (index as f64 + 0.6).sqrt();
            self.orient(((reach * spacing.0 * cos) as i32, (reach * spacing.1 * sin) as i32))
        };
        let ((x, y), (dx, dy)) = match place {
            Place::Pit(pit) => {
                let index = slot.checked_sub(FLOOR).map_or(slot, |above| above % LAYER);
                (self.pit(pit), spiral(slot + 7 * pit.index(), index, (12.4, 12.4)))
            }
            Place::Store(side) => (self.store(side, 0), spiral(slot, slot % 26, (7.4, 19.5))),
            Place::Hand(over) => (self.beside(over, 8), spiral(slot, slot % FLOOR, (8.0, 6.0))),
        };
        (x + dx, y + dy)
    }
}
