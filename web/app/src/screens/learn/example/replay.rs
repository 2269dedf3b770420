//! An annotated game on the board, and how far the reader has come in it. No browser here.

use std::rc::Rc;

use model::practice::Practice;
use siege_sow_rules::Variant;
use yew::Reducible;

use super::games::{self, Example};

#[derive(Clone, Copy)]
pub enum Action {
    Back,
    Forward,
    /// Plays the moves up to the next comment, one after another.
    Run,
    /// The scripted move with this ticket is due.
    Proceed(u32),
}

#[derive(Clone)]
pub struct Replay {
    pub example: &'static Example,
    pub practice: Practice,
}

impl Replay {
    pub fn new(variant: Variant) -> Replay {
        let example = games::of(variant);
        Replay { example, practice: Practice::new(example.game(variant)) }
    }

    pub fn ply(&self) -> usize {
        self.practice.game().ply()
    }

    pub fn length(&self) -> usize {
        self.practice.game().main_line().count()
    }

    /// The key of the comment on the position shown.
    pub fn comment(&self) -> Option<&'static str> {
        self.example.comment_at(self.ply())
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Back => self.seek(self.ply().saturating_sub(1)),
            Action::Forward => self.seek(self.ply() + 1),
            Action::Run => {
                let ply = self.ply();
                let stop =
                    (ply + 1..self.length()).find(|&ply| self.example.comment_at(ply).is_some());
                let moves = self.practice.game().main_line().take(stop.unwrap_or(usize::MAX));
                self.practice.script(moves.skip(ply).collect::<Vec<_>>());
                self.practice.hurry();
            }
            Action::Proceed(ticket) => self.practice.proceed(ticket),
        }
    }

    /// A step by hand ends a run.
    fn seek(&mut self, ply: usize) {
        self.practice.script([]);
        self.practice.board.seek(ply);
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
