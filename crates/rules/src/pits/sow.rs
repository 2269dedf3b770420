use super::{Pit, Position, SEEDS};

const HANDFULS: usize = SEEDS as usize + 1;

/// What a move on the 2×6 board does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Events {
    /// The pit that the seeds are taken from.
    pub from: Pit,
    /// Where each seed drops, in order.
    pub drops: Vec<Pit>,
    /// Each captured pit, with its seeds.
    pub captures: Vec<(Pit, u8)>,
    /// Oware: the move captures nothing because it would have taken the whole row.
    pub grand_slam: bool,
    /// The sowing game: one seed of a pair moves, and the other stays.
    pub is_split: bool,
    /// The seeds in the last pit once all have dropped, before any capture.
    pub made: u8,
}

impl Events {
    /// The seeds captured in all.
    pub fn gain(&self) -> u8 {
        self.captures.iter().map(|&(_, seeds)| seeds).sum()
    }

    /// The pit that the last seed drops into.
    pub fn landing(&self) -> Pit {
        self.drops[self.drops.len() - 1]
    }

    /// How many seeds drop into a pit.
    pub fn drops_into(&self, pit: Pit) -> u8 {
        self.drops.iter().filter(|&&drop| drop == pit).count() as u8
    }
}

/// Every possible sowing, worked out at compile time, by pit and number of seeds.
pub(crate) struct Laps {
    change: [[u128; HANDFULS]; 12],
    last: [[u8; HANDFULS]; 12],
}

impl Laps {
    pub(crate) const fn new(skips_origin: bool) -> Laps {
        let mut laps = Laps { change: [[0; HANDFULS]; 12], last: [[0; HANDFULS]; 12] };
        let mut from = 0;
        while from < 12 {
            let (mut at, mut seeds) = (from, 1);
            while seeds < HANDFULS {
                at = (at + 1) % 12;
                if at == from && skips_origin {
                    continue;
                }
                let one_more = (1u128 << (8 * at)).wrapping_sub(1 << (8 * from));
                laps.change[from][seeds] = laps.change[from][seeds - 1].wrapping_add(one_more);
                laps.last[from][seeds] = at as u8;
                seeds += 1;
            }
            from += 1;
        }
        laps
    }

    /// The pit that the last of so many seeds drops into.
    #[inline]
    pub(crate) fn last(&self, from: Pit, seeds: u8) -> Pit {
        Pit(self.last[from.index()][usize::from(seeds)])
    }

    /// The position after sowing, before any capture, with the same side to move.
    #[inline]
    pub(crate) fn sow(&self, position: &Position, from: Pit, seeds: u8) -> Position {
        position.shifted(self.change[from.index()][usize::from(seeds)])
    }

    /// The events of the sowing that turns `before` into `after`.
    pub(crate) fn events(
        &self,
        before: &Position,
        from: Pit,
        seeds: u8,
        after: &Position,
    ) -> Events {
        let sown = self.sow(before, from, seeds);
        Events {
            from,
            drops: (1..=seeds).map(|seed| self.last(from, seed)).collect(),
            captures: Pit::all()
                .filter(|&pit| after.seeds(pit) != sown.seeds(pit))
                .map(|pit| (pit, sown.seeds(pit)))
                .collect(),
            grand_slam: false,
            is_split: seeds < before.seeds(from),
            made: sown.seeds(self.last(from, seeds)),
        }
    }
}
