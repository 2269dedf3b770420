//! A position whose moves are being searched.

use arrayvec::ArrayVec;

use crate::games::{MAX_MOVES, Searchable};
use crate::score::{MAX_PLY, Value};

/// A position to search, and how.
#[derive(Clone, Copy)]
pub(super) struct Node<R: Searchable> {
    pub position: R::Position,
    /// Moves since the last one that cannot be undone.
    pub quiet_moves: usize,
    pub depth: i32,
    pub alpha: Value,
    pub beta: Value,
}

impl<R: Searchable> Node<R> {
    /// Whether the exact value is wanted, and not only whether it is above a bound.
    pub fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// A legal move that waits for its turn.
#[derive(Clone, Copy)]
pub(super) struct Candidate<R: Searchable> {
    pub mv: R::Move,
    /// Its place among the legal moves, which is how the table names it.
    pub index: u8,
    /// Higher ranks are searched first.
    pub rank: i32,
}

/// How thoroughly a move is searched. One that beats alpha is searched again in the next way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// A null window, this many plies short of the full depth.
    Reduced(i32),
    /// A null window.
    Scout,
    /// The whole window.
    Full,
}

/// What a recursive search would keep on the call stack.
pub(super) struct Frame<R: Searchable> {
    pub node: Node<R>,
    pub key: u64,
    pub candidates: ArrayVec<Candidate<R>, MAX_MOVES>,
    /// The candidates before this one are done.
    pub current: usize,
    /// The first candidate that has not been ranked.
    pub unranked: usize,
    /// Set while the current candidate is being searched.
    pub look: Option<Look>,
    pub best_value: Value,
    /// The candidate that last raised alpha.
    pub best: Option<Candidate<R>>,
    /// The best line so far, kept in principal nodes.
    pub line: ArrayVec<R::Move, MAX_PLY>,
}

impl<R: Searchable> Frame<R> {
    pub fn new(node: Node<R>) -> Self {
        Self {
            node,
            key: 0,
            candidates: ArrayVec::new(),
            current: 0,
            unranked: 0,
            look: None,
            best_value: Value::MIN,
            best: None,
            line: ArrayVec::new(),
        }
    }

    /// Reuses the frame for `node`, with the move that an earlier search preferred in front.
    pub fn open(&mut self, node: Node<R>, key: u64, moves: &[R::Move], preferred: Option<u8>) {
        self.node = node;
        self.key = key;
        self.current = 0;
        self.unranked = 0;
        self.look = None;
        self.best_value = Value::MIN;
        self.best = None;
        self.candidates.clear();
        let candidates = moves.iter().zip(0..).map(|(&mv, index)| Candidate { mv, index, rank: 0 });
        self.candidates.extend(candidates);
        if let Some(index) = preferred.map(usize::from).filter(|&index| index < moves.len()) {
            self.candidates.swap(0, index);
            self.unranked = 1;
        }
    }

    pub fn is_done(&self) -> bool {
        self.best_value >= self.node.beta || self.current == self.candidates.len()
    }

    /// Makes the waiting candidate of the highest rank the current one.
    pub fn select_best_ranked(&mut self) {
        let waiting = &mut self.candidates[self.current..];
        let mut best = 0;
        for index in 1..waiting.len() {
            if waiting[index].rank > waiting[best].rank {
                best = index;
            }
        }
        waiting.swap(0, best);
    }
}
