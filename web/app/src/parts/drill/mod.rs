//! Positions in which to find a good move, one after another: a review's "Try it", and the day's
//! exercises.

mod panel;

use model::picker::Input;
use model::practice::Practice;
use model::scene::Scene;
pub use panel::{Frame, panel};
use siege_sow_engine::verdict::{Cause, Verdict};
use siege_sow_protocol::Task;
use siege_sow_rules::{Game, Move};

#[derive(Clone, Debug)]
pub struct Problem {
    pub game: Game,
    /// The mistake that was made here, if one was.
    pub played: Option<Move>,
    pub better: Move,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Trying,
    Checking(Move),
    Wrong(Cause),
    Right(Move),
    Shown,
}

/// A move that awaits the engine's verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Try {
    serial: u32,
    mv: Move,
}

#[derive(Clone, Debug)]
pub struct Drill {
    pub problems: Vec<Problem>,
    pub index: usize,
    pub practice: Practice,
    pub phase: Phase,
    /// Whether this problem was solved at the first try and without help, once that is known.
    pub is_known: Option<bool>,
}

impl Drill {
    pub fn new(problems: Vec<Problem>) -> Option<Drill> {
        let practice = Practice::new(problems.first()?.game.clone());
        Some(Drill { problems, index: 0, practice, phase: Phase::Trying, is_known: None })
    }

    pub fn problem(&self) -> &Problem {
        &self.problems[self.index]
    }

    pub fn is_answered(&self) -> bool {
        matches!(self.phase, Phase::Right(_) | Phase::Shown)
    }

    /// Whether the answer is pointed out, for the player to play.
    fn shows_answer(&self) -> bool {
        self.phase == Phase::Shown && self.practice.game().ply() == self.problem().game.ply()
    }

    pub fn input(&mut self, input: Input) {
        if let Phase::Wrong(_) = self.phase {
            return self.retry();
        }
        let may_move = self.phase == Phase::Trying || self.shows_answer();
        let Some(mv) = may_move.then(|| self.practice.pick(input)).flatten() else { return };
        match (self.phase, mv == self.problem().better) {
            (Phase::Shown, false) => return,
            (Phase::Shown, true) => {}
            (_, false) => self.phase = Phase::Checking(mv),
            (_, true) => self.settle(Phase::Right(mv)),
        }
        self.practice.play(mv, []);
    }

    fn settle(&mut self, phase: Phase) {
        self.phase = phase;
        self.is_known.get_or_insert(matches!(phase, Phase::Right(_)));
    }

    pub fn request(&self) -> Option<Try> {
        let Phase::Checking(mv) = self.phase else { return None };
        Some(Try { serial: self.practice.board.serial(), mv })
    }

    pub fn task(&self, request: Try) -> (Game, Task) {
        (self.problem().game.clone(), Task::Judge(request.mv))
    }

    /// A try is right if a review would not mark it. A wrong one gets its best reply.
    pub fn take(&mut self, request: Try, verdict: Verdict) {
        match verdict.mistake {
            _ if self.request() != Some(request) => {}
            Some(mistake) => {
                self.practice.script(mistake.played.line.get(1).copied());
                self.settle(Phase::Wrong(mistake.cause(&self.problem().game)));
            }
            None => self.settle(Phase::Right(request.mv)),
        }
    }

    pub fn retry(&mut self) {
        self.practice.restart(self.problem().game.clone());
        self.phase = Phase::Trying;
    }

    pub fn show(&mut self) {
        self.retry();
        self.settle(Phase::Shown);
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.problems.len()
    }

    pub fn next(&mut self) {
        if !self.is_last() {
            (self.index, self.is_known) = (self.index + 1, None);
            self.retry();
        }
    }

    /// Plays the reply to a wrong try.
    pub fn refute(&mut self) {
        self.practice.hurry();
    }

    pub fn scene(&self) -> Scene {
        let hint = self.shows_answer().then(|| self.problem().better);
        let scene = self.practice.board.scene(self.phase == Phase::Trying || hint.is_some());
        Scene { hint, names: true, ..scene }
    }
}
