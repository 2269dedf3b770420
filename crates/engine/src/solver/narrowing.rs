//! Narrows the bounds on one position, a question at a time.

use siege_sow_rules::pits::Position;
use siege_sow_rules::sowing::Move;

use super::claims::Claims;
use super::frame::Question;
use super::prover::Answer;
use super::team::Team;

pub(super) struct Narrowing {
    pub claims: Claims,
    /// A move that secures the mover's claim, once there is one.
    pub best: Option<Move>,
    /// Those that the claims leave open, the one nearest the estimate last.
    questions: Vec<Question>,
}

impl Narrowing {
    /// Begins on an unfinished position, with `room` moves left before the limit.
    pub fn new(team: &mut Team, position: Position, room: u8) -> Narrowing {
        let estimate = team.estimate(&position);
        let mut questions =
            Vec::from_iter((1..=position.in_play()).map(|need| Question { position, need, room }));
        questions.sort_by_key(|question| -(question.threshold() - estimate).abs());
        Narrowing { claims: Claims::NOTHING, best: None, questions }
    }

    pub fn is_finished(&self) -> bool {
        self.questions.is_empty()
    }

    /// Works for about `nodes` more nodes, and tells whether all that can be proved is proved.
    pub fn advance(&mut self, team: &mut Team, nodes: u64) -> bool {
        let end = team.nodes().saturating_add(nodes);
        while let Some(&question) = self.questions.last()
            && let Some(answer) = team.work_on(question, end.saturating_sub(team.nodes()))
        {
            self.questions.pop();
            self.learn(answer);
        }
        self.is_finished()
    }

    pub fn learn(&mut self, answer: Answer) {
        if answer.claims.mover.seeds > self.claims.mover.seeds {
            self.best = Some(answer.best);
        }
        self.claims = self.claims.or(answer.claims);
        self.questions.retain(|question| question.verdict(self.claims).is_none());
    }
}
