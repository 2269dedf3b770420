//! A game's review: each position is rated in turn, and each move by the chances that it lost.

mod cause;
pub mod exercise;

pub use cause::Cause;
use siege_sow_rules::{Game, Move, Side};

use super::rating::Rating;
use super::tree;

/// A record can hold a game of any length. This many moves of it are reviewed.
const LONGEST: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

    /// By the chances lost, in thousandths, and by the result where the solver has proved it.
    fn of(played: &Rating, better: &Rating) -> Option<Grade> {
        match (better.chance.saturating_sub(played.chance), played.spoils_result_of(better)) {
            (100.., Some(false)) => Some(Grade::Inaccuracy),
            (300.., _) => Some(Grade::Blunder),
            (200.., _) | (_, Some(true)) => Some(Grade::Mistake),
            (100.., _) => Some(Grade::Inaccuracy),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The moves before it.
    pub ply: usize,
    pub grade: Grade,
    pub cause: Cause,
    /// The move, and the line that punishes it.
    pub played: Rating,
    pub better: Rating,
}

#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    /// The line under review, which later changes to the tree leave alone.
    pub moves: Vec<Move>,
    /// One for each position so far.
    pub ratings: Vec<Rating>,
    pub mistakes: Vec<Mistake>,
    /// The latest move seems to lose chances. Before it is marked, the engine's own choice is
    /// rated from the position after it too, in case the engine had only misjudged the earlier one.
    /// A proved rating leaves no such doubt.
    is_in_doubt: bool,
    pub is_stopped: bool,
}

impl Review {
    pub fn new(game: &Game) -> Review {
        let mut game = game.clone();
        // A resignation says nothing of how the position stands.
        game.resume();
        let moves = game.main_line().take(LONGEST).collect();
        let (ratings, mistakes) = (Vec::new(), Vec::new());
        let mut review =
            Review { game, moves, ratings, mistakes, is_in_doubt: false, is_stopped: false };
        review.rate_results();
        review
    }

    pub fn is_of(&self, game: &Game) -> bool {
        game.main_line().take(LONGEST).eq(self.moves.iter().copied())
    }

    /// Ends the review where the game's moves now end, so that it cannot bring deleted ones back.
    pub fn forget_moves_not_in(&mut self, game: &Game) {
        let kept = tree::nodes_along(game, &self.moves).len();
        self.is_in_doubt &= self.ratings.len() <= kept + 1;
        self.moves.truncate(kept);
        self.ratings.truncate(kept + 1);
        self.mistakes.retain(|mistake| mistake.ply < kept);
    }

    pub fn is_complete(&self) -> bool {
        self.ratings.len() > self.moves.len() && !self.is_in_doubt
    }

    /// Rises each time that another position is to be rated.
    pub fn step(&self) -> usize {
        2 * self.ratings.len() - usize::from(self.is_in_doubt)
    }

    pub fn game_at(&self, ply: usize) -> Game {
        let mut game = self.game.clone();
        game.seek(ply);
        game
    }

    /// The position to rate next.
    pub fn position_to_rate(&self) -> Option<Game> {
        if self.is_in_doubt {
            let ply = self.ratings.len() - 2;
            let mut game = self.game_at(ply);
            return game.play(self.ratings[ply].line[0]).ok().map(|()| game);
        }
        (!self.is_complete()).then(|| self.game_at(self.ratings.len()))
    }

    /// Takes the rating of the subject.
    pub fn take(&mut self, rating: Rating) {
        self.note(rating);
        self.rate_results();
    }

    fn rate_results(&mut self) {
        while let Some(rating) = self.position_to_rate().as_ref().and_then(Rating::of_result) {
            self.note(rating);
        }
    }

    fn note(&mut self, rating: Rating) {
        if std::mem::take(&mut self.is_in_doubt) {
            let ply = self.ratings.len() - 2;
            return self.judge(ply, rating.before(self.ratings[ply].line[0]));
        }
        self.ratings.push(rating);
        let [.., before, after] = &self.ratings[..] else { return };
        let ply = self.ratings.len() - 2;
        let mv = self.moves[ply];
        if before.line[0] != mv && Grade::of(&after.before(mv), before).is_some() {
            match before.proved_seeds() {
                Some(_) => self.judge(ply, before.clone()),
                None => self.is_in_doubt = true,
            }
        }
    }

    fn judge(&mut self, ply: usize, better: Rating) {
        let played = self.ratings[ply + 1].before(self.moves[ply]);
        if let Some(grade) = Grade::of(&played, &better) {
            let cause = Cause::of(&self.game_at(ply), &played, &better);
            self.mistakes.push(Mistake { ply, grade, cause, played, better });
        }
    }

    pub fn mistakes_of(&self, side: Side) -> impl Iterator<Item = &Mistake> {
        self.mistakes.iter().filter(move |mistake| mistake.played.side == side)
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
                rest.len() == 1
            } else {
                mistake.played.line.starts_with(rest) || mistake.better.line.starts_with(rest)
            }
        })
    }
}
