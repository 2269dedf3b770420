//! Ringo, solved from the end: the exact value of positions of up to five pieces.

mod graph;
mod history;
mod layout;
mod lines;
#[cfg(feature = "parallel")]
mod parallel;
mod player;
mod shape;
mod slice;
mod value;

use std::collections::HashMap;

use siege_sow_rules::ringo::Position;
use siege_sow_rules::{Ringo, Rules};

pub use self::lines::{Line, SolvedLine};
#[cfg(feature = "parallel")]
pub use self::parallel::{Census, Wins};
pub(crate) use self::player::{TablePlayer, quick_scope};
pub use self::shape::Scope;
use self::shape::Shape;
use self::slice::Slice;
use self::value::Entry;
pub use self::value::Value;

/// The most pieces that the tables hold, counting both sides' and those in the citadel.
pub const MAX_PIECES: u8 = 5;

/// The positions that have been solved so far, under one set of options.
///
/// ```
/// use siege_sow_engine::endgame::{Scope, Tables, Value};
/// use siege_sow_rules::Ringo;
///
/// let position = "......../......../......../......../..A...../..D.....-1-A".parse()?;
/// let mut tables = Tables::new(Ringo::default());
/// tables.advance(&Scope::of(&position).unwrap(), usize::MAX);
/// assert_eq!(tables.value(&position), Some(Value::WinIn(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Tables {
    rules: Ringo,
    /// The quiet moves that draw a game: an even number. Tests lower it.
    quiet_limit: usize,
    /// Whenever a slice is here, so is every slice that play can reach from it.
    slices: HashMap<Shape, Slice>,
}

impl Default for Tables {
    fn default() -> Self {
        Self::new(Ringo::default())
    }
}

impl Tables {
    /// Tables with nothing in them yet.
    pub fn new(rules: Ringo) -> Self {
        let quiet_limit = Ringo::QUIET_LIMIT.expect("Ringo has a move limit") as usize;
        Self { rules, quiet_limit, slices: HashMap::new() }
    }

    /// The options that the tables are for.
    pub fn rules(&self) -> Ringo {
        self.rules
    }

    /// Solves more of `scope`, stopping at the end of the slice that brings the work to `entries`,
    /// and tells whether all of it is solved.
    pub fn advance(&mut self, scope: &Scope, entries: usize) -> bool {
        let mut done = 0;
        for shape in self.missing(scope) {
            if done >= entries {
                return false;
            }
            let slice = Slice::solve(self, shape);
            done += slice.len();
            self.slices.insert(shape, slice);
        }
        true
    }

    /// The position's value at the start of a game, with all 100 quiet moves left, if it has been
    /// solved.
    pub fn value(&self, position: &Position) -> Option<Value> {
        self.entry(position).map(Entry::value)
    }

    /// The slices still to be solved, in an order in which they can be.
    fn missing(&self, scope: &Scope) -> Vec<Shape> {
        scope.shapes().filter(|shape| !self.slices.contains_key(shape)).collect()
    }

    fn entry(&self, position: &Position) -> Option<Entry> {
        self.final_entry(position)
            .or_else(|| Some(self.slices.get(&Shape::of(position))?.entry(position)))
    }

    /// The entry of a position that follows from a solved one, or from one being solved.
    fn known_entry(&self, position: &Position) -> Entry {
        self.entry(position).expect("a slice is solved after all that it leads to")
    }

    fn final_entry(&self, position: &Position) -> Option<Entry> {
        let outcome = self.rules.outcome(position)?;
        Some(Entry::finished(outcome, position.side_to_move()))
    }
}

#[cfg(test)]
mod tests;
