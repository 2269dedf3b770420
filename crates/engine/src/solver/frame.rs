//! One position on a prover's path: what its moves have given so far, and which to try next.

use arrayvec::ArrayVec;
use siege_sow_rules::Rules;
use siege_sow_rules::pits::Position;
use siege_sow_rules::sowing::Move;

use super::claims::{Claim, Claims};
use super::estimator::{Branch, Estimate, Estimator, INFINITY, SEED};
use super::knowledge::Knowledge;
use super::rules::Successor;

/// If the estimate is this far below the goal, every move will probably have to be refuted, so
/// ordering them is a waste of time.
const HOPELESS: Estimate = -2 * SEED;
/// The search that orders the moves is one ply deep for each seed in play above this number.
const UNSEARCHED_SEEDS: i32 = 22;
/// That search is a ply shallower for each such distance between the best move and the goal.
const SURPLUS_PER_PLY: Estimate = 2 * SEED;
/// The bonus for a move that promises a short proof doubles when the best move has this surplus.
const AMPLE_SURPLUS: Estimate = 4 * SEED;

/// Can the side to move take `need` of the seeds in play, with `plies_left` moves left before the limit?
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct SeedGoal {
    pub position: Position,
    pub need: u8,
    pub plies_left: u8,
}

impl SeedGoal {
    /// Whether the goal can be met, or `None` if the claims do not decide it.
    #[inline]
    pub fn is_met_by(&self, claims: Claims) -> Option<bool> {
        let is_met = claims.mover.seeds >= self.need;
        (is_met || claims.other.seeds >= self.others_need()).then_some(is_met)
    }

    /// The fewest seeds that the other side must take for the mover to miss the goal.
    #[inline]
    pub fn others_need(&self) -> u8 {
        self.position.in_play() + 1 - self.need
    }

    /// The margin halfway between just meeting the goal and just missing it.
    pub fn threshold(&self) -> Estimate {
        (Estimate::from(self.need) - Estimate::from(self.others_need())) * SEED
    }

    /// What the tables and the cache prove of a move, as seen by its player.
    #[inline]
    pub fn known(&self, knowledge: &Knowledge, branch: &Branch) -> Claims {
        let Branch { step, number, .. } = branch;
        let plies_left = knowledge.rules.plies_left_after(step, self.plies_left);
        knowledge
            .get(&step.position, *number, plies_left)
            .before(step.captured)
            .within(self.plies_left)
    }
}

/// A move that has to be searched, since no known claim says whether it meets the goal.
#[derive(Clone, Copy)]
struct Candidate {
    branch: Branch,
    worth: Estimate,
    /// Moves it up the order if its proof is likely to be short.
    bonus: Estimate,
}

pub(super) struct Frame {
    pub goal: SeedGoal,
    /// The prover's count of nodes on arrival.
    pub first_node: u64,
    /// The move that gave the mover's claim.
    pub best: Option<Move>,
    claims: Claims,
    /// The next to be tried comes first.
    candidates: ArrayVec<Candidate, 12>,
    /// The move whose goal is open in the next frame.
    current: Option<Successor>,
    /// By how much the parent frame expected the mover to exceed the goal's threshold.
    surplus: Estimate,
    /// How many moves have been tried.
    tried: u8,
    /// Whether the current move is expected to meet the goal.
    is_hopeful: bool,
}

impl Frame {
    /// Looks up every move before any is searched, since one may already decide the goal.
    #[inline]
    pub fn new(knowledge: &Knowledge, goal: SeedGoal, surplus: Estimate, node: u64) -> Frame {
        let mut frame = Frame {
            goal,
            first_node: node,
            best: None,
            claims: Claims::NO_MOVE,
            candidates: ArrayVec::new(),
            current: None,
            surplus,
            tried: 0,
            is_hopeful: true,
        };
        let mut branches = ArrayVec::<Branch, 12>::new();
        let rules = knowledge.rules;
        rules
            .for_each_successor(&goal.position, |step| branches.push(Branch::new(step, knowledge)));
        branches.iter().for_each(|branch| knowledge.prefetch(branch.number));
        for branch in branches {
            let known = goal.known(knowledge, &branch);
            let meets_limit = rules.plies_left_after(&branch.step, goal.plies_left) == 0;
            if meets_limit || goal.is_met_by(known).is_some() {
                frame.count(branch.step.mv, known);
            } else {
                frame.candidates.push(Candidate { branch, worth: 0, bonus: 0 });
            }
        }
        frame
    }

    /// What has been proved, once the mover has a move that suffices or none is left.
    #[inline]
    pub fn result(&self) -> Option<Claims> {
        let claims = match (self.candidates.is_empty(), self.claims.mover.seeds >= self.goal.need) {
            (true, _) => self.claims,
            (false, true) => Claims { other: Claim::NOTHING, ..self.claims },
            (false, false) => return None,
        };
        Some(claims.within(self.goal.plies_left))
    }

