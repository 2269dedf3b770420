//! Finds a position's exact value by asking a series of yes-or-no goals, each of which narrows its
//! bounds.

use siege_sow_rules::pits::Position;
use siege_sow_rules::sowing::Move;

use super::claims::Claims;
use super::frame::SeedGoal;
use super::pool::ProverPool;
use super::prover::Proof;
use crate::short_sort;

pub(super) struct ValueSearch {
    pub claims: Claims,
    /// A move that secures the mover's claim, once there is one.
    pub best: Option<Move>,
    /// The goals that are still undecided. The one nearest the estimate is last, and is asked next.
    goals: Vec<SeedGoal>,
}

impl ValueSearch {
    /// Begins on an unfinished position, with `plies_left` moves left before the limit.
    pub fn new(pool: &mut ProverPool, position: Position, plies_left: u8) -> ValueSearch {
        let estimate = pool.estimate(&position);
        let mut goals = Vec::from_iter((1..=position.in_play()).map(|need| SeedGoal {
            position,
            need,
            plies_left,
        }));
        short_sort::by_key(&mut goals, |goal| -(goal.threshold() - estimate).abs());
        ValueSearch { claims: Claims::NOTHING, best: None, goals }
    }

    pub fn is_finished(&self) -> bool {
        self.goals.is_empty()
    }

    /// Works for about `nodes` more nodes, and tells whether all that can be proved is proved.
    pub fn advance(&mut self, pool: &mut ProverPool, nodes: u64) -> bool {
        let end = pool.nodes().saturating_add(nodes);
        while let Some(&goal) = self.goals.last()
            && let Some(answer) = pool.work_on(goal, end.saturating_sub(pool.nodes()))
        {
            self.goals.pop();
            self.learn(answer);
        }
        self.is_finished()
    }

    pub fn learn(&mut self, answer: Proof) {
        if answer.claims.mover.seeds > self.claims.mover.seeds {
            self.best = Some(answer.best);
        }
        self.claims = self.claims.or(answer.claims);
        self.goals.retain(|goal| goal.is_met_by(self.claims).is_none());
    }
}
