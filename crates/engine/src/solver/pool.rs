//! One prover for each thread, all working on the same goal. The tables and the cache that they
//! share grow with the work, so that an easy position needs little memory.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use siege_sow_rules::pits::Position;
use siege_sow_rules::sowing::Move;

use super::estimator::{Branch, Estimate, SEED};
use super::frame::{Frame, SeedGoal};
use super::knowledge::Knowledge;
use super::numbering::positions_below;
use super::prover::{Proof, Prover, ThreadCounts};
use super::rules::{SolverRules, Successor};
use super::tables;
use super::threads::{self, on_each};
use crate::Weights;

/// Tables this small take a millisecond. They hold every position that ends the game.
const FIRST_LAYERS: u8 = 5;
/// A node takes about as long as this many positions of the tables.
const POSITIONS_PER_NODE: u64 = 8;
/// A thread checks what the others have proved after this many nodes.
const STRIDE: u64 = 256;
/// The pool checks whether the tables or the cache should grow at least this often, in nodes.
const MAX_ROUND: u64 = 1 << 17;
/// The depth of [`ProverPool::quick_estimate`].
const QUICK_DEPTH: i32 = 3;

pub(super) struct ProverPool {
    pub knowledge: Knowledge,
    provers: Vec<Prover>,
    thread_counts: ThreadCounts,
    /// The most bytes of tables and cache together.
    memory: u64,
    /// What the provers are working on.
    goal: Option<SeedGoal>,
    /// The work on the tables, in nodes.
    table_nodes: u64,
}

impl ProverPool {
    pub fn new(rules: SolverRules, memory: u64, weights: &Weights) -> ProverPool {
        let threads = threads::count();
        ProverPool {
            knowledge: Knowledge::new(rules, FIRST_LAYERS),
            provers: (0..threads).map(|_| Prover::new(weights)).collect(),
            thread_counts: ThreadCounts::new(threads),
            memory,
            goal: None,
            table_nodes: 0,
        }
    }

    /// One prover, with tables and a cache that do not grow. Its work can be repeated exactly.
    pub fn fixed(
        rules: SolverRules,
        layers: u8,
        cache_bytes: u64,
        weights: &Weights,
    ) -> ProverPool {
        let mut knowledge = Knowledge::new(rules, layers);
        while knowledge.cache.bytes() < cache_bytes {
            knowledge.cache = knowledge.cache.doubled();
        }
        let (provers, thread_counts) = (vec![Prover::new(weights)], ThreadCounts::new(1));
        ProverPool { knowledge, provers, thread_counts, memory: 0, goal: None, table_nodes: 0 }
    }

    /// Sets the current game, given its positions since the last capture.
    pub fn set_history(&mut self, trail: &[Position]) {
        self.knowledge.set_history(trail);
        self.goal = None;
    }

    /// Drops all that searches have found. The tables stay.
    pub fn forget(&mut self) {
        self.knowledge.cache.clear();
        self.provers.iter_mut().for_each(|prover| prover.estimator.clear());
        self.goal = None;
    }

    /// As [`ProverPool::forget`], and also resets the counts of nodes, on which the size of a round
    /// depends. A fixed pool then works exactly as a new one would.
    pub fn reset(&mut self, weights: &Weights) {
        self.knowledge.cache.clear();
        self.provers.fill_with(|| Prover::new(weights));
        self.goal = None;
    }

    /// Whether the goal needs no search.
    pub fn knows(&self, goal: SeedGoal) -> bool {
        Frame::new(&self.knowledge, goal, 0, 0).result().is_some()
    }

    /// Whether `mv` secures the goal's need, if about `nodes` more nodes can tell.
    pub fn keeps(&mut self, goal: SeedGoal, mv: Move, nodes: u64) -> Option<bool> {
        let step = self.knowledge.rules.step(&goal.position, mv);
        let plies_left = self.knowledge.rules.plies_left_after(&step, goal.plies_left);
        let mut claims = goal.known(&self.knowledge, &Branch::new(step, &self.knowledge));
        if goal.is_met_by(claims).is_none() && plies_left > 0 {
            let reply = SeedGoal { position: step.position, need: goal.others_need(), plies_left };
            claims = self.work_on(reply, nodes)?.claims.before(step.captured);
        }
        Some(goal.is_met_by(claims) == Some(true))
    }

