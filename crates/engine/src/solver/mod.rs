//! Proves the value of a position of the sowing game, under any options.
//!
//! ```
//! use siege_sow_engine::solver::Solver;
//! use siege_sow_rules::Game;
//!
//! let game = Game::from_position("sowing".parse()?, "0-0-0-13-2-1-2-1-2-1-1-0-10-15-S")?;
//! let mut solver = Solver::new(&game, 64 << 20).unwrap();
//! while !solver.advance(100_000) {}
//! assert_eq!(solver.solution().margin(), Some(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/contributing/solving.md` says why the result is a proof.

mod book;
mod cache;
mod claims;
mod estimator;
mod frame;
mod knowledge;
mod move_solver;
mod numbering;
mod openings;
mod perfect;
mod pool;
mod prover;
mod rules;
mod tables;
#[cfg(test)]
mod tests;
mod threads;
mod value_search;
mod walk;

use std::ops::RangeInclusive;

use siege_sow_rules::pits::Position;
use siege_sow_rules::{Game, Move, Rules, Ruleset, Sowing, Variant};

pub use self::book::{Book, BookError};
use self::claims::Claims;
pub use self::move_solver::{MoveSolver, SolvedLine};
pub use self::openings::Openings;
pub use self::perfect::PerfectPlayer;
use self::pool::ProverPool;
use self::rules::SolverRules;
use self::value_search::ValueSearch;
pub use self::walk::{Gap, Walked};
use crate::Weights;
use crate::games::Searchable;
use crate::search::Trail;

fn included_weights() -> Weights {
    Weights::included(Variant::Sowing)
}

/// What has been proved of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// Bounds on the margin under best play: the final seeds of the side to move less the
    /// other's, stores included. They stay apart if repetition or the move limit could decide it.
    pub margins: RangeInclusive<i32>,
    /// A move that secures the lower bound, unless the game is over.
    pub best: Option<Move>,
    /// The work so far, in positions searched or their equal in time.
    pub nodes: u64,
    /// A rough guess at the share of the work that is done, from 0 to 1. It may fall.
    pub progress: f32,
}

impl Solution {
    /// The exact margin, if the bounds meet.
    pub fn margin(&self) -> Option<i32> {
        Some(*self.margins.start()).filter(|lower| lower == self.margins.end())
    }
}

/// Solves the position at a game's cursor, with the game's past taken into account.
///
/// With the feature `parallel` it uses all cores, and which best move it finds may vary.
pub struct Solver {
    pool: ProverPool,
    position: Position,
    state: State,
}

enum State {
    /// The game is over, with this margin.
    Over(i32),
    Open(ValueSearch),
}

impl Solver {
    /// Prepares to solve a sowing game, and no other. Tables and cache start small and grow with
    /// the work, to at most `memory` bytes. Each thread needs 3 MB besides.
    pub fn new(game: &Game, memory: u64) -> Option<Solver> {
        match game.rules() {
            Ruleset::Sowing(rules) => Solver::with_rules(SolverRules::new(rules), game, memory),
            Ruleset::Ringo(_) | Ruleset::Oware(_) => None,
        }
    }

    fn with_rules(rules: SolverRules, game: &Game, memory: u64) -> Option<Solver> {
        let trail = Trail::<Sowing>::of(game)?;
        let position = *trail.last();
        let mut pool = ProverPool::new(rules, memory, &included_weights());
        pool.set_history(trail.positions());
        let plies_left = rules.limit - trail.quiet_moves() as u8;
        let state = match game.outcome() {
            Some(outcome) => State::Over(Sowing::worth(outcome, position.side_to_move())),
            None => State::Open(ValueSearch::new(&mut pool, position, plies_left)),
        };
        Some(Solver { pool, position, state })
    }

    /// Works for about `nodes` more nodes, and tells whether all that can be proved is proved.
    pub fn advance(&mut self, nodes: u64) -> bool {
        match &mut self.state {
            State::Over(_) => true,
            State::Open(value_search) => value_search.advance(&mut self.pool, nodes),
        }
    }

    /// What has been proved so far.
    pub fn solution(&self) -> Solution {
        let nodes = self.pool.nodes();
        let value_search = match self.state {
            State::Over(margin) => {
                return Solution { margins: margin..=margin, best: None, nodes, progress: 1.0 };
            }
            State::Open(ref value_search) => value_search,
        };
        // The estimate is usually right, so two goals decide the value: one met and one missed.
        let progress = match (value_search.is_finished(), value_search.claims == Claims::NOTHING) {
            (true, _) => 1.0,
            (false, true) => self.pool.progress() / 2.0,
            (false, false) => (1.0 + self.pool.progress()) / 2.0,
        };
        // Until something is proved, every move achieves the lower bound.
        let any = self.pool.knowledge.rules.sowing.moves(&self.position)[0];
        let best = Some(value_search.best.unwrap_or(any).into());
        Solution { margins: value_search.claims.margins(&self.position), best, nodes, progress }
    }
}
