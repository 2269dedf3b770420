//! "Try again": a player's mistakes, one after another, as exercises.

use std::rc::Rc;

use model::picker::Input;
use model::practice::Practice;
use model::scene::Scene;
use siege_sow_engine::verdict::{Cause, Verdict};
use siege_sow_rules::{Game, Move};

use super::{Mistake, Review};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Trying,
    Checking(Move),
    Wrong(Cause),
    Right(Move),
    Shown,
    /// There are no more.
    Done,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    review: Rc<Review>,
    pub mistakes: Vec<Mistake>,
    pub index: usize,
    pub solved: usize,
    pub practice: Practice,
    pub phase: Phase,
}

impl Exercise {
    pub fn new(review: Rc<Review>, mistakes: Vec<Mistake>) -> Option<Exercise> {
        let practice = Practice::new(review.game_at(mistakes.first()?.ply));
        Some(Exercise { review, mistakes, index: 0, solved: 0, practice, phase: Phase::Trying })
    }

    pub fn mistake(&self) -> &Mistake {
        &self.mistakes[self.index]
    }

    pub fn start(&self) -> Game {
        self.review.game_at(self.mistake().ply)
    }

    pub fn input(&mut self, input: Input) {
        match self.phase {
            Phase::Trying => {
                if let Some(mv) = self.practice.pick(input) {
                    self.practice.play(mv, []);
                    self.phase = Phase::Checking(mv);
                }
            }
            Phase::Wrong(_) => self.retry(),
            _ => {}
        }
    }

    /// A try is right if the review would not mark it. A wrong one gets its best reply.
    pub fn take(&mut self, mv: Move, verdict: Verdict) {
        self.phase = match verdict.mistake {
            Some(mistake) => {
                self.practice.script(mistake.played.line.get(1).copied());
                Phase::Wrong(self.review.cause(&mistake))
            }
            None => {
                self.solved += 1;
                Phase::Right(mv)
            }
        };
    }

    pub fn retry(&mut self) {
        self.practice.restart(self.start());
        self.phase = Phase::Trying;
    }

    pub fn show(&mut self) {
        self.retry();
        self.phase = Phase::Shown;
    }

    pub fn next(&mut self) {
        if self.index + 1 < self.mistakes.len() {
            self.index += 1;
            self.retry();
        } else {
            self.phase = Phase::Done;
        }
    }

    /// Plays the reply to a wrong try.
    pub fn refute(&mut self) {
        self.practice.hurry();
    }

    pub fn scene(&self) -> Scene {
        let hint = (self.phase == Phase::Shown).then(|| self.mistake().better.line[0]);
        Scene { hint, ..self.practice.board.scene(self.phase == Phase::Trying || hint.is_some()) }
    }
}