    /// A guess at a move's worth to its player.
    pub fn estimate_move(&mut self, position: &Position, mv: Move) -> Estimate {
        let step = self.knowledge.rules.step(position, mv);
        Estimate::from(step.captured) * SEED - self.estimate(&step.position)
    }

    /// As [`ProverPool::estimate_move`], but rougher and at once.
    pub fn quick_estimate(&mut self, step: &Successor) -> Estimate {
        let after =
            self.provers[0].estimator.estimate(&self.knowledge, &step.position, QUICK_DEPTH);
        Estimate::from(step.captured) * SEED - after
    }

    /// All work so far.
    pub fn nodes(&self) -> u64 {
        self.search_nodes() + self.table_nodes
    }

    /// The share of the goal that seems decided.
    pub fn progress(&self) -> f32 {
        self.provers.iter().map(Prover::progress).fold(0.0, f32::max)
    }

    /// A guess at a position's margin, for a small share of its proof's work.
    pub fn estimate(&mut self, position: &Position) -> Estimate {
        let depth = i32::from(position.in_play()) / 2 - 10;
        self.provers[0].estimator.estimate(&self.knowledge, position, depth)
    }

    /// Works on a goal for about `nodes` nodes, and gives the answer if that was enough.
    /// Asked the same again, it goes on where it stopped.
    pub fn work_on(&mut self, goal: SeedGoal, nodes: u64) -> Option<Proof> {
        let end = self.nodes().saturating_add(nodes);
        if self.goal.replace(goal) != Some(goal) {
            for prover in &mut self.provers {
                prover.ask(&self.knowledge, &self.thread_counts, goal);
            }
        }
        while self.nodes() < end {
            self.round(goal, end - self.nodes());
            if let Some(answer) = self.provers.iter().find_map(|prover| prover.answer) {
                self.goal = None;
                return Some(answer);
            }
        }
        None
    }

    fn round(&mut self, goal: SeedGoal, nodes: u64) {
        // Short rounds at first let the tables keep up with a small search.
        let nodes = nodes.min(STRIDE + self.nodes() / 8).min(MAX_ROUND);
        if self.wants_larger_tables(&goal.position) {
            self.knowledge.tables.grow(nodes * POSITIONS_PER_NODE);
            self.table_nodes += nodes;
            return;
        }
        if self.wants_larger_cache() {
            self.knowledge.cache = self.knowledge.cache.doubled();
        }
        self.search(nodes);
    }

    fn search(&mut self, nodes: u64) {
        let (knowledge, thread_counts) = (&self.knowledge, &self.thread_counts);
        let is_shared = self.provers.len() > 1;
        let (spent, is_answered) = (AtomicU64::new(0), AtomicBool::new(false));
        on_each(&mut self.provers, |prover| {
            while spent.load(Relaxed) < nodes && !is_answered.load(Relaxed) {
                let before = prover.nodes();
                if is_shared {
                    prover.catch_up(knowledge, thread_counts);
                }
                prover.advance(knowledge, thread_counts, nodes.min(STRIDE));
                spent.fetch_add(prover.nodes() - before, Relaxed);
                is_answered.fetch_or(prover.answer.is_some(), Relaxed);
            }
        });
    }

    fn search_nodes(&self) -> u64 {
        self.provers.iter().map(Prover::nodes).sum()
    }

    /// The tables gain a layer once the search has visited as many nodes as they would then have
    /// positions, if they fit into half of the memory.
    fn wants_larger_tables(&self, position: &Position) -> bool {
        let layers = self.knowledge.tables.layers();
        layers <= position.in_play()
            && positions_below(layers + 1) <= self.search_nodes()
            && tables::bytes(layers + 1) <= self.memory / 2
    }

    /// The cache doubles when half full, if the old and the new cache fit into half of the memory.
    fn wants_larger_cache(&self) -> bool {
        let cache = &self.knowledge.cache;
        let entries: u64 = self.provers.iter().map(|prover| prover.proof_nodes).sum();
        2 * entries > cache.capacity() && 3 * cache.bytes() <= self.memory / 2
    }
}
