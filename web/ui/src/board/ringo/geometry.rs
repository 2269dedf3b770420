//! Where things are on the circular board, which is 1000 units across with its centre at 0, 0.

use std::fmt::Write;

use siege_sow_rules::ringo::{Cell, Events};

use crate::board::Point;

pub const CITADEL: f64 = 88.0;
const RING: f64 = 64.0;
pub const EDGE: f64 = CITADEL + 6.0 * RING;
const SECTOR: f64 = 45.0;
/// How far from the centre the citadel's two sockets lie.
pub const SOCKET: f64 = 42.0;
/// How far a leap's arc swings clear of the piece that it jumps.
const SWING: f64 = 58.0;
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

/// The direction of one of the citadel's sockets. The upper one fills first.
pub fn socket_angle(index: u8) -> f64 {
    if index == 0 { 0.0 } else { 180.0 }
}

/// A line with a direction at its end, to be drawn as an arrow.
pub struct Route {
    pub line: String,
    pub end: Point,
    /// Degrees clockwise from upward.
    pub heading: i32,
}

/// The point so far to one side of halfway between two others.
fn aside((ax, ay): Point, (bx, by): Point, distance: f64) -> Point {
    let (dx, dy) = (f64::from(bx - ax), f64::from(by - ay));
    let scale = distance / dx.hypot(dy);
    ((ax + bx) / 2 + (dy * scale) as i32, (ay + by) / 2 - (dx * scale) as i32)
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
    fn trail(self, path: &[Cell]) -> String {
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

    /// Follows the middles of two cells or more.
    fn slide(self, path: &[Cell]) -> Route {
        let (from, to) = (path[path.len() - 2], path[path.len() - 1]);
        let heading = match sweep(from, to) {
            0 if to.ring() < from.ring() => self.angle(from) as i32 + 180,
            sweep => self.angle(to) as i32 + 2 * sweep,
        };
        Route { line: self.trail(path), end: self.centre(to), heading }
    }

    /// Follows `run_up`, and then curves through `apex` to a cell.
    fn hop(self, run_up: &[Cell], apex: Point, to: Cell) -> Route {
        let ((ax, ay), (x, y)) = (self.centre(run_up[run_up.len() - 1]), self.centre(to));
        let (cx, cy) = (2 * apex.0 - (ax + x) / 2, 2 * apex.1 - (ay + y) / 2);
        let heading = f64::from(x - cx).atan2(f64::from(cy - y)).to_degrees() as i32;
        Route { line: format!("{}Q{cx} {cy} {x} {y}", self.trail(run_up)), end: (x, y), heading }
    }

    /// The way that a piece goes. A leap arcs round the piece that it jumps.
    pub fn route(self, events: &Events) -> Route {
        let (path, mv) = (&events.path, events.mv());
        let Some(over) = mv.jumped() else { return self.slide(path) };
        let run_up = &path[..path.len() - 2];
        let apex = match sweep(over, mv.to) {
            0 => aside(self.centre(mv.from), self.centre(mv.to), 1.3 * SWING),
            _ => polar(self.angle(over), radius(over) + SWING),
        };
        self.hop(run_up, apex, mv.to)
    }

    /// An arc from a piece to the one that it can capture, or without a victim to where it would land.
    pub fn strike(self, events: &Events) -> Route {
        let mv = events.mv();
        let path = &events.path[..events.path.len() - usize::from(mv.is_leap())];
        match *path {
            // Two pieces on neighbouring rings touch, which leaves no room for a straight line.
            [from, to] if sweep(from, to) == 0 => {
                self.hop(&[from], aside(self.centre(from), self.centre(to), SWING), to)
            }
            _ => self.slide(path),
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
            || (x - f64::from(centre.0)).hypot(y - f64::from(centre.1)) <= 0.65 * RING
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
    use siege_sow_rules::Game;

    use super::*;

    const UPRIGHT: Geometry = Geometry { is_turned: false };

    fn cell(name: &str) -> Cell {
        name.parse().unwrap()
    }

    #[test]
    fn the_neutral_sector_is_on_top_and_the_others_follow_clockwise() {
        assert_eq!(UPRIGHT.centre(cell("n1")), (0, -120));
        assert_eq!(UPRIGHT.centre(cell("b6")), (440, 0));
        assert_eq!(Geometry { is_turned: true }.centre(cell("n1")), (0, 120));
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
    fn a_leap_is_drawn_to_its_landing_and_its_threat_to_its_victim() {
        let start = ".....AA./......../......../D..A..../......../..D.....-1-D";
        for (mv, victim, landing) in [("a3xd3-e3", "d3", "e3"), ("c1xo-g1", "o", "g1")] {
            let mut game = Game::from_position("ringo".parse().unwrap(), start).unwrap();
            game.play_text(mv).unwrap();
            let Some(siege_sow_rules::Events::Ringo(events)) = game.last_events() else { panic!() };
            assert!(UPRIGHT.route(&events).line.contains('Q'));
            assert_eq!(UPRIGHT.route(&events).end, UPRIGHT.centre(cell(landing)));
            assert_eq!(UPRIGHT.strike(&events).end, UPRIGHT.centre(cell(victim)));
        }
    }

    #[test]
    fn a_near_miss_counts_for_a_legal_cell_only() {
        let just_outside_b5 = (418.0, 0.0);
        let at = |legal: &[Cell], slack| UPRIGHT.cell_at(just_outside_b5, legal, slack);
        assert_eq!(at(&[cell("b5")], 20.0), Some(cell("b5")));
        assert_eq!(at(&[cell("b5")], 5.0), Some(cell("b6")));
        assert_eq!(at(&[cell("b5"), cell("b6")], 20.0), Some(cell("b6")));
    }
}
