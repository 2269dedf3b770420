//! Rates a position with all that the engine has: the search, Ringo's endgame tables and
//! fortresses, and the sowing game's solver.
//!
//! ```
//! use siege_sow_engine::Weights;
//! use siege_sow_engine::analysis::{Analyser, Effort, Outlook};
//! use siege_sow_rules::{Game, Variant};
//!
//! let mut analyser = Analyser::with_weights(Weights::included(Variant::Sowing));
//! analyser.start(&Game::new("sowing".parse()?), Effort::Search { lines: 1, nodes: 10_000 });
//! let findings = std::iter::repeat_with(|| analyser.advance()).find(|found| found.is_final);
//! assert_eq!(findings.unwrap().lines[0].outlook, Outlook::ProvedSeeds(-2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod holds;
mod margins;
mod rating;

use siege_sow_rules::{Game, Ringo};

use self::holds::Holds;
pub use self::rating::{CERTAIN, Outlook, Rating};
use crate::endgame::{self, Scope, Tables};
use crate::fortress::Certificate;
use crate::solver::MoveSolver;
use crate::{Engine, Limit, Settings, Weights};

/// The nodes of one slice of a search: about 5 ms on a desktop, and 25 on a slow phone.
pub const SLICE: u64 = 16_384;
/// The nodes of one slice of the sowing game's solver, whose nodes take several times as long.
pub const SOLVER_SLICE: u64 = 4096;
/// The entries of Ringo's tables that are solved in one slice.
const TABLE_SLICE: usize = 30_000;
/// The most bytes for the sowing game's tables and cache.
const SOLVER_MEMORY: u64 = 64 << 20;
/// The solver gets one node for so many of the search's, which is about equal time.
const SEARCH_NODES_PER_SOLVER_NODE: u64 = 3;
/// What [`Effort::Repeatable`] gives the search and the solver.
const REPEATABLE_NODES: [u64; 2] = [150_000, 400_000];
/// Ringo's provers get one step for so many of the search's nodes.
const NODES_PER_PROVER_STEP: u64 = 6;

/// How hard to look at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Effort {
    /// The solver builds on what earlier analyses have proved, so it may prove more a second time.
    Search {
        /// How many of the best moves to rate.
        lines: u8,
        /// When the search ends.
        nodes: u32,
    },
    /// A short look for the best move, whose result depends on the game alone.
    Repeatable,
}

/// What an analysis has found so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Findings {
    /// The best lines, best first. Never empty.
    pub lines: Vec<Rating>,
    /// The plies that the best line was searched to.
    pub depth: u32,
    /// Whether the analysis has ended.
    pub is_final: bool,
}

/// Analyses one position at a time, in slices. It keeps its tables for the next position.
pub struct Analyser {
    engine: Engine,
    tables: Tables,
    solver: MoveSolver,
    repeatable_solver: MoveSolver,
    certificate: Certificate,
    /// In Ringo: the provers that learn, and untouched ones for a repeatable analysis to copy.
    holds: Option<Holds>,
    untouched_holds: Option<Holds>,
    task: Option<Task>,
}

struct Task {
    game: Game,
    lines: usize,
    is_repeatable: bool,
    /// Ringo's tables that would give an exact answer.
    tables: Option<(Ringo, Scope)>,
    solver_slices_left: u64,
    repeatable_holds: Option<Holds>,
    /// The search's best line, before Ringo's fortresses correct it.
    estimate: Option<Rating>,
}

impl Analyser {
    /// An analyser for the game of these weights.
    pub fn with_weights(weights: Weights) -> Analyser {
        Analyser {
            solver: MoveSolver::with_weights(SOLVER_MEMORY, weights.clone()),
            repeatable_solver: MoveSolver::repeatable(weights.clone()),
            engine: Engine::with_weights(weights),
            tables: Tables::default(),
            certificate: Certificate::default(),
            holds: None,
            untouched_holds: None,
            task: None,
        }
    }

