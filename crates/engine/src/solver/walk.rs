//! Builds and checks the opening book, by following its moves against every reply.
//!
//! After each reply the game must be over with the seeds secured, or in the book again, or quick
//! to prove with an empty cache. So the check trusts nothing in the book, and proves its values again.

use std::collections::HashSet;
use std::fmt;
use std::num::NonZeroUsize;

use siege_sow_rules::pits::{Position, SOUTH};
use siege_sow_rules::{Rules, Sowing};

use super::book::{Book, BookEntry, facing_south};
use super::estimator::{Estimate, SEED};
use super::frame::SeedGoal;
use super::included_weights;
use super::perfect::{SECURING_NODES, player_pool};
use super::pool::ProverPool;
use super::rules::SolverRules;
use super::value_search::ValueSearch;

/// A position goes into the book if it takes more nodes. Well below what the player may spend, so
/// that a small change to the search does not spoil the book.
const QUICK_NODES: u64 = SECURING_NODES / 3;
/// An entry claims this much less than the position's estimate, which keeps its proof short.
const SLACK: Estimate = 5 * SEED;

/// A position in which the book's player cannot secure the seeds that the book promised.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap(SeedGoal);

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let SeedGoal { position, need, .. } = self.0;
        write!(f, "in {position}, neither the book nor a quick proof secures {need} more seeds")
    }
}

impl std::error::Error for Gap {}

/// The progress of building or checking a book.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Walked {
    /// The book's positions that are done.
    pub done: usize,
    /// The book's positions that are known to be due, done or not.
    pub due: usize,
    /// The positions just outside the book that were proved.
    pub proofs: usize,
    /// The nodes of the longest of those proofs.
    pub most_nodes: u64,
}

struct Walk {
    pool: ProverPool,
    budget: u64,
    proved: HashSet<SeedGoal>,
    walked: Walked,
}

fn plain_rules() -> SolverRules {
    SolverRules::new(Sowing::default())
}

/// The goals of the player who is not to move in `position`, after each move there.
fn after_replies(position: Position, need: u8, plies_left: u8) -> Vec<SeedGoal> {
    let mut goals = Vec::new();
    plain_rules().for_each_successor(&position, |reply| {
        let plies_left = plain_rules().plies_left_after(&reply, plies_left);
        goals.push(SeedGoal { position: facing_south(&reply.position), need, plies_left });
    });
    goals
}

/// The goals that the player may face next, after an entry's moves.
fn follow(BookEntry { goal, moves }: &BookEntry) -> Result<Vec<SeedGoal>, Gap> {
    let (mut goals, mut holds) = (Vec::new(), true);
    plain_rules().for_each_successor(&goal.position, |step| {
        if moves.contains(&step.mv) && step.captured < goal.need {
            let (need, plies_left) =
                (goal.need - step.captured, plain_rules().plies_left_after(&step, goal.plies_left));
            match plain_rules().ending(&step.position) {
                Some(claims) => holds &= claims.other.seeds >= need,
                None if plies_left == 0 => holds = false,
                None => goals.extend(after_replies(step.position, need, plies_left)),
            }
        }
    });
    if holds { Ok(goals) } else { Err(Gap(*goal)) }
}

impl Walk {
    fn new(budget: u64) -> Walk {
        Walk {
            pool: player_pool(&included_weights()),
            budget,
            proved: HashSet::new(),
            walked: Walked::default(),
        }
    }

    fn covers(&mut self, book: &Book, goal: SeedGoal) -> bool {
        if let Some(claims) = plain_rules().ending(&goal.position) {
            return claims.mover.seeds >= goal.need;
        }
        if book.answer(&goal).is_some() || self.proved.contains(&goal) {
            return true;
        }
        if goal.plies_left == 0 || goal.need > goal.position.in_play() {
            return false;
        }
        self.pool.forget();
        let start = self.pool.nodes();
        let answer = self.pool.work_on(goal, self.budget);
        let is_proved = answer.is_some_and(|answer| goal.is_met_by(answer.claims) == Some(true));
        if is_proved {
            self.proved.insert(goal);
            self.walked.proofs += 1;
            self.walked.most_nodes = self.walked.most_nodes.max(self.pool.nodes() - start);
        }
        is_proved
    }
}

