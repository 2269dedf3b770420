//! Where things are on the 2×6 board, whose centre is at 0, 0. Lengths run "along" the rows, or
//! "out" from the line between them. Each side's store is at the end that its row sows toward.

use siege_sow_rules::Side;
use siege_sow_rules::pits::{Pit, SOUTH};

use super::seeds::Place;
use crate::board::Point;
use crate::board::keyboard::Direction;

pub const PITCH: i32 = 124;
/// A pit's length along its row.
const PIT: i32 = 116;
/// From the middle of a row to its end.
pub const ROW_END: i32 = 3 * PITCH;
const GOLDEN_ANGLE: f64 = 2.399_963;
/// The seeds that cover a pit's floor. More lie on top, in smaller layers.
const FLOOR: usize = 9;
const LAYER: usize = 7;
const STORE_FLOOR: usize = 18;
/// Keeps a seed clear of its hollow's edge.
const SEED_MARGIN: i32 = 18;
/// The end of a store that is kept free for its count.
const STORE_COUNT: i32 = 76;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Across,
    /// Stood on end, with the near side's store at the bottom. Its pits are oblong, to fill a phone.
    Upright,
    /// For real seeds, with no counts. Its pits are oblong by this much, to hold more.
    Tabletop {
        stretch: i32,
    },
}

pub struct Measures {
    /// Half of the board, along and out.
    pub half: Point,
    pub corner: i32,
    /// How far out the pits begin and end.
    pub row: (i32, i32),
    /// How far out the counts and the arrows lie.
    pub lane: i32,
    /// How far along a store begins and ends.
    pub store: (i32, i32),
    /// How far out it reaches, each way.
    pub store_reach: i32,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Geometry {
    pub is_turned: bool,
    pub shape: Shape,
}

/// How far along its row a pit lies.
pub fn along(pit: Pit) -> i32 {
    (pit.index() % 6) as i32 * PITCH - 5 * PITCH / 2
}

impl Geometry {
    pub fn measures(self) -> Measures {
        let (half, corner, row, lane, store, store_reach) = match self.shape {
            Shape::Across => ((516, 228), 150, (20, 148), 182, (384, 490), 146),
            Shape::Upright => ((468, 288), 120, (22, 208), 242, (378, 450), 196),
            Shape::Tabletop { stretch: more } => {
                ((500, 174 + more), 72, (12, 128 + more), 150 + more, (378, 482), 125 + more)
            }
        };
        Measures { half, corner, row, lane, store, store_reach }
    }

    /// From lengths along and out to a width and a height.
    fn extent(self, (along, out): Point) -> Point {
        if self.shape == Shape::Upright { (out, along) } else { (along, out) }
    }

    pub fn size(self) -> Point {
        let (along, out) = self.measures().half;
        self.extent((2 * along, 2 * out))
    }

    pub fn pit_size(self) -> Point {
        let (inner, outer) = self.measures().row;
        self.extent((PIT, outer - inner))
    }

    pub fn store_size(self) -> Point {
        let Measures { store: (start, end), store_reach, .. } = self.measures();
        self.extent((end - start, 2 * store_reach))
    }

    pub fn is_far(self, side: Side) -> bool {
        (side == SOUTH) == self.is_turned
    }

    /// The way that a side sows, in degrees clockwise from rightward.
    pub fn heading(self, side: Side) -> i32 {
        90 * i32::from(self.shape == Shape::Upright) + 180 * i32::from(self.is_far(side))
    }

    /// From a side's half of the board to the screen. Only a rotation, so that sowing stays
    /// counter-clockwise.
    pub fn orient(self, side: Side, (along, out): Point) -> Point {
        match self.heading(side) {
            0 => (along, out),
            90 => (-out, along),
            180 => (-along, -out),
            _ => (out, -along),
        }
    }

    /// A line through points of a side's half, as part of a path.
    pub fn line(self, side: Side, points: &[Point]) -> String {
        let points = points.iter().map(|&point| self.orient(side, point));
        points.fold("M".into(), |line: String, (x, y)| format!("{line} {x} {y}"))
    }