    /// Picks the next move to try, and returns the opponent's goal after it with their expected
    /// surplus. Returns `None` if the cache has decided the move meanwhile. `is_taken` tells whether
    /// another thread is searching a position.
    pub fn next(
        &mut self,
        knowledge: &Knowledge,
        estimator: &mut Estimator,
        is_taken: impl Fn(&Position) -> bool,
    ) -> Option<(SeedGoal, Estimate)> {
        let threshold = self.goal.threshold();
        let is_taken = |candidate: &Candidate| is_taken(&candidate.branch.step.position);
        let mut index = 0;
        if self.surplus > HOPELESS {
            if self.current.is_none() {
                self.rank(knowledge, estimator);
            }
            self.promote_best(knowledge, estimator);
        }
        let surplus_of = |candidate: &Candidate| {
            if self.surplus > HOPELESS { candidate.worth - threshold } else { self.surplus }
        };
        if self.candidates.len() > 1 {
            // If one move should meet the goal, all threads help with that move. If every move has
            // to be refuted, each thread takes a different one.
            let joins = surplus_of(&self.candidates[0]) >= 0;
            index = self.candidates.iter().position(|one| is_taken(one) == joins).unwrap_or(0);
        }
        let surplus = surplus_of(&self.candidates[index]);
        (self.tried, self.is_hopeful) = (self.tried + 1, surplus >= 0);
        let branch = self.candidates.remove(index).branch;
        let Successor { mv, position, .. } = *self.current.insert(branch.step);

        let known = self.goal.known(knowledge, &branch);
        if self.goal.is_met_by(known).is_some() {
            self.count(mv, known);
            return None;
        }
        let plies_left = knowledge.rules.plies_left_after(&branch.step, self.goal.plies_left);
        Some((SeedGoal { position, need: self.goal.others_need(), plies_left }, -surplus))
    }

    /// Takes what was proved of the position after the current move.
    #[inline]
    pub fn receive(&mut self, after: Claims) {
        let step = self.current.expect("an answer follows a move");
        self.count(step.mv, after.before(step.captured).within(self.goal.plies_left));
    }

    /// Guesses the share of this frame's work that is done, given that share for its current move.
    pub fn progress(&self, current: f32) -> f32 {
        if self.is_hopeful {
            return current;
        }
        let tried = f32::from(self.tried);
        (tried - 1.0 + current) / (tried + self.candidates.len() as f32)
    }

    #[inline]
    fn count(&mut self, mv: Move, by_move: Claims) {
        let claims = self.claims.with_move(by_move);
        if claims.mover != self.claims.mover || self.best.is_none() {
            self.best = Some(mv);
        }
        self.claims = claims;
    }

    /// Orders the moves by the network. Moves that capture or leave few replies get a bonus, as
    /// their proofs are short. The bonus is larger when the goal looks easy.
    fn rank(&mut self, knowledge: &Knowledge, estimator: &mut Estimator) {
        let mut surplus = 0;
        for candidate in &mut self.candidates {
            estimator.evaluate(knowledge, &mut candidate.branch);
            candidate.worth = candidate.branch.worth();
            surplus = surplus.max(candidate.worth - self.goal.threshold());
        }
        for candidate in &mut self.candidates {
            let Successor { position, captured, .. } = candidate.branch.step;
            let replies = knowledge.rules.sowing.moves(&position).len() as i32;
            let opposing_seeds = i32::from(position.in_row(position.side_to_move()));
            let brevity = (i32::from(captured) - replies) * SEED / 2 - opposing_seeds * SEED / 8;
            candidate.bonus = brevity * (AMPLE_SURPLUS + surplus) / AMPLE_SURPLUS;
        }
        self.candidates.sort_unstable_by_key(|candidate| -(candidate.worth + candidate.bonus));
    }

    /// Brings the most promising move to the front, by a search that deepens for as long as the
    /// proof looks costly: with many seeds in play, and a close result.
    fn promote_best(&mut self, knowledge: &Knowledge, estimator: &mut Estimator) {
        let most = i32::from(self.goal.position.in_play()) - UNSEARCHED_SEEDS;
        for depth in 1..=most {
            let surplus = self.candidates[0].worth - self.goal.threshold();
            if self.candidates.len() == 1 || depth > most - surplus.abs() / SURPLUS_PER_PLY {
                break;
            }
            let mut best = -INFINITY;
            for index in 0..self.candidates.len() {
                let Candidate { branch, worth, bonus } = &mut self.candidates[index];
                let alpha = best - *bonus;
                if index > 0 {
                    *worth = estimator.search_branch(knowledge, branch, depth, [alpha, alpha + 1]);
                }
                if index == 0 || *worth > alpha {
                    *worth = estimator.search_branch(knowledge, branch, depth, [alpha, INFINITY]);
                }
                if *worth > alpha {
                    best = *worth + *bonus;
                    self.candidates[..=index].rotate_right(1);
                }
            }
        }
    }
}
