//! One puzzle or ending being solved.

use model::picker::Input;
use model::practice::Practice;
use model::scene::Scene;
use siege_sow_engine::analysis::Rating;
use siege_sow_puzzles::{Fate, Puzzle};
use siege_sow_rules::{Move, Spot};

use super::playout::Playout;
use crate::services::puzzles::problem::Problem;
use crate::services::puzzles::progress::Mark;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Input(Input),
    /// The scripted move with this ticket is due.
    Proceed(u32),
    /// The engine's answer to an [`Attempt::request`].
    Rated(u32, Rating),
    Hint,
    Retry,
    Reveal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Solving,
    Solved,
    Refuted(Fate),
    Revealed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    /// The piece or the pit.
    Origin(Spot),
    Move(Move),
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub problem: Problem,
    pub practice: Practice,
    pub stage: Stage,
    /// Unused in a puzzle.
    pub playout: Playout,
    /// How many have been asked for this move.
    hints: u8,
    is_flawless: bool,
}

impl Attempt {
    pub fn new(problem: Problem) -> Attempt {
        let (practice, playout) = (Practice::new(problem.start()), Playout::default());
        Attempt { problem, practice, playout, stage: Stage::Solving, hints: 0, is_flawless: true }
    }

    pub fn ply(&self) -> usize {
        self.practice.game().ply()
    }

    /// A puzzle's solution from the position shown, or an ending's best move once that is known.
    fn rest(&self) -> Vec<Move> {
        match &self.problem {
            Problem::Puzzle(puzzle) => puzzle.line().into_iter().skip(self.ply()).collect(),
            Problem::Ending(_) => {
                Vec::from_iter(self.rating().and_then(|it| it.line.first().copied()))
            }
        }
    }

    pub fn can_move(&self) -> bool {
        self.stage == Stage::Solving
            && self.practice.game().position().side_to_move() == self.problem.solver()
            && self.practice.is_players_turn()
            && !self.playout.is_judging
    }

    /// Whether the answer is known, by solving or by asking.
    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Revealed)
    }

    pub fn wants_hint(&self) -> bool {
        self.hints > 0 && self.can_move()
    }

    /// The first hint shows the piece or the pit, and the second the move.
    pub fn hint(&self) -> Option<Hint> {
        let mv = *self.rest().first().filter(|_| self.wants_hint())?;
        Some(mv.origin().filter(|_| self.hints == 1).map_or(Hint::Move(mv), Hint::Origin))
    }

    /// The mark to save for the puzzle, if the attempt has got far enough for one.
    pub fn mark(&self) -> Option<Mark> {
        match (self.stage, self.is_flawless) {
            (Stage::Solved, true) => Some(Mark::Flawless),
            (Stage::Solved, false) => Some(Mark::Solved),
            (_, true) => None,
            (_, false) => Some(Mark::Tried),
        }
    }

    pub fn apply(&mut self, action: Action) {
        let is_refuted = matches!(self.stage, Stage::Refuted(_));
        match action {
            Action::Input(input) if self.can_move() => {
                if let Some(mv) = self.practice.pick(input) {
                    self.judge(mv);
                }
            }
            Action::Input(_) if is_refuted && self.practice.due().is_none() => self.take_back(),
            Action::Proceed(ticket) => self.practice.proceed(ticket),
            Action::Rated(serial, rating) if self.request() == Some(serial) => {
                self.take_rating(rating);
            }
            Action::Retry if is_refuted => self.take_back(),
            Action::Retry if self.is_over() => {
                self.practice.restart(self.problem.start());
                (self.stage, self.playout, self.hints) = (Stage::Solving, Playout::default(), 0);
            }
            Action::Hint if self.stage == Stage::Solving => {
                // A quick player need not wait for the opponent's reply.
                self.practice.hurry();
                self.practice.board.notice = None;
                (self.hints, self.is_flawless) = (self.hints.saturating_add(1), false);
            }
            Action::Reveal if !self.is_over() => {
                // A move that awaits its verdict may be a wrong one.
                if is_refuted || self.playout.is_judging {
                    self.take_back();
                }
                self.practice.board.settle();
                self.practice.script(self.rest());
                (self.stage, self.is_flawless) = (Stage::Revealed, false);
            }
            Action::Input(_)
            | Action::Rated(..)
            | Action::Retry
            | Action::Hint
            | Action::Reveal => {}
        }
        self.note_result();
    }

    fn judge(&mut self, mv: Move) {
        self.hints = 0;
        match self.problem.clone() {
            Problem::Puzzle(puzzle) => self.play_in_puzzle(&puzzle, mv),
            Problem::Ending(_) => self.play_in_ending(mv),
        }
    }

    fn play_in_puzzle(&mut self, puzzle: &Puzzle, mv: Move) {
        let (rest, goal) = (self.rest(), puzzle.goal());
        if mv == rest[0] {
            if self.ply() / 2 + 1 == goal.turns() {
                self.stage = Stage::Solved;
            }
            let replies = if self.stage == Stage::Solved { rest.len() } else { 1 };
            return self.practice.play(mv, rest.into_iter().skip(1).take(replies));
        }
        let mut tried = self.practice.game().clone();
        tried.play(mv).expect("the board picks only legal moves");
        let refutation = goal.refute(&tried);
        self.practice.play_mistake(mv, refutation.moves);
        self.refute(refutation.fate);
    }

    pub(super) fn refute(&mut self, fate: Fate) {
        (self.stage, self.is_flawless) = (Stage::Refuted(fate), false);
    }

    /// Undoes a wrong move, and keeps the right ones.
    fn take_back(&mut self) {
        match std::mem::take(&mut self.playout).before_move {
            Some(game) => self.practice.restart(game),
            None => self.practice.take_back(),
        }
        self.stage = Stage::Solving;
    }

    pub fn scene(&self) -> Scene {
        let mut scene = self.practice.board.scene(self.can_move());
        scene.names = self.is_over();
        match self.hint() {
            Some(Hint::Origin(origin)) => scene.spotlit = vec![origin],
            Some(Hint::Move(mv)) => scene.hint = Some(mv),
            None => {}
        }
        scene
    }
}
