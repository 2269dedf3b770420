//! One puzzle being solved.

use model::board::BoardState;
use model::picker::Input;
use model::scene::Scene;
use siege_sow_puzzles::{Fate, Puzzle};
use siege_sow_rules::{Move, oware, sowing};

use crate::services::puzzles::progress::Mark;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Input(Input),
    /// Play the move that is due, if the board still has this serial.
    Proceed(u32),
    Hint,
    Retry,
    Reveal,
    /// The player leaves for the analysis board, whose engine gives the answer away.
    Analyse,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Solving,
    Solved,
    /// The move after so many right ones, counting both sides', was wrong.
    Refuted {
        ply: usize,
        fate: Fate,
    },
    Revealed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    /// The piece or the pit.
    Origin(Input),
    Move(Move),
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub board: BoardState,
    pub stage: Stage,
    pub hint: Option<Hint>,
    /// The moves from the start that the board follows: the solution, or a wrong try's.
    script: Vec<Move>,
    is_flawless: bool,
}

fn origin(mv: Move) -> Option<Input> {
    match mv {
        Move::Ringo(mv) => Some(Input::Cell(mv.from)),
        Move::Oware(oware::Move(pit))
        | Move::Sowing(sowing::Move::Sow(pit) | sowing::Move::Split(pit)) => Some(Input::Pit(pit)),
        Move::Sowing(sowing::Move::Pass) => None,
    }
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Attempt {
        let (board, script) = (BoardState::practice(puzzle.after(0)), puzzle.line());
        Attempt { puzzle, board, stage: Stage::Solving, hint: None, script, is_flawless: true }
    }

    pub fn ply(&self) -> usize {
        self.board.game().ply()
    }

    fn upcoming(&self) -> Option<Move> {
        self.script.get(self.ply()).copied()
    }

    pub fn can_move(&self) -> bool {
        self.stage == Stage::Solving && self.ply().is_multiple_of(2)
    }

    /// The move that the page plays by itself, after a pause.
    pub fn due(&self) -> Option<Move> {
        self.upcoming().filter(|_| !self.can_move())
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

    pub fn allows(&self, action: Action) -> bool {
        let is_refuted = matches!(self.stage, Stage::Refuted { .. });
        match action {
            Action::Input(_) => self.can_move() || (is_refuted && self.due().is_none()),
            Action::Proceed(serial) => serial == self.board.serial(),
            Action::Hint => self.can_move() || is_refuted,
            Action::Analyse => self.stage != Stage::Solved,
            Action::Retry => self.ply() > 0 || self.stage != Stage::Solving,
            Action::Reveal => self.stage == Stage::Solving || is_refuted,
        }
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            _ if !self.allows(action) => {}
            Action::Input(input) if self.can_move() => {
                self.board.pick(input).into_iter().for_each(|mv| self.judge(mv));
            }
            // After a wrong move has been refuted, any click on the board takes it back.
            Action::Input(_) => self.take_back(),
            Action::Proceed(_) => self.due().into_iter().for_each(|mv| self.board.play(mv)),
            Action::Retry if matches!(self.stage, Stage::Refuted { .. }) => self.take_back(),
            Action::Retry => self.return_to(0),
            Action::Analyse => self.is_flawless = false,
            Action::Hint => {
                let is_second = self.hint.is_some();
                self.take_back();
                let Some(mv) = self.upcoming() else { return };
                let origin = origin(mv).filter(|_| !is_second);
                self.hint = Some(origin.map_or(Hint::Move(mv), Hint::Origin));
                self.is_flawless = false;
            }
            Action::Reveal => {
                self.take_back();
                (self.stage, self.is_flawless) = (Stage::Revealed, false);
            }
        }
    }

    fn judge(&mut self, mv: Move) {
        let (ply, goal, is_right) = (self.ply(), self.puzzle.goal(), self.upcoming() == Some(mv));
        self.hint = None;
        if !is_right {
            // The board would add a forced pass, which is already the reply.
            let mut tried = self.board.game().clone();
            let Ok(()) = tried.play(mv) else { return };
            let refutation = goal.refute(&tried);
            self.script = tried.moves().chain(refutation.moves).collect();
            (self.stage, self.is_flawless) = (Stage::Refuted { ply, fate: refutation.fate }, false);
        } else if ply / 2 + 1 == goal.turns() {
            self.stage = Stage::Solved;
        }
        self.board.play(mv);
    }

    /// Undoes a wrong or half-made move, and keeps the right ones.
    fn take_back(&mut self) {
        self.return_to(if let Stage::Refuted { ply, .. } = self.stage { ply } else { self.ply() });
    }

    fn return_to(&mut self, ply: usize) {
        self.board.change(|game| *game = self.puzzle.after(ply));
        (self.stage, self.hint, self.script) = (Stage::Solving, None, self.puzzle.line());
    }

    pub fn scene(&self) -> Scene {
        let mut scene = self.board.scene(self.can_move());
        match self.hint {
            Some(Hint::Origin(origin)) => scene.spotlit = vec![origin],
            Some(Hint::Move(mv)) => scene.hint = Some(mv),
            None => {}
        }
        scene
    }
}
