//! An annotated game on the board, and how far the reader has come in it. No browser here.

use std::rc::Rc;

use model::board::BoardState;
use siege_sow_rules::Variant;
use yew::Reducible;

use super::games::{self, Example};

#[derive(Clone, Copy)]
pub enum Action {
    Back,
    Forward,
    /// Plays the moves up to the next comment, one after another.
    Run,
    /// The time has come for a run's next move, if the board still has this serial.
    Due(u32),
}

#[derive(Clone)]
pub struct Replay {
    pub example: &'static Example,
    pub board: BoardState,
    pub is_running: bool,
}

impl Replay {
    pub fn new(variant: Variant) -> Replay {
        let example = games::of(variant);
        Replay { example, board: BoardState::practice(example.game(variant)), is_running: false }
    }

    pub fn ply(&self) -> usize {
        self.board.game().ply()
    }

    pub fn length(&self) -> usize {
        self.board.game().main_line().count()
    }

    /// The key of the comment on the position shown.
    pub fn comment(&self) -> Option<&'static str> {
        self.example.comment_at(self.ply())
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Back => {
                self.is_running = false;
                self.board.change(|game| game.back());
            }
            Action::Forward => self.forward(false),
            Action::Run => self.forward(true),
            Action::Due(serial) if self.is_running && serial == self.board.serial() => {
                self.forward(true);
            }
            Action::Due(_) => {}
        }
    }

    fn forward(&mut self, runs_on: bool) {
        let has_moved = self.board.change(|game| game.forward()).is_some();
        if has_moved {
            self.board.animate_last_move();
        }
        self.is_running = runs_on && has_moved && self.comment().is_none();
    }
}

impl Reducible for Replay {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut replay = Rc::unwrap_or_clone(self);
        replay.act(action);
        Rc::new(replay)
    }
}
