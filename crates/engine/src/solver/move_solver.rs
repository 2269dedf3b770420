//! Proves the margin of each move of a position, for analysis.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use siege_sow_rules::pits::Position;
use siege_sow_rules::{Game, Move, Ruleset, Sowing};

use super::claims::{Claim, Claims};
use super::estimator::Branch;
use super::frame::SeedGoal;
use super::included_weights;
use super::openings::Openings;
use super::pool::ProverPool;
use super::rules::{SolverRules, Successor};
use super::value_search::ValueSearch;
use crate::Weights;
use crate::search::Trail;
use crate::short_sort;

/// A repeatable solver has tables of up to ten seeds, which take a fraction of a second to build.
const REPEATABLE_LAYERS: u8 = 11;
const REPEATABLE_CACHE_BYTES: u64 = 4 << 20;

/// What has been proved of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolvedLine {
    /// The move. If its margin is exact, best play follows for as long as it is known.
    pub moves: Vec<Move>,
    /// Bounds on the final margin of the move's player, under best play after it.
    pub margins: RangeInclusive<i32>,
}

impl SolvedLine {
    /// The exact margin, if the bounds meet.
    pub fn margin(&self) -> Option<i32> {
        Some(*self.margins.start()).filter(|lower| lower == self.margins.end())
    }
}

/// Solves the moves of one position after another, and keeps what it proves for the next. Under
/// the plain rules it knows every first move and every reply without a search.
///
/// ```
/// use siege_sow_engine::solver::MoveSolver;
/// use siege_sow_rules::Game;
///
/// let mut solver = MoveSolver::new(64 << 20);
/// assert!(solver.start(&Game::new("sowing".parse()?)));
/// assert_eq!(solver.margin(), Some(-2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct MoveSolver {
    /// `None` in a repeatable solver, whose tables and cache have a fixed size.
    memory: Option<u64>,
    weights: Weights,
    /// For the rules of the latest sowing game.
    pool: Option<ProverPool>,
    openings: Option<Openings>,
    root: Option<Root>,
}

/// The position whose moves are being solved.
struct Root {
    position: Position,
    plies_left: u8,
    /// Each move, with the claims that it gives in `position`.
    moves: Vec<(Successor, Claims)>,
    /// What the other side is sure of, whichever move is played.
    others_claim: Claim,
    /// The search for the position's own value, once it has begun.
    value_search: Option<ValueSearch>,
    /// The indices of the moves that have not been searched to the end, the likeliest best last.
    unsolved: Vec<usize>,
    /// The search after the last of them, once it has begun.
    move_search: Option<ValueSearch>,
}

impl MoveSolver {
    /// Tables and cache start with the first sowing game, and grow to at most `memory` bytes.
    pub fn new(memory: u64) -> MoveSolver {
        MoveSolver::with_weights(memory, included_weights())
    }

    /// As [`MoveSolver::new`], given the sowing game's weights.
    pub fn with_weights(memory: u64, weights: Weights) -> MoveSolver {
        MoveSolver { memory: Some(memory), ..MoveSolver::repeatable(weights) }
    }

    /// A solver that keeps nothing from one position for the next. What it proves within a number
    /// of nodes therefore depends on the game alone.
    pub(crate) fn repeatable(weights: Weights) -> MoveSolver {
        MoveSolver { memory: None, weights, pool: None, openings: None, root: None }
    }

    /// Starts on the position at the game's cursor, and tells whether there are moves to solve:
    /// there are none in a finished game, or in Ringo or Oware.
    pub fn start(&mut self, game: &Game) -> bool {
        self.root = None;
        let (Ruleset::Sowing(rules), Some(trail), None) =
            (game.rules(), Trail::<Sowing>::of(game), game.outcome())
        else {
            return false;
        };
        self.pool.take_if(|pool| pool.knowledge.rules.sowing != rules);
        let (solver_rules, weights) = (SolverRules::new(rules), &self.weights);
        let pool = self.pool.get_or_insert_with(|| match self.memory {
            Some(memory) => ProverPool::new(solver_rules, memory, weights),
            None => {
                ProverPool::fixed(solver_rules, REPEATABLE_LAYERS, REPEATABLE_CACHE_BYTES, weights)
            }
        });
        if self.memory.is_none() {
            pool.reset(weights);
        }
        pool.set_history(trail.positions());
        if rules == Sowing::default() {
            // Each time, since a long search may have pushed them out of the cache.
            self.openings.get_or_insert_with(Openings::included).add_to(&pool.knowledge);
        }
        let plies_left = pool.knowledge.rules.limit - trail.quiet_moves() as u8;
        self.root = Some(Root::new(pool, *trail.last(), plies_left));
        true
    }

    /// Works on the position's margin and a best move for about `nodes` more nodes, and tells
    /// whether all that can be proved of them is proved.
    pub fn solve_best(&mut self, nodes: u64) -> bool {
        let (Some(pool), Some(root)) = (&mut self.pool, &mut self.root) else { return true };
        root.solve_best(pool, nodes)
    }

    /// As [`MoveSolver::solve_best`], and then for each of the other moves.
    pub fn solve_all(&mut self, nodes: u64) -> bool {
        let (Some(pool), Some(root)) = (&mut self.pool, &mut self.root) else { return true };
        let end = pool.nodes().saturating_add(nodes);
        root.solve_best(pool, nodes) && root.solve_others(pool, end)
    }

