//! How the positions fall into slices, and which slices a position needs.

use std::collections::BTreeSet;

use siege_sow_rules::ringo::{ATTACKER, DEFENDER, Position};

use super::MAX_PIECES;

const CITADEL: usize = 0;
const OUTER_RING: usize = 6;

/// What the positions of a slice share. A quiet move leaves it unchanged, and any other move
/// changes it for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Shape {
    /// The attackers in the citadel, and then on each ring.
    pub rings: [u8; 7],
    pub defenders: u8,
}

impl Shape {
    pub fn of(position: &Position) -> Shape {
        let mut rings = [position.in_citadel(); 7];
        for (count, ring) in rings[1..].iter_mut().zip(position.bitboard(ATTACKER).to_le_bytes()) {
            *count = ring.count_ones() as u8;
        }
        Shape { rings, defenders: position.count(DEFENDER) }
    }

    pub fn in_citadel(self) -> u8 {
        self.rings[CITADEL]
    }

    pub fn attackers(self) -> u8 {
        self.rings.iter().sum()
    }

    /// A number that falls with each capture and inward move. Slices of equal height can therefore
    /// be solved independently.
    pub fn height(self) -> u8 {
        self.defenders + (1..).zip(self.rings).map(|(steps, count)| steps * count).sum::<u8>()
    }

    /// Whether it can hold a valid position that is unfinished.
    fn is_playable(self) -> bool {
        self.attackers() >= 2 && self.defenders >= 1 && self.in_citadel() <= 2
    }

    /// The shapes one capture or one inward step away. A leap inward is a chain of those.
    fn neighbours(self) -> Vec<Shape> {
        let mut shapes = vec![Shape { defenders: self.defenders - 1, ..self }];
        for ring in (CITADEL..=OUTER_RING).filter(|&ring| self.rings[ring] > 0) {
            let mut shape = self;
            shape.rings[ring] -= 1;
            shapes.push(shape);
            if ring != CITADEL {
                shape.rings[ring - 1] += 1;
                shapes.push(shape);
            }
        }
        shapes
    }
}

/// A set of positions to solve, which includes all that play can reach from them.
#[derive(Clone, Debug)]
pub struct Scope(BTreeSet<(u8, Shape)>);

impl Scope {
    /// What is needed to solve `position`, unless it has more than [`MAX_PIECES`].
    pub fn of(position: &Position) -> Option<Scope> {
        let shape = Shape::of(position);
        (shape.attackers() + shape.defenders <= MAX_PIECES).then(|| Scope::below(vec![shape]))
    }

    /// Every position of up to so many pieces, unless they are more than [`MAX_PIECES`].
    pub fn up_to(pieces: u8) -> Option<Scope> {
        let outermost = |defenders| {
            let mut rings = [0; 7];
            rings[OUTER_RING] = pieces - defenders;
            Shape { rings, defenders }
        };
        (pieces <= MAX_PIECES).then(|| Scope::below((1..pieces).map(outermost).collect()))
    }

    fn below(mut unseen: Vec<Shape>) -> Scope {
        let mut shapes = BTreeSet::new();
        while let Some(shape) = unseen.pop() {
            if shape.is_playable() && shapes.insert((shape.height(), shape)) {
                unseen.extend(shape.neighbours());
            }
        }
        Scope(shapes)
    }

    /// Lowest first.
    pub(super) fn shapes(&self) -> impl Iterator<Item = Shape> {
        self.0.iter().map(|&(_, shape)| shape)
    }
}
