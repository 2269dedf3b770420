use std::fmt::Display;
use std::hash::Hasher;

use fnv::FnvHasher;
use siege_sow_rules::{Game, Move, Side, Variant};

use crate::{Aim, Goal, gain};

/// The number of grades of difficulty. The easiest is 1.
pub const GRADES: u8 = 4;

/// A position, a goal, and the line that meets it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// From 1 to [`GRADES`].
    pub grade: u8,
    pub(crate) goal: Goal,
    /// The game, with its cursor after the solution's last move.
    pub(crate) solved: Game,
}

impl Puzzle {
    /// Makes a puzzle of a game's starting position. The goal must need all of its moves, and
    /// against some best defence the solver must have exactly one right move at every turn.
    pub fn compose(start: &Game, goal: Goal) -> Option<Puzzle> {
        let sooner = Goal { moves: goal.moves.checked_sub(1)?, ..goal };
        let is_too_long = match goal.aim {
            Aim::Hold => sooner.sole_move(start).is_some(),
            _ => sooner.can_be_forced(start),
        };
        let solved = if is_too_long { None } else { solve(start.clone(), goal) }?;
        Some(Puzzle { grade: 1, goal, solved })
    }

    /// Eight hexadecimal digits that depend on the game, the position and the goal alone.
    pub fn id(&self) -> String {
        id(&self.solved, &self.goal)
    }

    /// Which game it is of.
    pub fn variant(&self) -> Variant {
        self.solved.rules().variant()
    }

    /// What it asks.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Who moves first.
    pub fn solver(&self) -> Side {
        self.solved.start().side_to_move()
    }

    /// The moves of both sides. The last reply is there only if it captures or ends the game.
    pub fn line(&self) -> Vec<Move> {
        self.solved.moves().collect()
    }

    /// The game after so many moves of the line, or after all of them.
    pub fn after(&self, plies: usize) -> Game {
        let mut game = self.solved.clone();
        game.seek(plies);
        game.cut();
        game
    }

    /// The game at each of the solver's turns, with the move to find there.
    pub fn turns(&self) -> impl Iterator<Item = (Game, Move)> {
        self.solved.moves().enumerate().step_by(2).map(|(ply, mv)| (self.after(ply), mv))
    }

    /// Whether exhaustive search confirms that the line's move, and no other, works at each turn.
    pub fn is_proved(&self) -> bool {
        self.turns().all(|(game, mv)| self.goal.sole_move(&game) == Some(mv))
    }

    /// The measure of difficulty: the steps that a plain solver takes, over all the turns.
    pub fn effort(&self) -> u64 {
        self.turns().map(|(game, mv)| self.goal.effort(&game, mv)).sum()
    }
}

pub(crate) fn id(game: &Game, goal: &dyn Display) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(format!("{} {} {goal}", game.rules().variant(), game.start()).as_bytes());
    format!("{:08x}", (hasher.finish() >> 32) ^ (hasher.finish() & 0xffff_ffff))
}

/// Plays the rest of the line, from one of the solver's turns.
fn solve(mut game: Game, goal: Goal) -> Option<Game> {
    if game.legal_moves().len() < 2 {
        return None;
    }
    game.play(goal.sole_move(&game)?).ok()?;
    if goal.aim == Aim::Hold {
        return Some(game);
    }
    let mut replies = goal.best_moves(&game).map(|(_, next)| next);
    if game.ply() + 1 < goal.horizon() {
        return replies.find_map(|next| solve(next, goal));
    }
    let matters = |next: &Game| next.outcome().is_some() || gain(next) != gain(&game);
    Some(replies.next().filter(matters).unwrap_or_else(|| game.clone()))
}