    /// Every move that keeps the position's margin, if that can be proved. It works to the end,
    /// but needs less than [`MoveSolver::solve_all`], since it does not ask how bad the others are.
    pub fn best_moves(&mut self) -> Option<Vec<Move>> {
        let (pool, root) = (self.pool.as_mut()?, self.root.as_mut()?);
        root.solve_best(pool, u64::MAX);
        let claims = Some(root.claims()).filter(|claims| claims.are_exact(&root.position))?;
        let goal = root.goal(claims.mover.seeds);
        let is_best = |&mv: &_| pool.keeps(goal, mv, u64::MAX) == Some(true);
        Some(root.moves.iter().map(|(step, _)| step.mv).filter(is_best).map(Move::from).collect())
    }

    /// The exact margin of the side to move, once it is proved.
    pub fn margin(&self) -> Option<i32> {
        let root = self.root.as_ref()?;
        let claims = root.claims();
        claims.are_exact(&root.position).then(|| *claims.margins(&root.position).start())
    }

    /// What has been proved of each legal move, the one that secures most first.
    pub fn lines(&self) -> Vec<SolvedLine> {
        let (Some(pool), Some(root)) = (&self.pool, &self.root) else { return Vec::new() };
        let mut lines = Vec::from_iter(root.moves.iter().map(|&(step, claims)| {
            let claims = claims.or(Claims { mover: Claim::NOTHING, other: root.others_claim });
            let mut moves = vec![step.mv.into()];
            if claims.are_exact(&root.position) {
                let plies_left = pool.knowledge.rules.plies_left_after(&step, root.plies_left);
                let play = pool.knowledge.best_play(step.position, claims.other.seeds, plies_left);
                moves.extend(play.iter().map(|(step, _)| Move::from(step.mv)));
            }
            SolvedLine { moves, margins: claims.margins(&root.position) }
        }));
        short_sort::by_key(&mut lines, |line| Reverse(*line.margins.start()));
        lines
    }
}

impl Root {
    fn new(pool: &mut ProverPool, position: Position, plies_left: u8) -> Root {
        let mut moves = Vec::new();
        pool.knowledge
            .rules
            .for_each_successor(&position, |step| moves.push((step, Claims::NOTHING)));
        let mut unsolved = Vec::from_iter(0..moves.len());
        short_sort::by_cached_key(&mut unsolved, |&index| pool.quick_estimate(&moves[index].0));
        // The look-up treats a repeated position as the end of the game, but the root is still in play.
        let known = match &pool.knowledge {
            knowledge if knowledge.has_repetitions() => Claims::NOTHING,
            knowledge => knowledge.get(&position, knowledge.number(&position), plies_left),
        };
        let mut root = Root {
            position,
            plies_left,
            moves,
            others_claim: known.other,
            value_search: None,
            unsolved,
            move_search: None,
        };
        root.look_up(pool);
        root
    }

    fn goal(&self, need: u8) -> SeedGoal {
        SeedGoal { position: self.position, need, plies_left: self.plies_left }
    }

    fn claims(&self) -> Claims {
        let by_moves = self.moves.iter().fold(Claims::NO_MOVE, |all, one| all.with_move(one.1));
        by_moves.or(Claims { mover: Claim::NOTHING, other: self.others_claim })
    }

    /// Adds what the tables and the cache hold of each move.
    fn look_up(&mut self, pool: &ProverPool) {
        let (goal, knowledge) = (self.goal(0), &pool.knowledge);
        for (step, claims) in &mut self.moves {
            *claims = claims.or(goal.known(knowledge, &Branch::new(*step, knowledge)));
        }
    }

    fn solve_best(&mut self, pool: &mut ProverPool, nodes: u64) -> bool {
        if self.claims().are_exact(&self.position) {
            return true;
        }
        let value_search = self
            .value_search
            .get_or_insert_with(|| ValueSearch::new(pool, self.position, self.plies_left));
        let is_finished = value_search.advance(pool, nodes);
        self.others_claim = self.others_claim.or(value_search.claims.other);
        for (step, claims) in &mut self.moves {
            if value_search.best == Some(step.mv) {
                *claims = claims.or(value_search.claims);
            }
        }
        self.look_up(pool);
        is_finished
    }

    /// Works until the pool's count of nodes reaches `end`.
    fn solve_others(&mut self, pool: &mut ProverPool, end: u64) -> bool {
        while let Some(&index) = self.unsolved.last() {
            let (step, claims) = &mut self.moves[index];
            *claims = claims.or(Claims { mover: Claim::NOTHING, other: self.others_claim });
            let plies_left = pool.knowledge.rules.plies_left_after(step, self.plies_left);
            // A move that meets the limit gives no claim, and leaves nothing to search.
            if !claims.are_exact(&self.position) && plies_left > 0 {
                if pool.nodes() >= end {
                    return false;
                }
                let value_search = (self.move_search)
                    .get_or_insert_with(|| ValueSearch::new(pool, step.position, plies_left));
                let is_finished = value_search.advance(pool, end.saturating_sub(pool.nodes()));
                *claims =
                    claims.or(value_search.claims.before(step.captured).within(self.plies_left));
                if !is_finished {
                    return false;
                }
            }
            self.move_search = None;
            self.unsolved.pop();
        }
        true
    }
}
