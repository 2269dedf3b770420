//! A game's review: the engine's verdict on each move in turn.

use std::cmp::Reverse;

use siege_sow_engine::analysis::Rating;
use siege_sow_engine::verdict::{Cause, Mistake, Verdict};
use siege_sow_rules::{Game, Move, Side};

/// A record can hold a game of any length. This many moves of it are reviewed.
const LONGEST: usize = 1000;
/// So many of a game's mistakes are its key moments, and become exercises.
const KEY_MISTAKES: usize = 3;
/// Within so many moves, mistakes with the same cause are one oversight, if they share the better
/// move or the reply.
const SAME_OVERSIGHT: usize = 4;

#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    /// The line under review, which later changes to the tree leave alone.
    pub moves: Vec<Move>,
    /// One for each position so far.
    pub ratings: Vec<Rating>,
    pub mistakes: Vec<Mistake>,
}

/// Whether `path` ends just after the move at `ply`, or after the pass which that move forces. The
/// board plays such a pass by itself.
pub fn ends_after(path: &[Move], ply: usize) -> bool {
    path.get(ply + 1..).is_some_and(|rest| rest.iter().all(|mv| mv.is_pass()))
}

/// The thousandths of chance that a mistake has lost.
pub fn cost(mistake: &Mistake) -> u16 {
    mistake.better.chance.saturating_sub(mistake.played.chance)
}

impl Review {
    pub fn new(game: &Game) -> Review {
        let mut game = game.clone();
        // A resignation says nothing of how the position stands.
        game.resume();
        let moves = game.main_line().take(LONGEST).collect();
        Review { game, moves, ratings: Vec::new(), mistakes: Vec::new() }
    }

    pub fn is_of(&self, game: &Game) -> bool {
        (game.rules(), game.start()) == (self.game.rules(), self.game.start())
            && game.main_line().take(LONGEST).eq(self.moves.iter().copied())
    }

    /// Ends the review after so many moves.
    pub fn truncate(&mut self, kept: usize) {
        self.moves.truncate(kept);
        self.ratings.truncate(kept + 1);
        self.mistakes.retain(|mistake| mistake.ply < kept);
    }

    /// How many moves have been judged.
    pub fn judged(&self) -> usize {
        self.ratings.len().saturating_sub(1)
    }

    pub fn is_complete(&self) -> bool {
        self.judged() == self.moves.len()
    }

    pub fn game_at(&self, ply: usize) -> Game {
        let mut game = self.game.clone();
        game.seek(ply);
        game
    }

    /// Takes the verdict on the next move.
    pub fn take(&mut self, Verdict { before, after, mistake }: Verdict) {
        if self.ratings.is_empty() {
            self.ratings.push(before);
        }
        self.ratings.push(after);
        self.mistakes.extend(mistake);
    }

    pub fn cause(&self, mistake: &Mistake) -> Cause {
        mistake.cause(&self.game_at(mistake.ply))
    }

    pub fn mistakes_of(&self, side: Side) -> impl Iterator<Item = &Mistake> {
        self.mistakes.iter().filter(move |mistake| mistake.played.side == side)
    }

    /// The few of these that matter most, in the game's order.
    pub fn gravest<'a>(&self, mut mistakes: Vec<&'a Mistake>) -> Vec<&'a Mistake> {
        let mut chosen: Vec<&Mistake> = Vec::new();
        while chosen.len() < KEY_MISTAKES
            && let Some(&worst) =
                mistakes.iter().max_by_key(|it| (it.grade, cost(it), Reverse(it.ply)))
        {
            mistakes.retain(|it| {
                let shares_move = it.better.line[0] == worst.better.line[0]
                    || it.played.line.get(1) == worst.played.line.get(1);
                let is_near = it.ply.abs_diff(worst.ply) <= SAME_OVERSIGHT;
                !(is_near && shares_move && self.cause(it) == self.cause(worst))
            });
            chosen.insert(chosen.partition_point(|it| it.ply < worst.ply), worst);
        }
        chosen
    }

    /// How many moves `path` shares with the reviewed line.
    pub fn shared(&self, path: &[Move]) -> usize {
        path.iter().zip(&self.moves).take_while(|(ours, theirs)| ours == theirs).count()
    }

    /// The mistake that `path` ends with, or whose lines it has left the game to follow.
    pub fn mistake_on(&self, path: &[Move]) -> Option<&Mistake> {
        let shared = self.shared(path);
        self.mistakes.iter().rev().filter(|mistake| mistake.ply <= shared).find(|mistake| {
            let rest = &path[mistake.ply..];
            if shared == path.len() {
                ends_after(path, mistake.ply)
            } else {
                mistake.played.line.starts_with(rest) || mistake.better.line.starts_with(rest)
            }
        })
    }
}
