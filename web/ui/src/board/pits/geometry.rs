//! Where things are on the 2×6 board, whose centre is at 0, 0. The rows always lie across. The
//! stores are at their ends, or on a compact board behind them, which leaves room for larger pits.

use siege_sow_rules::Side;
use siege_sow_rules::pits::{Pit, SOUTH};

use super::seeds::Place;
use crate::board::Point;
use crate::board::keyboard::Direction;

pub const PITCH: i32 = 124;
const ROW: i32 = 70;
/// How far out from the middle a pit's count lies.
pub const COUNT: i32 = 131;
const PIT: i32 = 110;
const STORE_AT_END: i32 = 430;
const STORE_BEHIND: i32 = 252;
const GOLDEN_ANGLE: f64 = 2.399_963;
/// The seeds that cover a pit's floor. More lie on top, in smaller layers.
const FLOOR: usize = 11;
const LAYER: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Wide,
    Compact,
    /// For real seeds, with no counts. Its pits are oblong by this much, to hold more.
    Tabletop {
        stretch: i32,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub struct Geometry {
    pub is_turned: bool,
    pub shape: Shape,
}

impl Geometry {
    /// The board's width and height.
    pub fn size(self) -> Point {
        if self.is_compact() { (780, 640) } else { (1000, 2 * (self.names() + 27)) }
    }

    fn is_compact(self) -> bool {
        self.shape == Shape::Compact
    }

    fn stretch(self) -> i32 {
        if let Shape::Tabletop { stretch } = self.shape { stretch } else { 0 }
    }

    /// How far out from the middle the pits' names lie.
    pub fn names(self) -> i32 {
        if let Shape::Tabletop { stretch } = self.shape { 147 + stretch } else { 173 }
    }

    pub fn pit_size(self) -> Point {
        (PIT, PIT + self.stretch())
    }

    pub fn store_size(self) -> Point {
        if self.is_compact() { (700, 96) } else { (104, 250 + 2 * self.stretch()) }
    }

    /// From the board as a side sees it to the screen. Only a rotation, so that sowing stays
    /// counter-clockwise.
    pub fn orient(self, side: Side, (x, y): Point) -> Point {
        if (side == SOUTH) == self.is_turned { (-x, -y) } else { (x, y) }
    }

    /// The point in a pit's column that lies so far out from the middle of the board.
    pub fn beside(self, pit: Pit, distance: i32) -> Point {
        let along = (pit.index() % 6) as i32 * PITCH - 5 * PITCH / 2;
        self.orient(pit.owner(), (along, distance))
    }

    pub fn pit(self, pit: Pit) -> Point {
        self.beside(pit, ROW + self.stretch() / 2)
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

    /// The point on a store's length that lies so many hundredths of the way to its count.
    pub fn store(self, side: Side, percent: i32) -> Point {
        let at = match self.is_compact() {
            true => (3 * percent, STORE_BEHIND),
            false => (STORE_AT_END, 13 * percent / 10),
        };
        self.orient(side, at)
    }

    /// Where the seed that was dropped `slot`th into a place lies. Later seeds never move it.
    pub fn seed(self, place: Place, slot: usize) -> Point {
        let spiral = |turn: usize, index: usize, spacing: (f64, f64)| {
            let (sin, cos) = (turn as f64 * GOLDEN_ANGLE).sin_cos();
            let reach = (index as f64 + 0.6).sqrt();
            let at = ((reach * spacing.0 * cos) as i32, (reach * spacing.1 * sin) as i32);
            self.orient(SOUTH, at)
        };
        let in_store = if self.is_compact() { (44.0, 6.6) } else { (7.4, 19.5) };
        let ((x, y), (dx, dy)) = match place {
            Place::Pit(pit) => {
                let index = slot.checked_sub(FLOOR).map_or(slot, |above| above % LAYER);
                (self.pit(pit), spiral(slot + 7 * pit.index(), index, (12.4, 12.4)))
            }
            Place::Store(side) => (self.store(side, 0), spiral(slot, slot % 26, in_store)),
            Place::Hand(over) => (self.beside(over, 8), spiral(slot, slot % FLOOR, (8.0, 6.0))),
        };
        (x + dx, y + dy)
    }
}
