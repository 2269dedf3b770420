//! Numbers the positions of a slice: a row for each placing of the attackers, and a column for
//! each placing of the defenders.

use std::iter;

use siege_sow_rules::Side;
use siege_sow_rules::ringo::{ATTACKER, DEFENDER, Position};

use super::MAX_PIECES;
use super::shape::Shape;

const CELLS: usize = 48;
const SECTORS: usize = 8;

/// `CHOOSE[k][n]` is the number of ways to put `k` pieces on `n` cells.
const CHOOSE: [[usize; CELLS + 1]; MAX_PIECES as usize] = {
    let mut table = [[0; CELLS + 1]; MAX_PIECES as usize];
    table[0] = [1; CELLS + 1];
    let mut k = 1;
    while k < table.len() {
        let mut n = 1;
        while n <= CELLS {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    table
};

pub(super) struct Layout {
    shape: Shape,
    /// The attackers' bitboard in each row.
    rows: Vec<u64>,
    /// Indexed by [`sector_digits`]. A placing that shares its mirror image's row has none here.
    row_numbers: Vec<Option<u16>>,
    columns: usize,
}

impl Layout {
    /// One row serves a placing of the attackers and its mirror image.
    pub fn folded(shape: Shape) -> Layout {
        Layout::new(shape, |attackers| attackers <= mirrored(attackers))
    }

    /// Each position has a number of its own.
    pub fn whole(shape: Shape) -> Layout {
        Layout::new(shape, |_| true)
    }

    fn new(shape: Shape, has_row: fn(u64) -> bool) -> Layout {
        let mut rows = vec![0];
        for (ring, &count) in shape.rings[1..].iter().enumerate() {
            let on_ring = || placings(count, SECTORS).map(move |bits| bits << (SECTORS * ring));
            rows = rows.iter().flat_map(|inner| on_ring().map(move |bits| inner | bits)).collect();
        }
        rows.retain(|&attackers| has_row(attackers));
        let mut row_numbers = vec![None; SECTORS.pow(rows[0].count_ones())];
        for (number, &attackers) in (0..).zip(&rows) {
            row_numbers[sector_digits(attackers)] = Some(number);
        }
        Layout { shape, rows, row_numbers, columns: CHOOSE[usize::from(shape.defenders)][CELLS] }
    }

    /// How many numbers there are, for each side to move.
    pub fn len(&self) -> usize {
        self.rows.len() * self.columns
    }

    /// The number of a position of this shape.
    #[inline]
    pub fn number(&self, position: &Position) -> usize {
        let Some(row) = self.row_numbers[sector_digits(position.bitboard(ATTACKER))] else {
            return self.number(&position.mirrored());
        };
        let defenders = cells(position.bitboard(DEFENDER));
        let column: usize = defenders.zip(&CHOOSE[1..]).map(|(cell, ways)| ways[cell]).sum();
        usize::from(row) * self.columns + column
    }

    /// The position that has each number. There is none where two pieces would share a cell.
    pub fn positions(&self, turn: Side) -> impl Iterator<Item = Option<Position>> {
        self.rows.iter().flat_map(move |&attackers| {
            placings(self.shape.defenders, CELLS).map(move |defenders| {
                Position::from_bitboards([attackers, defenders], self.shape.in_citadel(), turn)
            })
        })
    }
}

fn mirrored(attackers: u64) -> u64 {
    let alone = Position::from_bitboards([attackers, 0], 0, ATTACKER);
    alone.expect("the attackers of a slice fit the board").mirrored().bitboard(ATTACKER)
}

/// A number made of the attackers' sectors. It identifies a placing, since within a slice the rings
/// are fixed.
#[inline]
fn sector_digits(attackers: u64) -> usize {
    cells(attackers).fold(0, |digits, cell| digits * SECTORS + cell % SECTORS)
}

#[inline]
fn cells(bitboard: u64) -> impl Iterator<Item = usize> {
    iter::successors(Some(bitboard), |bits| Some(bits & bits.wrapping_sub(1)))
        .take_while(|&bits| bits != 0)
        .map(|bits| bits.trailing_zeros() as usize)
}

/// Every bitboard of `pieces` on the first `cells`, in rising order, which is that of the columns.
fn placings(pieces: u8, cells: usize) -> impl Iterator<Item = u64> {
    let next = |&bits: &u64| {
        // Gosper's hack: of the lowest run of set bits, the top one moves up and the rest move to
        // the bottom.
        let carried = bits + (bits & bits.wrapping_neg());
        (bits != 0).then(|| carried | (bits ^ carried) >> (bits.trailing_zeros() + 2))
    };
    iter::successors(Some((1 << pieces) - 1), next).take_while(move |bits| bits >> cells == 0)
}
