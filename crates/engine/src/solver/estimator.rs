//! Estimates, from the engine's network and a short search. They decide which move the proof
//! tries first, and so how long it takes, but never what it finds.

use std::sync::Arc;

use arrayvec::ArrayVec;
use siege_sow_rules::Sowing;
use siege_sow_rules::pits::Position;

use super::knowledge::Knowledge;
use super::rules::Successor;
use crate::Weights;
use crate::games::{Features, Searchable};
use crate::network::{NEURON_ONE, Network};

/// The mover's future seeds less the other's, in parts of a seed.
pub(super) type Estimate = i32;

/// One seed of margin.
pub(super) const SEED: Estimate = 64;
pub(super) const INFINITY: Estimate = 400 * SEED;
/// A position is not searched if its static estimate is outside the window by `depth + 1` times this.
const FUTILITY_MARGIN: Estimate = 3 * SEED / 4;
/// A move that the network finds this far short of the best loses a ply of depth.
const SHORTFALL_PER_PLY: Estimate = 3 * SEED / 2;

const STATIC_ESTIMATES_BITS: u32 = 16;
const RESULTS_BITS: u32 = 18;

/// A move, with the network's estimate of the position after it.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub step: Successor,
    pub number: u64,
    /// For the side that moves next. Zero until [`Estimator::evaluate`] has seen the branch.
    pub static_estimate: Estimate,
}

impl Branch {
    #[inline]
    pub fn new(step: Successor, knowledge: &Knowledge) -> Branch {
        Branch { step, number: knowledge.number(&step.position), static_estimate: 0 }
    }

    fn gain(&self) -> Estimate {
        Estimate::from(self.step.captured) * SEED
    }

    /// The move's worth to its player, without a search.
    pub fn worth(&self) -> Estimate {
        self.gain() - self.static_estimate
    }
}

/// What an earlier search found. Two positions may share a `check`, which at worst makes the proof
/// try its moves in a poor order.
#[derive(Clone, Copy, Default)]
struct Searched {
    check: u16,
    lower: i16,
    upper: i16,
    depth: u8,
    best: u8,
}

pub(super) struct Estimator {
    network: Arc<Network>,
    /// Each slot is a position's number, then 16 bits of the network's estimate.
    static_estimates: Vec<u64>,
    results: Vec<Searched>,
    pub nodes: u64,
}

#[inline]
fn hash(number: u64) -> u64 {
    number.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Estimator {
    pub fn new(weights: &Weights) -> Estimator {
        Estimator {
            network: weights.network.clone(),
            static_estimates: vec![0; 1 << STATIC_ESTIMATES_BITS],
            results: vec![Searched::default(); 1 << RESULTS_BITS],
            nodes: 0,
        }
    }

    pub fn clear(&mut self) {
        self.results.fill(Searched::default());
    }

    /// Fills in the branch's static estimate.
    #[inline]
    pub fn evaluate(&mut self, knowledge: &Knowledge, branch: &mut Branch) {
        branch.static_estimate =
            self.static_estimate(knowledge, &branch.step.position, branch.number);
    }

    /// The worth of a position to the side to move.
    pub fn estimate(&mut self, knowledge: &Knowledge, position: &Position, depth: i32) -> Estimate {
        let number = knowledge.number(position);
        let static_estimate = self.static_estimate(knowledge, position, number);
        let node = (position, number, static_estimate);
        (1..=depth).fold(static_estimate, |_, depth| {
            self.search(knowledge, node, depth, [-INFINITY, INFINITY])
        })
    }

    /// The worth of an evaluated branch to its player, by alpha-beta within `window`.
    #[inline]
    pub fn search_branch(
        &mut self,
        knowledge: &Knowledge,
        branch: &Branch,
        depth: i32,
        [alpha, beta]: [Estimate; 2],
    ) -> Estimate {
        let (node, gain) =
            ((&branch.step.position, branch.number, branch.static_estimate), branch.gain());
        gain - self.search(knowledge, node, depth, [gain - beta, gain - alpha])
    }

    #[inline]
    fn static_estimate(
        &mut self,
        knowledge: &Knowledge,
        position: &Position,
        number: u64,
    ) -> Estimate {
        if let Some(claims) = knowledge.tables.get(number) {
            return claims.margin() * SEED;
        }
        let slot = &mut self.static_estimates
            [(hash(number) >> (u64::BITS - STATIC_ESTIMATES_BITS)) as usize];
        if *slot >> 16 != number {
            let mut features = Features::new();
            knowledge.rules.sowing.features(position, &mut features);
            let output = self.network.evaluate(&features) * Sowing::OUTPUT_UNITS;
            *slot =
                number << 16 | u64::from((output / (i32::from(NEURON_ONE).pow(2) / SEED)) as u16);
        }
        (*slot as i16).into()
    }

    fn search(
        &mut self,
        knowledge: &Knowledge,
        (position, number, static_estimate): (&Position, u64, Estimate),
        depth: i32,
        [alpha, beta]: [Estimate; 2],
    ) -> Estimate {
        if depth <= 0 || position.in_play() < knowledge.tables.layers() {
            return static_estimate;
        }
        let margin = FUTILITY_MARGIN * (depth + 1);
        if static_estimate - margin >= beta {
            return static_estimate - margin / 2;
        }
        if static_estimate + margin <= alpha {
            return static_estimate + margin / 2;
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
        knowledge.rules.for_each_successor(position, |step| {
            branches.push((branches.len() as u8, Branch::new(step, knowledge)));
        });
        for (index, branch) in &mut branches {
            self.evaluate(knowledge, branch);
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
