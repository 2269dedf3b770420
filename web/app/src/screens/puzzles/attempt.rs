//! One puzzle being solved.

use model::picker::Input;
use model::practice::Practice;
use model::scene::Scene;
use siege_sow_puzzles::{Fate, Puzzle};
use siege_sow_rules::{Move, Spot};

use crate::services::puzzles::progress::Mark;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Input(Input),
    /// The scripted move with this ticket is due.
    Proceed(u32),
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
    pub puzzle: Puzzle,
    pub practice: Practice,
    pub stage: Stage,
    pub hint: Option<Hint>,
    is_flawless: bool,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Attempt {
        let practice = Practice::new(puzzle.after(0));
        Attempt { puzzle, practice, stage: Stage::Solving, hint: None, is_flawless: true }
    }

    pub fn ply(&self) -> usize {
        self.practice.game().ply()
    }

    /// The solution, from the position shown.
    fn rest(&self) -> Vec<Move> {
        self.puzzle.line().into_iter().skip(self.ply()).collect()
    }

    pub fn can_move(&self) -> bool {
        self.stage == Stage::Solving && self.practice.is_players_turn()
    }

    /// Whether the answer is known, by solving or by asking.
    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Revealed)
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

    fn allows(&self, action: Action) -> bool {
        let is_refuted = self.practice.shows_mistake();
        match action {
            Action::Input(_) | Action::Reveal => self.stage == Stage::Solving || is_refuted,
            Action::Proceed(_) => true,
            Action::Hint => self.stage == Stage::Solving,
            Action::Retry => self.stage != Stage::Solving,
        }
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            _ if !self.allows(action) => {}
            Action::Input(input) => match self.practice.pick(input) {
                Some(mv) => self.judge(mv),
                None if self.practice.shows_mistake() => {}
                None => self.stage = Stage::Solving,
            },
            Action::Proceed(ticket) => self.practice.proceed(ticket),
            Action::Retry => {
                if !self.practice.shows_mistake() {
                    self.practice.restart(self.puzzle.after(0));
                }
                self.take_back();
            }
            Action::Hint => {
                let is_second = self.hint.is_some();
                // A quick player need not wait for the opponent's reply.
                self.practice.hurry();
                self.practice.board.notice = None;
                let mv = self.rest()[0];
                let origin = mv.origin().filter(|_| !is_second);
                self.hint = Some(origin.map_or(Hint::Move(mv), Hint::Origin));
                self.is_flawless = false;
            }
            Action::Reveal => {
                self.take_back();
                self.practice.script(self.rest());
                (self.stage, self.is_flawless) = (Stage::Revealed, false);
            }
        }
    }

    fn judge(&mut self, mv: Move) {
        let (rest, goal) = (self.rest(), self.puzzle.goal());
        self.hint = None;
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
        (self.stage, self.is_flawless) = (Stage::Refuted(refutation.fate), false);
    }

    /// Undoes a wrong or half-made move, and keeps the right ones.
    fn take_back(&mut self) {
        self.practice.take_back();
        (self.stage, self.hint) = (Stage::Solving, None);
    }

    pub fn scene(&self) -> Scene {
        let mut scene = self.practice.board.scene(self.can_move());
        scene.names = self.is_over();
        match self.hint {
            Some(Hint::Origin(origin)) => scene.spotlit = vec![origin],
            Some(Hint::Move(mv)) => scene.hint = Some(mv),
            None => {}
        }
        scene
    }
}
