//! Where things are on the circular board, which is 1000 units across with its centre at 0, 0.

use std::fmt::Write;

use siege_sow_rules::ringo::Cell;

use crate::board::Point;

pub const CITADEL: f64 = 82.0;
const RING: f64 = 64.0;
pub const EDGE: f64 = CITADEL + 6.0 * RING;
const SECTOR: f64 = 45.0;
/// A finger this near a legal cell means that cell, unless it is on a piece.
pub const TAP_SLACK: f64 = RING / 3.0;

/// The point at a distance from the centre, so many degrees clockwise from the top.
pub fn polar(degrees: f64, radius: f64) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    ((radius * sin).round() as i32, (-radius * cos).round() as i32)
}

/// The distance from the centre to the middle of a cell.
pub fn radius(cell: Cell) -> f64 {
    match cell.ring() {
        0 => 0.0,
        ring => CITADEL + (f64::from(ring) - 0.5) * RING,
    }
}

/// The degrees from one cell to its neighbour along a ring: 45, -45, or 0 for any other pair.
pub fn sweep(from: Cell, to: Cell) -> i32 {
    match from.sector().zip(to.sector()).map(|(from, to)| (to + 8 - from) % 8) {
        Some(1) => 45,
        Some(7) => -45,
        _ => 0,
    }
}

/// Where an attacker sits in the citadel, left or right of its centre.
pub fn seat(index: u8, occupants: u8) -> Point {
    (62 * i32::from(index) - 31 * (i32::from(occupants) - 1), 0)
}

#[derive(Clone, Copy, PartialEq)]
pub struct Geometry {
    pub is_turned: bool,
}

impl Geometry {
    /// The direction of the middle of a cell's sector.
    pub fn angle(self, cell: Cell) -> f64 {
        f64::from(cell.sector().map_or(0, |sector| sector + 1)) * SECTOR
            + if self.is_turned { 180.0 } else { 0.0 }
    }

    pub fn centre(self, cell: Cell) -> Point {
        polar(self.angle(cell), radius(cell))
    }

    /// A place for a label next to a cell, off its ring and on the side with more room.
    pub fn beside(self, cell: Cell) -> Point {
        let gap = 76.0 + 98.0 * self.angle(cell).to_radians().sin().abs();
        polar(self.angle(cell), radius(cell) + if cell.ring() > 3 { -gap } else { gap })
    }

    /// The outline of the part of a sector between two distances from the centre.
    pub fn wedge(self, cell: Cell, inner: f64, outer: f64) -> String {
        let (left, right) = (self.angle(cell) - SECTOR / 2.0, self.angle(cell) + SECTOR / 2.0);
        let [(ax, ay), (bx, by), (cx, cy), (dx, dy)] =
            [polar(left, outer), polar(right, outer), polar(right, inner), polar(left, inner)];
        let (inner, outer) = (inner as i32, outer as i32);
        format!(
            "M{ax} {ay}A{outer} {outer} 0 0 1 {bx} {by}L{cx} {cy}A{inner} {inner} 0 0 0 {dx} {dy}Z"
        )
    }

    pub fn outline(self, cell: Cell) -> String {
        if cell == Cell::CITADEL {
            let r = CITADEL as i32;
            return format!("M-{r} 0A{r} {r} 0 0 1 {r} 0A{r} {r} 0 0 1 -{r} 0Z");
        }
        self.wedge(cell, radius(cell) - RING / 2.0, radius(cell) + RING / 2.0)
    }

    /// A line through the middles of cells, in arcs along a ring.
    pub fn trail(self, path: &[Cell]) -> String {
        let mut line = String::new();
        for (index, &cell) in path.iter().enumerate() {
            let (x, y) = self.centre(cell);
            let r = radius(cell) as i32;
            let _ = match index.checked_sub(1).map(|before| sweep(path[before], cell)) {
                None => write!(line, "M{x} {y}"),
                Some(0) => write!(line, "L{x} {y}"),
                Some(sweep) => write!(line, "A{r} {r} 0 0 {} {x} {y}", u8::from(sweep > 0)),
            };
        }
        line
    }

    /// The direction of travel at the end of a path, in degrees clockwise from upward.
    pub fn heading(self, from: Cell, to: Cell) -> i32 {
        match sweep(from, to) {
            0 if to.ring() < from.ring() => self.angle(from) as i32 + 180,
            sweep => self.angle(to) as i32 + 2 * sweep,
        }
    }

    /// How far a point lies outside a cell: 0 within it.
    fn distance(self, cell: Cell, (x, y): (f64, f64)) -> f64 {
        let reach = x.hypot(y);
        if cell == Cell::CITADEL {
            return (reach - CITADEL).max(0.0);
        }
        let across = ((reach - radius(cell)).abs() - RING / 2.0).max(0.0);
        let turn = x.atan2(-y).to_degrees() - self.angle(cell);
        let off = turn - 360.0 * (turn / 360.0).round_ties_even();
        let along = (off.abs() - SECTOR / 2.0).max(0.0).to_radians() * reach;
        across.hypot(along)
    }

    /// Whether a point is on a piece in this cell, or just beside it.
    pub fn is_on_piece(self, cell: Cell, (x, y): (f64, f64)) -> bool {
        let centre = self.centre(cell);
        cell == Cell::CITADEL
            || (x - f64::from(centre.0)).hypot(y - f64::from(centre.1)) <= 0.6 * RING
    }

    /// The cell meant by a point: the nearest of the `legal` ones within `slack`, else the one under it.
    pub fn cell_at(self, point: (f64, f64), legal: &[Cell], slack: f64) -> Option<Cell> {
        let distances = legal.iter().map(|&cell| (cell, self.distance(cell, point)));
        let nearest =
            distances.filter(|&(_, distance)| distance <= slack).min_by(|a, b| a.1.total_cmp(&b.1));
        nearest
            .map(|(cell, _)| cell)
            .or_else(|| Cell::all().find(|&cell| self.distance(cell, point) == 0.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UPRIGHT: Geometry = Geometry { is_turned: false };

    fn cell(name: &str) -> Cell {
        name.parse().unwrap()
    }

    #[test]
    fn the_neutral_sector_is_on_top_and_the_others_follow_clockwise() {
        assert_eq!(UPRIGHT.centre(cell("n1")), (0, -114));
        assert_eq!(UPRIGHT.centre(cell("b6")), (434, 0));
        assert_eq!(Geometry { is_turned: true }.centre(cell("n1")), (0, 114));
    }

    #[test]
    fn every_cell_is_found_at_its_centre() {
        for geometry in [UPRIGHT, Geometry { is_turned: true }] {
            for cell in Cell::all() {
                let (x, y) = geometry.centre(cell);
                assert_eq!(geometry.cell_at((x.into(), y.into()), &[], 0.0), Some(cell));
            }
        }
    }

    #[test]
    fn a_near_miss_counts_for_a_legal_cell_only() {
        let just_outside_b5 = (412.0, 0.0);
        let at = |legal: &[Cell], slack| UPRIGHT.cell_at(just_outside_b5, legal, slack);
        assert_eq!(at(&[cell("b5")], 20.0), Some(cell("b5")));
        assert_eq!(at(&[cell("b5")], 5.0), Some(cell("b6")));
        assert_eq!(at(&[cell("b5"), cell("b6")], 20.0), Some(cell("b6")));
    }
}
