//! The provers at work on one question, and the tables and cache that grow with their work.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use siege_sow_rules::pits::Position;
use siege_sow_rules::sowing::Move;

use super::frame::{Frame, Question};
use super::guide::{Branch, Estimate, SEED};
use super::knowledge::Knowledge;
use super::numbering::positions_below;
use super::prover::{Answer, Crowd, Prover};
use super::tables;
use super::terms::Terms;
use super::threads::{self, on_each};

/// Tables this small take a millisecond. They hold every position that ends the game.
const FIRST_LAYERS: u8 = 5;
/// A node takes about as long as this many positions of the tables.
const POSITIONS_PER_NODE: u64 = 8;
/// Nodes between two looks at what the other threads have done.
const STRIDE: u64 = 256;
/// The most nodes between two looks at the sizes of the tables and the cache.
const MAX_ROUND: u64 = 1 << 17;

pub(super) struct Team {
    pub knowledge: Knowledge,
    provers: Vec<Prover>,
    crowd: Crowd,
    /// The most bytes of tables and cache together.
    memory: u64,
    /// What the provers are working on.
    question: Option<Question>,
    /// The work on the tables, in nodes.
    table_nodes: u64,
}

impl Team {
    pub fn new(terms: Terms, memory: u64) -> Team {
        let threads = threads::count();
        Team {
            knowledge: Knowledge::new(terms, FIRST_LAYERS),
            provers: (0..threads).map(|_| Prover::new()).collect(),
            crowd: Crowd::new(threads),
            memory,
            question: None,
            table_nodes: 0,
        }
    }

    /// One prover, with tables and a cache that do not grow. Its work can be repeated exactly.
    pub fn fixed(terms: Terms, layers: u8, cache_bytes: u64) -> Team {
        let mut knowledge = Knowledge::new(terms, layers);
        while knowledge.cache.bytes() < cache_bytes {
            knowledge.cache = knowledge.cache.doubled();
        }
        let (provers, crowd) = (vec![Prover::new()], Crowd::new(1));
        Team { knowledge, provers, crowd, memory: 0, question: None, table_nodes: 0 }
    }

    /// Takes up a game, given its positions since the last capture.
    pub fn enter(&mut self, trail: &[Position]) {
        self.knowledge.enter(trail);
        self.question = None;
    }

    /// Drops all that searches have found. The tables stay.
    pub fn forget(&mut self) {
        self.knowledge.cache.clear();
        self.provers.iter_mut().for_each(|prover| prover.guide.clear());
        self.question = None;
    }

    /// Whether the question needs no search.
    pub fn knows(&self, question: Question) -> bool {
        Frame::new(&self.knowledge, question, 0, 0).result().is_some()
    }

    /// Whether `mv` secures the question's need, if about `nodes` more nodes can tell.
    pub fn keeps(&mut self, question: Question, mv: Move, nodes: u64) -> Option<bool> {
        let step = self.knowledge.terms.step(&question.position, mv);
        let room = self.knowledge.terms.room_after(&step, question.room);
        let mut claims = question.known(&self.knowledge, &Branch::new(step, &self.knowledge));
        if question.verdict(claims).is_none() && room > 0 {
            let reply = Question { position: step.position, need: question.others_need(), room };
            claims = self.work_on(reply, nodes)?.claims.before(step.captured);
        }
        Some(question.verdict(claims) == Some(true))
    }

    /// A guess at a move's worth to its player.
    pub fn estimate_move(&mut self, position: &Position, mv: Move) -> Estimate {
        let step = self.knowledge.terms.step(position, mv);
        Estimate::from(step.captured) * SEED - self.estimate(&step.position)
    }

    /// All work so far.
    pub fn nodes(&self) -> u64 {
        self.search_nodes() + self.table_nodes
    }

    /// The share of the question that seems answered.
    pub fn progress(&self) -> f32 {
        self.provers.iter().map(Prover::progress).fold(0.0, f32::max)
    }

    /// A guess at a position's margin, for a small share of its proof's work.
    pub fn estimate(&mut self, position: &Position) -> Estimate {
        let depth = i32::from(position.in_play()) / 2 - 10;
        self.provers[0].guide.estimate(&self.knowledge, position, depth)
    }

    /// Works on a question for about `nodes` nodes, and gives the answer if that was enough.
    /// Asked the same again, it goes on where it stopped.
    pub fn work_on(&mut self, question: Question, nodes: u64) -> Option<Answer> {
        let end = self.nodes().saturating_add(nodes);
        if self.question.replace(question) != Some(question) {
            for prover in &mut self.provers {
                prover.ask(&self.knowledge, &self.crowd, question);
            }
        }
        while self.nodes() < end {
            self.round(question, end - self.nodes());
            if let Some(answer) = self.provers.iter().find_map(|prover| prover.answer) {
                self.question = None;
                return Some(answer);
            }
        }
        None
    }

    fn round(&mut self, question: Question, nodes: u64) {
        // Short rounds at first let the tables keep up with a small search.
        let nodes = nodes.min(STRIDE + self.nodes() / 8).min(MAX_ROUND);
        if self.wants_larger_tables(&question.position) {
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
        let (knowledge, crowd) = (&self.knowledge, &self.crowd);
        let is_shared = self.provers.len() > 1;
        let (spent, is_answered) = (AtomicU64::new(0), AtomicBool::new(false));
        on_each(&mut self.provers, |prover| {
            while spent.load(Relaxed) < nodes && !is_answered.load(Relaxed) {
                let before = prover.nodes();
                if is_shared {
                    prover.catch_up(knowledge, crowd);
                }
                prover.advance(knowledge, crowd, nodes.min(STRIDE));
                spent.fetch_add(prover.nodes() - before, Relaxed);
                is_answered.fetch_or(prover.answer.is_some(), Relaxed);
            }
        });
    }

    fn search_nodes(&self) -> u64 {
        self.provers.iter().map(Prover::nodes).sum()
    }

    /// The tables may have a position for each node searched, and half of the memory.
    fn wants_larger_tables(&self, position: &Position) -> bool {
        let layers = self.knowledge.tables.layers();
        layers <= position.in_play()
            && positions_below(layers + 1) <= self.search_nodes()
            && tables::bytes(layers + 1) <= self.memory / 2
    }

    /// The cache doubles when half full, if the old and the new fit into the other half.
    fn wants_larger_cache(&self) -> bool {
        let cache = &self.knowledge.cache;
        let entries: u64 = self.provers.iter().map(|prover| prover.proof_nodes).sum();
        2 * entries > cache.capacity() && 3 * cache.bytes() <= self.memory / 2
    }
}
