//! A number for each way to fill the twelve pits, seen from the side to move. No two share one.

use siege_sow_rules::pits::{Position, SEEDS};

/// No position's number needs more bits.
pub(super) const NUMBER_BITS: u32 = 41;

const COUNTS: usize = SEEDS as usize + 1;
/// A power of two above any count of seeds, so that `index % SPAN` needs no bounds check.
const SPAN: usize = COUNTS.next_power_of_two();

/// The range of numbers for one split of the seeds between the two rows. The fuller row is the
/// major index whoever moves, which keeps a position's successors near each other in memory.
#[derive(Clone, Copy)]
struct Block {
    first: u64,
    steps: [u32; 2],
}

pub(super) struct Numbering {
    /// A row's rank is the sum of these, by pit and by the seeds up to and in that pit.
    ranks: [[u32; SPAN]; 5],
    blocks: Box<[[Block; SPAN]; SPAN]>,
}

/// The ways to put `seeds` into `pits` pits.
fn fillings(seeds: usize, pits: usize) -> u64 {
    (1..pits as u64).fold(1, |ways, pit| ways * (seeds as u64 + pit) / pit)
}

/// The positions with fewer than `seeds` in play. They have the lowest numbers.
pub(super) fn positions_below(seeds: u8) -> u64 {
    (0..seeds.into()).map(|fewer| fillings(fewer, 12)).sum()
}

impl Numbering {
    pub fn new() -> Numbering {
        let rank = |pit, seeds| (0..seeds).map(|fewer| fillings(fewer, pit + 1) as u32).sum();
        let ranks = std::array::from_fn(|pit| std::array::from_fn(|seeds| rank(pit, seeds)));
        let mut blocks = Box::new([[Block { first: 0, steps: [0; 2] }; SPAN]; SPAN]);
        let mut first = 0;
        for seeds in 0..COUNTS {
            for (own, others) in (0..=seeds).map(|own| (own, seeds - own)) {
                let rows = [own, others].map(|seeds| fillings(seeds, 6));
                let steps = if own >= others { [rows[1], 1] } else { [1, rows[0]] };
                blocks[own][others] = Block { first, steps: steps.map(|step| step as u32) };
                first += rows[0] * rows[1];
            }
        }
        Numbering { ranks, blocks }
    }

    #[inline]
    pub fn number(&self, position: &Position) -> u64 {
        let (mover, packed) = (position.side_to_move(), position.packed());
        let rows = [packed as u64, (packed >> 48) as u64];
        let places = [mover, mover.other()].map(|side| self.place(rows[side.index()]));
        self.number_of(places)
    }

    /// The number of the position with the mover's row and the other's in these places.
    #[inline]
    pub fn number_of(&self, [own, others]: [RowRank; 2]) -> u64 {
        let Block { first, steps } = self.blocks[own.seeds % SPAN][others.seeds % SPAN];
        first + own.rank * u64::from(steps[0]) + others.rank * u64::from(steps[1])
    }

    /// Takes a row in the lowest six bytes.
    #[inline]
    fn place(&self, row: u64) -> RowRank {
        let sums = row.wrapping_mul(0x0101_0101_0101).to_le_bytes().map(usize::from);
        let rank: u32 = (0..5).map(|pit| self.ranks[pit][sums[pit] % SPAN]).sum();
        RowRank { seeds: sums[5], rank: rank.into() }
    }
}

/// A row's index among all rows with as many seeds. Moving seeds along it lowers its rank.
#[derive(Clone, Copy)]
pub(super) struct RowRank {
    pub seeds: usize,
    pub rank: u64,
}

/// Every row of six pits with `seeds` in all, by rank.
pub(super) fn rows(seeds: u8) -> Vec<[u8; 6]> {
    let mut rows = vec![[seeds, 0, 0, 0, 0, 0]];
    for pit in (1..6).rev() {
        let move_on = |row: [u8; 6]| {
            (0..=row[0]).map(move |kept| {
                let mut row = row;
                (row[0], row[pit]) = (kept, row[0] - kept);
                row
            })
        };
        rows = rows.into_iter().flat_map(move_on).collect();
    }
    rows
}
