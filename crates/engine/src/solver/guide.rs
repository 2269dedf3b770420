//! Estimates, from the engine's network and a short search. They decide which move the proof
//! tries first, and so how long it takes, but never what it finds.

use arrayvec::ArrayVec;
use siege_sow_rules::Sowing;
use siege_sow_rules::pits::Position;

use super::knowledge::Knowledge;
use super::terms::Step;
use crate::games::{Features, Searchable};
use crate::network::{NEURON_ONE, Network};

/// The mover's future seeds less the other's, in parts of a seed.
pub(super) type Estimate = i32;

/// One seed of margin.
pub(super) const SEED: Estimate = 64;
pub(super) const INFINITY: Estimate = 400 * SEED;
/// A position this far outside the window, for each ply of depth and once more, is not searched.
const STANDING_MARGIN: Estimate = 3 * SEED / 4;
/// A move that the network finds this far short of the best loses a ply of depth.
const SHORTFALL_PER_PLY: Estimate = 3 * SEED / 2;

const STANDINGS_BITS: u32 = 16;
const RESULTS_BITS: u32 = 18;

/// A move, with the network's estimate of the position after it.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub step: Step,
    pub number: u64,
    /// For the side that moves next. Zero until [`Guide::weigh`] has seen the branch.
    pub standing: Estimate,
}

impl Branch {
    #[inline]
    pub fn new(step: Step, knowledge: &Knowledge) -> Branch {
        Branch { step, number: knowledge.number(&step.position), standing: 0 }
    }

    fn gain(&self) -> Estimate {
        Estimate::from(self.step.captured) * SEED
    }

    /// The move's worth to its player, without a search.
    pub fn worth(&self) -> Estimate {
        self.gain() - self.standing
    }
}

/// What an earlier search found. A rare mix-up of two positions only misleads the order of moves.
#[derive(Clone, Copy, Default)]
struct Searched {
    check: u16,
    lower: i16,
    upper: i16,
    depth: u8,
    best: u8,
}

pub(super) struct Guide {
    network: Network,
    /// Each slot is a position's number, then 16 bits of the network's estimate.
    standings: Vec<u64>,
    results: Vec<Searched>,
    pub nodes: u64,
}

#[inline]
fn hash(number: u64) -> u64 {
    number.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Guide {
    pub fn new() -> Guide {
        Guide {
            network: Network::from_bytes(Sowing::WEIGHTS),
            standings: vec![0; 1 << STANDINGS_BITS],
            results: vec![Searched::default(); 1 << RESULTS_BITS],
            nodes: 0,
        }
    }

    pub fn clear(&mut self) {
        self.results.fill(Searched::default());
    }

    /// Fills in the branch's standing.
    #[inline]
    pub fn weigh(&mut self, knowledge: &Knowledge, branch: &mut Branch) {
        branch.standing = self.standing(knowledge, &branch.step.position, branch.number);
    }

    /// The worth of a position to the side to move.
    pub fn estimate(&mut self, knowledge: &Knowledge, position: &Position, depth: i32) -> Estimate {
        let number = knowledge.number(position);
        let standing = self.standing(knowledge, position, number);
        let node = (position, number, standing);
        (1..=depth)
            .fold(standing, |_, depth| self.search(knowledge, node, depth, [-INFINITY, INFINITY]))
    }

    /// The worth of a weighed branch to its player, by alpha-beta within `window`.
    #[inline]
    pub fn search_branch(
        &mut self,
        knowledge: &Knowledge,
        branch: &Branch,
        depth: i32,
        [alpha, beta]: [Estimate; 2],
    ) -> Estimate {
        let (node, gain) = ((&branch.step.position, branch.number, branch.standing), branch.gain());
        gain - self.search(knowledge, node, depth, [gain - beta, gain - alpha])
    }

    #[inline]
    fn standing(&mut self, knowledge: &Knowledge, position: &Position, number: u64) -> Estimate {
        if let Some(claims) = knowledge.tables.get(number) {
            return claims.margin() * SEED;
        }
        let slot = &mut self.standings[(hash(number) >> (u64::BITS - STANDINGS_BITS)) as usize];
        if *slot >> 16 != number {
            let mut features = Features::new();
            knowledge.terms.rules.features(position, &mut features);
            let output = self.network.evaluate(&features) * Sowing::OUTPUT_UNITS;
            *slot =
                number << 16 | u64::from((output / (i32::from(NEURON_ONE).pow(2) / SEED)) as u16);
        }
        (*slot as i16).into()
    }

    fn search(
        &mut self,
        knowledge: &Knowledge,
        (position, number, standing): (&Position, u64, Estimate),
        depth: i32,
        [alpha, beta]: [Estimate; 2],
    ) -> Estimate {
        if depth <= 0 || position.in_play() < knowledge.tables.layers() {
            return standing;
        }
        let margin = STANDING_MARGIN * (depth + 1);
        if standing - margin >= beta {
            return standing - margin / 2;
        }
        if standing + margin <= alpha {
            return standing + margin / 2;
        }
        let slot = (hash(number) >> (u64::BITS - RESULTS_BITS)) as usize;
        let check = (hash(number) >> 24) as u16;
        let earlier = Some(self.results[slot]).filter(|earlier| earlier.check == check);
        if let Some(earlier) = earlier.filter(|earlier| i32::from(earlier.depth) >= depth) {
            let [lower, upper] = [earlier.lower, earlier.upper].map(Estimate::from);
            if lower >= beta || lower == upper {
                return lower;
            }
            if upper <= alpha {
                return upper;
            }
        }

        self.nodes += 1;
        let first = earlier.map_or(u8::MAX, |earlier| earlier.best);
        let (value, best) = self.search_moves(knowledge, position, first, depth, [alpha, beta]);
        let lower = if value > alpha { value } else { -INFINITY } as i16;
        let upper = if value < beta { value } else { INFINITY } as i16;
        self.results[slot] = Searched { check, lower, upper, depth: depth as u8, best };
        value
    }

    /// The best worth, and the index of its move. The move with index `first` is tried first.
    fn search_moves(
        &mut self,
        knowledge: &Knowledge,
        position: &Position,
        first: u8,
        depth: i32,
        [mut alpha, beta]: [Estimate; 2],
    ) -> (Estimate, u8) {
        let (mut value, mut best) = (-INFINITY, first);
        let mut branches = ArrayVec::<(u8, Branch), 12>::new();
        knowledge.terms.for_each_step(position, |step| {
            branches.push((branches.len() as u8, Branch::new(step, knowledge)));
        });
        for (index, branch) in &mut branches {
            self.weigh(knowledge, branch);
            if depth == 1 && branch.worth() >= beta {
                return (branch.worth(), *index);
            }
        }
        branches.sort_unstable_by_key(|(index, branch)| (*index != first, -branch.worth()));
        for (place, (index, branch)) in (1u32..).zip(&branches) {
            let shortfall = ((alpha - branch.worth()) / SHORTFALL_PER_PLY).clamp(0, 3);
            let reduction = shortfall + (place.ilog2() * depth.ilog2() / 3) as i32;
            let mut worth = INFINITY;
            if place > 1 {
                worth = self.search_branch(
                    knowledge,
                    branch,
                    depth - 1 - reduction,
                    [alpha, alpha + 1],
                );
            }
            if worth > alpha && (place == 1 || reduction > 0 || worth < beta) {
                worth = self.search_branch(knowledge, branch, depth - 1, [alpha, beta]);
            }
            value = value.max(worth);
            if worth > alpha {
                (alpha, best) = (worth, *index);
            }
            if worth >= beta {
                break;
            }
        }
        (value, best)
    }
}
