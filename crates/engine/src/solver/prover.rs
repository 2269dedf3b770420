//! One thread's depth-first search that decides a goal. It has no depth limit and skips
//! no move that matters. Its path is a list, so that it can stop and go on at any node.

use std::collections::HashMap;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use siege_sow_rules::pits::Position;
use siege_sow_rules::sowing::Move;

use super::cache::scatter;
use super::claims::Claims;
use super::estimator::{Estimate, Estimator};
use super::frame::{Frame, SeedGoal};
use super::knowledge::Knowledge;
use crate::Weights;

/// Proofs with fewer seeds in play are too short to share between threads.
const SHARED_SEEDS: u8 = 24;
const MAX_UNDECIDED: usize = 1 << 16;

/// What a search proved of its goal's position. The claims may decide nothing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Proof {
    pub claims: Claims,
    /// A move that secures the mover's claim.
    pub best: Move,
}

/// Counts the threads that are searching each position. Positions may share a counter, which only
/// affects how the threads divide the work.
pub(super) struct ThreadCounts(Vec<AtomicU8>);

impl ThreadCounts {
    pub fn new(threads: usize) -> ThreadCounts {
        let counters = if threads > 1 { 1 << 16 } else { 0 };
        ThreadCounts((0..counters).map(|_| AtomicU8::default()).collect())
    }

    #[inline]
    fn counter(&self, knowledge: &Knowledge, position: &Position) -> Option<&AtomicU8> {
        (!self.0.is_empty() && position.in_play() >= SHARED_SEEDS)
            .then(|| &self.0[usize::from((scatter(knowledge.number(position)) >> 16) as u16)])
    }
}

pub(super) struct Prover {
    pub estimator: Estimator,
    path: Vec<Frame>,
    /// Goals that a search left undecided, each with the most moves left that it was tried with.
    /// Without this, positions that can repeat would be searched again along every path to them.
    undecided: HashMap<(Position, u8), u8>,
    /// The positions whose moves were looked up, not counting those of the estimator.
    pub proof_nodes: u64,
    pub answer: Option<Proof>,
}

impl Prover {
    pub fn new(weights: &Weights) -> Prover {
        let (path, undecided) = (Vec::new(), HashMap::new());
        Prover { estimator: Estimator::new(weights), path, undecided, proof_nodes: 0, answer: None }
    }

    pub fn nodes(&self) -> u64 {
        self.proof_nodes + self.estimator.nodes
    }

    /// The share of the goal that seems decided.
    pub fn progress(&self) -> f32 {
        self.path.iter().rfold(0.0, |current, frame| frame.progress(current))
    }

    /// Abandons the current goal and starts on this one.
    pub fn ask(&mut self, knowledge: &Knowledge, thread_counts: &ThreadCounts, goal: SeedGoal) {
        self.retreat(knowledge, thread_counts, 0);
        self.undecided.clear();
        self.answer = None;
        self.push(knowledge, thread_counts, goal, 0);
    }

    /// Searches about `nodes` more nodes, or until it has the answer.
    pub fn advance(&mut self, knowledge: &Knowledge, thread_counts: &ThreadCounts, nodes: u64) {
        let end = self.nodes() + nodes;
        while self.nodes() < end
            && let Some(frame) = self.path.last_mut()
        {
            if let Some(claims) = frame.result() {
                self.conclude(knowledge, thread_counts, claims);
                continue;
            }
            let is_taken = |position: &Position| {
                thread_counts
                    .counter(knowledge, position)
                    .is_some_and(|threads| threads.load(Relaxed) > 0)
            };
            let Some((goal, surplus)) = frame.next(knowledge, &mut self.estimator, is_taken) else {
                continue;
            };
            match self.undecided.get(&(goal.position, goal.need)) {
                Some(&plies_left) if plies_left >= goal.plies_left => {
                    frame.receive(Claims::NOTHING)
                }
                _ => self.push(knowledge, thread_counts, goal, surplus),
            }
        }
    }

    /// If another thread has decided a goal on this thread's path, jumps back to it with the result.
    pub fn catch_up(&mut self, knowledge: &Knowledge, thread_counts: &ThreadCounts) {
        let answered = self.path.iter().enumerate().skip(1).find_map(|(height, frame)| {
            let SeedGoal { position, plies_left, .. } = &frame.goal;
            let claims = knowledge.get(position, knowledge.number(position), *plies_left);
            frame.goal.is_met_by(claims).map(|_| (height, claims))
        });
        if let Some((height, claims)) = answered {
            self.retreat(knowledge, thread_counts, height);
            self.path[height - 1].receive(claims);
        }
    }

    #[inline]
    fn push(
        &mut self,
        knowledge: &Knowledge,
        thread_counts: &ThreadCounts,
        goal: SeedGoal,
        surplus: Estimate,
    ) {
        if let Some(threads) = thread_counts.counter(knowledge, &goal.position) {
            threads.fetch_add(1, Relaxed);
        }
        self.path.push(Frame::new(knowledge, goal, surplus, self.proof_nodes));
        self.proof_nodes += 1;
    }

    /// Records the last frame's claims, and hands them to the frame before.
    #[inline]
    fn conclude(&mut self, knowledge: &Knowledge, thread_counts: &ThreadCounts, claims: Claims) {
        let height = self.path.len() - 1;
        let Frame { goal, first_node, best, .. } = self.path[height];
        let work = self.proof_nodes - first_node;
        let known = knowledge.add(&goal.position, claims, goal.plies_left, work);
        if goal.is_met_by(known).is_none() {
            if self.undecided.len() == MAX_UNDECIDED {
                self.undecided.clear();
            }
            self.undecided.insert((goal.position, goal.need), goal.plies_left);
        }
        self.retreat(knowledge, thread_counts, height);
        match self.path.last_mut() {
            Some(before) => before.receive(known),
            None => self.answer = best.map(|best| Proof { claims, best }),
        }
    }

    #[inline]
    fn retreat(&mut self, knowledge: &Knowledge, thread_counts: &ThreadCounts, height: usize) {
        for frame in &self.path[height..] {
            if let Some(threads) = thread_counts.counter(knowledge, &frame.goal.position) {
                threads.fetch_sub(1, Relaxed);
            }
        }
        self.path.truncate(height);
    }
}