impl Book {
    /// Builds the book from nothing. Either player's first move is an exact best one. The solver that
    /// chooses the moves may take `memory` bytes.
    pub fn build(memory: u64, mut on_progress: impl FnMut(Walked)) -> Result<Book, Gap> {
        let (mut book, mut walk) = (Book::default(), Walk::new(QUICK_NODES));
        let mut solver = ProverPool::new(plain_rules(), memory, &included_weights());
        let first = opening(&mut solver);
        let mut entries = Vec::from_iter(
            after_first_moves(&first)
                .iter()
                .map(|next| exact(&mut solver, next.position, next.plies_left)),
        );
        entries.push(first);
        let mut due = Vec::new();
        for entry in entries {
            due.extend(follow(&entry)?);
            book.insert(entry);
        }
        while let Some(goal) = due.pop() {
            if !walk.covers(&book, goal) {
                let entry = choose(&mut solver, &book, goal)?;
                // Depth first, while the solver's cache still holds this proof.
                due.extend(follow(&entry)?);
                book.insert(entry);
            }
            on_progress(Walked { done: book.len(), due: book.len() + due.len(), ..walk.walked });
        }
        Ok(book)
    }

    /// Checks the start, for both players, and one in `stride` of the book's positions.
    pub fn check(
        &self,
        stride: NonZeroUsize,
        mut on_progress: impl FnMut(Walked),
    ) -> Result<Walked, Gap> {
        let mut walk = Walk::new(SECURING_NODES);
        let start = SeedGoal {
            position: Position::opening(SOUTH),
            need: 1,
            plies_left: plain_rules().limit,
        };
        let mut goals = after_first_moves(self.answer(&start).ok_or(Gap(start))?);
        walk.walked.due = self.len().div_ceil(stride.get());
        for entry in self.entries().step_by(stride.get()) {
            goals.extend(follow(entry)?);
            if let Some(gap) = goals.drain(..).find(|&next| !walk.covers(self, next)) {
                return Err(Gap(gap));
            }
            walk.walked.done += 1;
            on_progress(walk.walked);
        }
        Ok(walk.walked)
    }
}

/// The second player's goals: all the seeds that the first one's entry does not claim.
fn after_first_moves(first: &BookEntry) -> Vec<SeedGoal> {
    let SeedGoal { position, need, plies_left } = first.goal;
    after_replies(position, position.in_play() - need, plies_left)
}

/// A position's exact value, with one move that keeps it.
fn exact(solver: &mut ProverPool, position: Position, plies_left: u8) -> BookEntry {
    let mut value_search = ValueSearch::new(solver, position, plies_left);
    value_search.advance(solver, u64::MAX);
    let goal = SeedGoal { position, need: value_search.claims.mover.seeds, plies_left };
    BookEntry { goal, moves: Vec::from_iter(value_search.best) }
}

/// The start's exact value, with every move that keeps it.
fn opening(solver: &mut ProverPool) -> BookEntry {
    let BookEntry { goal, .. } = exact(solver, Position::opening(SOUTH), plain_rules().limit);
    let moves = plain_rules().sowing.moves(&goal.position).into_iter();
    let moves = moves.filter(|&mv| solver.keeps(goal, mv, u64::MAX) == Some(true)).collect();
    BookEntry { goal, moves }
}

/// Proves a new entry that meets `goal` and is no weaker than the position's present entry. If the
/// opponent has made a mistake, the entry claims more seeds than `goal` asks for.
fn choose(solver: &mut ProverPool, book: &Book, goal: SeedGoal) -> Result<BookEntry, Gap> {
    let SeedGoal { position, need, plies_left } = goal;
    let present = book.get(&position).map_or(goal, |entry| entry.goal);
    let (least, plies_left) = (need.max(present.need), plies_left.min(present.plies_left));
    let aim = solver.estimate(&position) - SLACK;
    let goals =
        (least..=position.in_play()).rev().map(|need| SeedGoal { position, need, plies_left });
    for goal in goals.filter(|one| one.need == least || one.threshold() <= aim) {
        if plies_left > 0
            && let Some(answer) = solver.work_on(goal, u64::MAX)
            && goal.is_met_by(answer.claims) == Some(true)
        {
            return Ok(BookEntry { goal, moves: vec![answer.best] });
        }
    }
    Err(Gap(goal))
}