    /// Gives later analyses of Ringo the proof from the usual start. Without it, only a long
    /// analysis finds that the opening is a draw.
    pub fn set_certificate(&mut self, certificate: Certificate) {
        (self.certificate, self.holds, self.untouched_holds) = (certificate, None, None);
    }

    /// Abandons any analysis and starts on the position at the game's cursor.
    ///
    /// # Panics
    /// If the weights are those of another game.
    pub fn start(&mut self, game: &Game, effort: Effort) {
        let (lines, [nodes, solver_nodes], solver) = match effort {
            Effort::Search { lines, nodes } => {
                let nodes = [nodes.into(), u64::from(nodes) / SEARCH_NODES_PER_SOLVER_NODE];
                (lines.max(1).into(), nodes, &mut self.solver)
            }
            Effort::Repeatable => (1, REPEATABLE_NODES, &mut self.repeatable_solver),
        };
        self.engine.start(game, Settings::default().limit(Limit::Nodes(nodes)).lines(lines));
        let is_solvable = solver.start(game);
        let is_repeatable = effort == Effort::Repeatable;
        let holds = if is_repeatable { &mut self.untouched_holds } else { &mut self.holds };
        Holds::prepare(holds, &self.certificate, game, nodes / NODES_PER_PROVER_STEP);
        self.task = Some(Task {
            game: game.clone(),
            lines,
            is_repeatable,
            repeatable_holds: holds.as_ref().filter(|_| is_repeatable).cloned(),
            estimate: None,
            tables: endgame::quick_scope(game),
            solver_slices_left: if is_solvable { solver_nodes.div_ceil(SOLVER_SLICE) } else { 0 },
        });
    }

    /// Works for a few milliseconds, and tells what is known now.
    ///
    /// # Panics
    /// If no analysis has been started.
    pub fn advance(&mut self) -> Findings {
        let task = self.task.as_mut().expect("an analysis has been started");
        let (game, count) = (&task.game, task.lines);
        if let Some(result) = Rating::of_result(game) {
            return exact(vec![result]);
        }
        if let Some((rules, scope)) = &task.tables {
            if self.tables.rules() != *rules {
                self.tables = Tables::new(*rules);
            }
            self.tables.advance(scope, TABLE_SLICE);
        }
        if let Some(lines) = self.tables.lines(game, count) {
            return exact(lines.into_iter().map(|line| Rating::of_tables(game, line)).collect());
        }

        let solver =
            if task.is_repeatable { &mut self.repeatable_solver } else { &mut self.solver };
        if task.solver_slices_left > 0 {
            let solve = if count == 1 { MoveSolver::solve_best } else { MoveSolver::solve_all };
            let is_solved = solve(solver, SOLVER_SLICE);
            task.solver_slices_left = if is_solved { 0 } else { task.solver_slices_left - 1 };
        }
        let solved = solver.lines();
        if let Some(lines) = margins::exact_lines(game, &solved, count) {
            return exact(lines);
        }

        let mut is_final =
            self.engine.advance(SLICE) && task.tables.is_none() && task.solver_slices_left == 0;
        let searched = self.engine.settled_report().lines;
        let depth = searched[0].depth;
        let mut lines = Vec::from_iter(searched.into_iter().map(|it| Rating::of_search(game, it)));
        if !solved.is_empty() {
            lines = margins::merge(game, lines, &solved);
        }
        if let Some(holds) = task.repeatable_holds.as_mut().or(self.holds.as_mut()) {
            task.estimate = is_final.then(|| lines[0].clone());
            is_final &= holds.correct(game, &mut lines);
        }
        Findings { lines, depth, is_final }
    }

    /// What a finished analysis would have rated best without Ringo's fortresses, if it used them.
    pub(crate) fn estimate(&self) -> Option<Rating> {
        self.task.as_ref()?.estimate.clone()
    }
}

fn exact(lines: Vec<Rating>) -> Findings {
    Findings { depth: lines[0].line.len() as u32, lines, is_final: true }
}
