//! The search for a player's best move: one that was not obvious, where even the next best would
//! have been marked.

use siege_sow_engine::analysis::Findings;
use siege_sow_engine::verdict::Mistake;
use siege_sow_protocol::{Answer, Task};
use siege_sow_rules::{Events, Game, Move, Side};

use crate::services::mistakes::Review;
use crate::services::mistakes::review::cost;

/// A quick look at a position's two best moves.
const GLANCE: Task = Task::Analyse { lines: 2, nodes: 60_000 };
/// The thousandths of chance by which the next best must fall short.
const LEAST_GAP: u16 = 150;
/// With fewer chances than this after it, a move has saved nothing.
const LEAST_CHANCE: u16 = 300;
/// With fewer moves to choose from, a guess would do.
const LEAST_CHOICE: usize = 3;

/// A glance at the position after `ply` moves, or the verdict on a rival move there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    ply: usize,
    rival: Option<Move>,
}

impl Question {
    pub fn task(self, review: &Review) -> (Game, Task) {
        (review.game_at(self.ply), self.rival.map_or(GLANCE, Task::Judge))
    }
}

#[derive(Clone, Debug)]
pub struct BestMoveSearch {
    /// The next one last.
    questions: Vec<Question>,
    /// The verdict on the next best move, whose better move is the one that was played.
    pub found: Option<Mistake>,
}

/// Whether the move at `ply` was the engine's own, and did not leap to the eye.
fn is_candidate(review: &Review, ply: usize) -> bool {
    let (rating, mv) = (&review.ratings[ply], review.moves[ply]);
    if rating.line.first() != Some(&mv) || rating.chance < LEAST_CHANCE {
        return false;
    }
    let game = review.game_at(ply);
    let prospects = game.prospects();
    let is_obvious =
        |events: Events| events.enters_citadel() || events.gain() >= prospects.gain().max(1);
    game.legal_moves().len() >= LEAST_CHOICE
        && prospects.win.is_none()
        && !game.events(mv).is_ok_and(is_obvious)
}

impl BestMoveSearch {
    /// Among the moves of one side, or else of both.
    pub fn new(review: &Review, side: Option<Side>) -> BestMoveSearch {
        let is_theirs = |&ply: &usize| side.is_none_or(|side| review.ratings[ply].side == side);
        let plies = (0..review.judged()).filter(is_theirs).filter(|&ply| is_candidate(review, ply));
        let questions = plies.map(|ply| Question { ply, rival: None }).collect();
        BestMoveSearch { questions, found: None }
    }

    pub fn question(&self) -> Option<Question> {
        self.questions.last().copied()
    }

    pub fn take(&mut self, review: &Review, answer: Answer) {
        let Some(Question { ply, .. }) = self.questions.pop_if(|_| answer.is_final()) else {
            return;
        };
        let to_beat = self.found.as_ref().map_or(LEAST_GAP, cost);
        match answer {
            Answer::Findings(Findings { lines, .. }) => {
                if let [best, next] = &lines[..]
                    && best.line[0] == review.moves[ply]
                    && best.chance.saturating_sub(next.chance) >= to_beat
                {
                    self.questions.push(Question { ply, rival: Some(next.line[0]) });
                }
            }
            Answer::Verdict(verdict) => {
                let is_hardest = |rival: &Mistake| cost(rival) >= to_beat;
                self.found = verdict.mistake.filter(is_hardest).or(self.found.take());
            }
            other => unreachable!("{other:?} was not asked for"),
        }
    }
}