    /// The point level with a pit that lies so far out.
    pub fn beside(self, pit: Pit, out: i32) -> Point {
        self.orient(pit.owner(), (along(pit), out))
    }

    pub fn pit(self, pit: Pit) -> Point {
        let (inner, outer) = self.measures().row;
        self.beside(pit, (inner + outer) / 2)
    }

    /// The place for a label on a pit: on its edge, away from its name and from most of its seeds.
    pub fn label(self, pit: Pit) -> Point {
        match (self.shape, self.pit(pit)) {
            (Shape::Upright, (x, y)) => (x, y + PIT / 2 - 6),
            (Shape::Across | Shape::Tabletop { .. }, _) => {
                self.beside(pit, self.measures().row.0 + 12)
            }
        }
    }

    pub fn count(self, pit: Pit) -> Point {
        self.beside(pit, self.measures().lane)
    }

    /// The pit nearest to where a step on the screen leads.
    pub fn neighbour(self, pit: Pit, (right, down): Direction) -> Pit {
        let ((x, y), (width, height)) = (self.pit(pit), self.pit_size());
        let gap = |&other: &Pit| {
            (self.pit(other).0 - x - right * width).abs()
                + (self.pit(other).1 - y - down * height).abs()
        };
        Pit::all().min_by_key(gap).unwrap_or(pit)
    }

    /// The point of a store that lies so far out, toward its owner's row.
    pub fn store(self, side: Side, out: i32) -> Point {
        let (start, end) = self.measures().store;
        self.orient(side, ((start + end) / 2, out))
    }

    pub fn store_count(self, side: Side) -> Point {
        self.store(side, self.measures().store_reach - STORE_COUNT * 2 / 3)
    }

    /// Where the seed that was dropped `slot`th into a place lies. Later seeds never move it.
    pub fn seed(self, place: Place, slot: usize) -> Point {
        // A sunflower's spiral, of which `room` seeds fill an ellipse of this size.
        let spiral = |turn: usize, index: usize, room: usize, (width, height): Point| {
            let (sin, cos) = (turn as f64 * GOLDEN_ANGLE).sin_cos();
            let reach = ((index as f64 + 0.5) / (room as f64 - 0.5)).sqrt();
            let scaled = |length: i32, part| f64::from(length / 2 - SEED_MARGIN) * reach * part;
            let flip = if self.is_turned { -1 } else { 1 };
            (flip * scaled(width, cos) as i32, flip * scaled(height, sin) as i32)
        };
        let ((x, y), (dx, dy)) = match place {
            Place::Pit(pit) => {
                let index = slot.checked_sub(FLOOR).map_or(slot, |above| above % LAYER);
                (self.pit(pit), spiral(slot + 7 * pit.index(), index, FLOOR, self.pit_size()))
            }
            Place::Store(side) => {
                let ((width, height), taken) = (self.store_size(), self.extent((0, STORE_COUNT)));
                let room = (width - taken.0, height - taken.1);
                let offset = spiral(slot, slot % STORE_FLOOR, STORE_FLOOR, room);
                (self.store(side, -STORE_COUNT / 2), offset)
            }
            Place::Hand(over) => {
                (self.beside(over, 16), spiral(slot, slot % FLOOR, FLOOR, (96, 96)))
            }
        };
        (x + dx, y + dy)
    }
}

#[cfg(test)]
#[test]
fn sowing_runs_counter_clockwise_and_an_arrow_key_reaches_the_pit_that_lies_that_way() {
    let pits: Vec<_> = Pit::all().collect();
    for shape in [Shape::Across, Shape::Upright] {
        for geometry in [false, true].map(|is_turned| Geometry { is_turned, shape }) {
            for (index, &pit) in pits.iter().enumerate() {
                let next = pits[(index + 1) % 12];
                let ((x, y), (next_x, next_y)) = (geometry.pit(pit), geometry.pit(next));
                assert!(x * next_y < y * next_x);
                let direction = ((next_x - x).signum(), (next_y - y).signum());
                assert_eq!(geometry.neighbour(pit, direction), next);
            }
        }
    }
}
