//! The transposition table.

use crate::score::Value;

/// 8 MB of entries.
const CAPACITY: usize = 1 << 20;
/// The deepest search that an entry can record.
pub(crate) const MAX_DEPTH: i32 = 63;

/// How a stored value relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

/// What an earlier search of a position found.
#[derive(Clone, Copy, Default)]
pub(crate) struct Entry {
    check: u32,
    value: i16,
    /// The best move's index among the legal moves.
    pub best: u8,
    /// The depth above two bits of `Bound`; zero in an empty entry.
    depth_and_bound: u8,
}

impl Entry {
    pub fn value(self) -> Value {
        self.value.into()
    }

    pub fn depth(self) -> i32 {
        (self.depth_and_bound >> 2).into()
    }

    pub fn is_at_least(self) -> bool {
        self.depth_and_bound & Bound::Lower as u8 != 0
    }

    pub fn is_at_most(self) -> bool {
        self.depth_and_bound & Bound::Upper as u8 != 0
    }
}

/// Search results by position key. A new result always replaces the old one.
pub(crate) struct Table {
    entries: Vec<Entry>,
}

impl Table {
    /// Reserves all the memory that the table will ever use.
    pub fn new() -> Self {
        let mut table = Self { entries: Vec::with_capacity(CAPACITY) };
        table.reset(0);
        table
    }

    /// Forgets everything, and keeps only the room that `nodes` need, which is quicker to clear.
    pub fn reset(&mut self, nodes: u64) {
        let length = (nodes.min(CAPACITY as u64) as usize).next_power_of_two();
        self.entries.clear();
        self.entries.resize(length, Entry::default());
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let entry = self.entries[self.index(key)];
        (entry.check == check(key) && entry.depth_and_bound != 0).then_some(entry)
    }

    pub fn put(&mut self, key: u64, depth: i32, value: Value, bound: Bound, best: u8) {
        let index = self.index(key);
        self.entries[index] = Entry {
            check: check(key),
            value: value as i16,
            best,
            depth_and_bound: (depth.min(MAX_DEPTH) as u8) << 2 | bound as u8,
        };
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }
}

fn check(key: u64) -> u32 {
    (key >> 32) as u32
}
