//! "Try again": a player's mistakes, one after another, as exercises.

use std::rc::Rc;

use model::board::BoardState;
use model::picker::Input;
use model::scene::Scene;
use siege_sow_rules::{Game, Move};

use super::{Cause, Mistake, Review};
use crate::screens::analysis::rating::Rating;

/// A move within so many thousandths of the best one's chances is as good.
const TOLERANCE: u16 = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Trying,
    Checking(Move),
    Wrong(Cause, Rating),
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
    pub board: BoardState,
    pub phase: Phase,
}

impl Exercise {
    pub fn new(review: Rc<Review>, mistakes: Vec<Mistake>) -> Option<Exercise> {
        let board = BoardState::practice(review.game_at(mistakes.first()?.ply));
        Some(Exercise { review, mistakes, index: 0, solved: 0, board, phase: Phase::Trying })
    }

    pub fn mistake(&self) -> &Mistake {
        &self.mistakes[self.index]
    }

    fn start(&self) -> Game {
        self.review.game_at(self.mistake().ply)
    }

    pub fn input(&mut self, input: Input) {
        match self.phase {
            Phase::Trying => self.board.pick(input).into_iter().for_each(|mv| self.attempt(mv)),
            Phase::Wrong(..) => self.retry(),
            _ => {}
        }
    }

    fn attempt(&mut self, mv: Move) {
        self.board.play(mv);
        self.phase = Phase::Checking(mv);
        let Mistake { played, better, .. } = self.mistake();
        let known = [played, better].into_iter().find(|rating| rating.line[0] == mv).cloned();
        let result = || Some(Rating::of_result(&self.position_to_rate()?)?.before(mv));
        known.or_else(result).into_iter().for_each(|rating| self.judge(rating));
    }

    /// The position after the move that waits to be rated.
    pub fn position_to_rate(&self) -> Option<Game> {
        let Phase::Checking(mv) = self.phase else { return None };
        let mut game = self.start();
        game.play(mv).ok().map(|()| game)
    }

    pub fn take(&mut self, rating: Rating) {
        if let Phase::Checking(mv) = self.phase {
            self.judge(rating.before(mv));
        }
    }

    fn judge(&mut self, tried: Rating) {
        let better = &self.mistake().better;
        if tried.chance + TOLERANCE >= better.chance && tried.spoils_result_of(better) != Some(true)
        {
            self.phase = Phase::Right(tried.line[0]);
            self.solved += 1;
        } else {
            self.phase = Phase::Wrong(Cause::of(&self.start(), &tried, better), tried);
        }
    }

    pub fn retry(&mut self) {
        let start = self.start();
        self.board.change(|game| *game = start);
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

    pub fn scene(&self) -> Scene {
        let hint = match &self.phase {
            Phase::Wrong(_, tried) => tried.line.get(1).copied(),
            Phase::Shown => Some(self.mistake().better.line[0]),
            _ => None,
        };
        Scene { hint, ..self.board.scene(self.phase == Phase::Trying || hint.is_some()) }
    }
}
