//! The positions that led to the one being searched, for repetitions and move limits.

use crate::score::MAX_PLY;

const BUCKETS: usize = 4096;

/// The keys of a game's positions, followed by those of the line being searched.
pub(super) struct Path {
    keys: Vec<u64>,
    /// How many keys fall in each bucket. An empty bucket shows, without a scan of the keys, that a
    /// position is new.
    buckets: Box<[u16; BUCKETS]>,
}

impl Path {
    pub fn new() -> Self {
        Self { keys: Vec::new(), buckets: Box::new([0; BUCKETS]) }
    }

    /// Starts again from a game's keys, with room for the longest line.
    pub fn reset(&mut self, game: &[u64]) {
        while !self.keys.is_empty() {
            self.pop();
        }
        self.keys.reserve(game.len() + MAX_PLY);
        game.iter().for_each(|&key| self.push(key));
    }

    pub fn push(&mut self, key: u64) {
        self.keys.push(key);
        self.buckets[key as usize % BUCKETS] += 1;
    }

    pub fn pop(&mut self) {
        if let Some(key) = self.keys.pop() {
            self.buckets[key as usize % BUCKETS] -= 1;
        }
    }

    /// How often `key` is among the latest `span` keys.
    pub fn count(&self, key: u64, span: usize) -> usize {
        if self.buckets[key as usize % BUCKETS] == 0 {
            return 0;
        }
        self.keys.iter().rev().take(span).filter(|&&earlier| earlier == key).count()
    }
}
