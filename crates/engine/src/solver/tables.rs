//! The claims of every position with few seeds, proved a layer at a time: all those with no seed
//! in play, then with one, and so on. A capture leads to a finished layer, and any other move
//! stays in its own, so a layer is swept again and again until no claim improves.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use bytemuck::cast;
use siege_sow_rules::pits::{Position, PositionBuilder, SEEDS, SOUTH};

use super::claims::Claims;
use super::numbering::{Numbering, RowRank, positions_below, rows};
use super::rules::SolverRules;
use super::threads::on_each;

/// The bytes of the tables with this many layers.
pub(super) fn bytes(layers: u8) -> u64 {
    positions_below(layers) * size_of::<AtomicU32>() as u64
}

pub(super) struct Tables {
    rules: SolverRules,
    pub numbering: Numbering,
    /// Indexed by a position's number. An entry is a true claim even before its layer is finished,
    /// so threads may read it at any time.
    entries: Vec<AtomicU32>,
    /// The finished layers, and their entries.
    layers: u8,
    finished: u64,
    /// The sweep of the layer that is being proved, if there is one.
    parts: Vec<RowSplit>,
}

/// The positions that divide a layer's seeds between the rows in one way, with either row to move.
struct RowSplit {
    /// The seeds in the fuller row and in the other, and the ways to fill each.
    seeds: [u8; 2],
    rows: [Vec<[u8; 6]>; 2],
    /// The fuller rows that this sweep has been through.
    swept: usize,
    has_improved: bool,
}

impl Tables {
    pub fn new(rules: SolverRules, layers: u8) -> Tables {
        let (numbering, entries, parts) = (Numbering::new(), Vec::new(), Vec::new());
        let mut tables = Tables { rules, numbering, entries, layers: 0, finished: 0, parts };
        while tables.layers < layers {
            tables.grow(u64::MAX);
        }
        tables
    }

    /// Every position with fewer seeds than this is in the tables.
    pub fn layers(&self) -> u8 {
        self.layers
    }

    #[inline]
    pub fn get(&self, number: u64) -> Option<Claims> {
        (number < self.finished).then(|| self.entry(number))
    }

    /// Works on the next layer, for about `positions` of its positions.
    pub fn grow(&mut self, positions: u64) {
        let seeds = self.layers;
        let mut parts = std::mem::take(&mut self.parts);
        if parts.is_empty() {
            let entries = positions_below(seeds + 1) as usize;
            self.entries.reserve_exact(entries - self.entries.len());
            self.entries.resize_with(entries, AtomicU32::default);
            parts.extend((0..=seeds / 2).map(|fewer| RowSplit::new([seeds - fewer, fewer])));
        }
        let share = positions / parts.len() as u64;
        on_each(&mut parts, |part| self.sweep(part, share));
        if parts.iter().all(|part| part.swept == part.rows[0].len()) {
            if !parts.iter().any(|part| part.has_improved) {
                (self.layers, self.finished) = (seeds + 1, self.entries.len() as u64);
                return;
            }
            parts.iter_mut().for_each(|part| (part.swept, part.has_improved) = (0, false));
        }
        self.parts = parts;
    }

    /// Visits the rows in order of rank. A move within a row lowers its rank, so that successor is
    /// already up to date. Only moves that sow into the other row make another sweep necessary.
    fn sweep(&self, part: &mut RowSplit, positions: u64) {
        let [fuller, emptier] = &part.rows;
        let place = |row: usize, rank| RowRank { seeds: part.seeds[row].into(), rank: rank as u64 };
        let in_play = part.seeds[0] + part.seeds[1];
        let mut visits = 0;
        while let Some(row) = fuller.get(part.swept)
            && visits <= positions
        {
            // If both rows hold as many seeds, each pair of rows would otherwise be visited twice.
            let partners = if part.seeds[0] == part.seeds[1] { part.swept + 1 } else { usize::MAX };
            for (rank, partner) in emptier.iter().enumerate().take(partners) {
                let pair = [(place(0, part.swept), row), (place(1, rank), partner)];
                for [own, others] in [pair, [pair[1], pair[0]]] {
                    let number = self.numbering.number_of([own.0, others.0]);
                    let old = self.entry(number);
                    if old.mover.seeds + old.other.seeds < in_play {
                        let new = old.or(self.by_moves(&position([own.1, others.1], in_play)));
                        self.entries[number as usize].store(cast(new), Relaxed);
                        part.has_improved |= new != old;
                        visits += 1;
                    }
                }
            }
            part.swept += 1;
        }
    }

    /// The claims that follow from the entries after each move.
    #[inline]
    fn by_moves(&self, position: &Position) -> Claims {
        self.rules.ending(position).unwrap_or_else(|| {
            let mut claims = Claims::NO_MOVE;
            self.rules.for_each_successor(position, |step| {
                let after = self.entry(self.numbering.number(&step.position));
                claims = claims.with_move(after.before(step.captured).within(self.rules.limit));
            });
            claims.within(self.rules.limit)
        })
    }

    #[inline]
    fn entry(&self, number: u64) -> Claims {
        cast(self.entries[number as usize].load(Relaxed))
    }
}

impl RowSplit {
    fn new(seeds: [u8; 2]) -> RowSplit {
        RowSplit { seeds, rows: seeds.map(rows), swept: 0, has_improved: false }
    }
}

/// A position with these rows, the mover's first.
#[inline]
pub(super) fn position(rows: [&[u8; 6]; 2], in_play: u8) -> Position {
    let pits = std::array::from_fn(|pit| rows[pit / 6][pit % 6].into());
    let stores = [(SEEDS - in_play).into(), 0];
    let builder = PositionBuilder { pits, stores, side_to_move: SOUTH };
    builder.build().expect("South's store holds the other seeds")
}
