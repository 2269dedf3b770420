//! Work on whole tables, on all cores.

use std::collections::BTreeMap;

use rayon::prelude::*;
use siege_sow_rules::Side;
use siege_sow_rules::ringo::{ATTACKER, Position};

use super::layout::Layout;
use super::shape::Shape;
use super::slice::Slice;
use super::{Scope, Tables, Value};

/// Called, from any thread, with the number of entries in each slice that is finished.
type Progress<'a> = &'a (dyn Fn(usize) + Sync);

/// How the unfinished positions of one set of material end, with either side to move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The attackers, with those in the citadel, and the defenders.
    pub pieces: [u8; 2],
    /// The attacker's and the defender's.
    pub wins: [Wins; 2],
    /// The positions that neither can win.
    pub draws: u64,
}

/// The positions that one side wins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wins {
    /// How many they are.
    pub count: u64,
    /// The furthest from the end, with its plies.
    pub longest: Option<(u16, Position)>,
}

impl Scope {
    /// The entries that it takes, of two bytes each.
    pub fn entries(&self) -> usize {
        self.shapes().map(|shape| 2 * Layout::folded(shape).len()).sum()
    }
}

impl Tables {
    /// Solves all of `scope`. `progress` is told the entries of each new slice.
    pub fn build(&mut self, scope: &Scope, progress: Progress) {
        for level in self.missing(scope).chunk_by(|one, other| one.height() == other.height()) {
            let solve = |&shape: &Shape| {
                let slice = Slice::solve(self, shape);
                progress(slice.len());
                (shape, slice)
            };
            let slices: Vec<_> = level.par_iter().with_max_len(1).map(solve).collect();
            self.slices.extend(slices);
        }
    }

    /// Compares each entry with those that its moves lead to, and gives a position that disagrees.
    /// `progress` is told the entries of each checked slice.
    pub fn check(&self, progress: Progress) -> Result<(), Position> {
        self.slices.par_iter().try_for_each(|(_, slice)| {
            slice.fault(self).map_or(Ok(()), Err)?;
            progress(slice.len());
            Ok(())
        })
    }

    /// Counts what has been solved, fewest pieces first. Mirror images count as two.
    pub fn census(&self) -> Vec<Census> {
        let mut materials: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
        for (shape, slice) in &self.slices {
            let (attackers, defenders) = (shape.attackers(), shape.defenders);
            let material = materials.entry((attackers + defenders, [attackers, defenders]));
            material.or_default().insert(shape, slice);
        }
        let count = |(&(_, pieces), slices): (_, &BTreeMap<_, &Slice>)| {
            let mut census = Census { pieces, ..Census::default() };
            for (position, entry) in slices.values().flat_map(|slice| slice.positions()) {
                census.add(position, entry.value());
            }
            census
        };
        materials.par_iter().map(count).collect()
    }
}

impl Census {
    fn add(&mut self, position: Position, value: Value) {
        // Where the attackers stand symmetrically, the mirror image has an entry of its own.
        let is_alone = position.mirrored().bitboard(ATTACKER) == position.bitboard(ATTACKER);
        let images = if is_alone { 1 } else { 2 };
        let mover = position.side_to_move();
        let mut add_win = |winner: Side, plies| {
            let wins = &mut self.wins[winner.index()];
            wins.count += images;
            if wins.longest.is_none_or(|(longest, _)| plies > longest) {
                wins.longest = Some((plies, position));
            }
        };
        match value {
            Value::WinIn(0) | Value::LossIn(0) => {}
            Value::WinIn(plies) => add_win(mover, plies),
            Value::LossIn(plies) => add_win(mover.other(), plies),
            Value::Draw => self.draws += images,
        }
    }
}
