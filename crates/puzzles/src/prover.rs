//! Whether a goal can be forced, by which move, and with how much search.

use std::cmp::Ordering;

use siege_sow_rules::{Game, Move};

use crate::search::{DECISIVE, Terms, WHOLE, appeal, search, steps};
use crate::{Aim, Goal};

/// Each legal move, with the game after it.
fn branches(game: &Game) -> impl Iterator<Item = (Move, Game)> {
    game.legal_moves().into_iter().filter_map(|mv| {
        let mut next = game.clone();
        next.play(mv).ok().map(|()| (mv, next))
    })
}

impl Goal {
    fn terms(self) -> Terms {
        Terms { horizon: self.horizon(), counts_captures: matches!(self.aim, Aim::Gain(_)) }
    }

    /// What the solver gets, with the best play on both sides.
    pub(crate) fn value(self, game: &Game) -> i32 {
        search(game, self.terms(), WHOLE).0
    }

    /// Whether the goal can be forced, and the steps taken to tell.
    fn trial(self, game: &Game) -> (bool, u64) {
        let needed = match self.aim {
            Aim::Win => DECISIVE,
            Aim::Hold => 0,
            Aim::Gain(count) => count.into(),
        };
        let (value, cost) = search(game, self.terms(), (needed - 1, needed));
        (value >= needed, cost)
    }

    /// Whether the solver can still meet the goal, whatever the opponent plays.
    pub fn can_be_forced(self, game: &Game) -> bool {
        self.trial(game).0
    }

    /// The solver's move that keeps the goal in reach, if exactly one does.
    pub fn sole_move(self, game: &Game) -> Option<Move> {
        let mut working = branches(game).filter(|(_, next)| self.can_be_forced(next));
        let (mv, _) = working.next()?;
        working.next().is_none().then_some(mv)
    }

    /// The goal of gaining all that can be forced in so many moves, if that is more than fewer
    /// moves give, and short of winning the game.
    pub fn greatest_gain(game: &Game, moves: u8) -> Option<Goal> {
        let goal = |moves| Goal { aim: Aim::Gain(1), moves };
        let sooner = goal(moves.checked_sub(1)?).value(game).max(0);
        let within = |window| search(game, goal(moves).terms(), window).0;
        // The narrow search is quicker, and rules out most positions.
        let is_more = within((sooner, sooner + 1)) > sooner;
        let count = is_more.then(|| within((sooner, WHOLE.1)))?.try_into().ok()?;
        Some(Goal { aim: Aim::Gain(count), moves })
    }

    /// The best moves for the side to move, with the game after each. Among them, those that
    /// fare best in the next exchange of captures come first, since they look the most natural.
    pub(crate) fn best_moves(self, game: &Game) -> impl Iterator<Item = (Move, Game)> {
        let sign = if game.ply().is_multiple_of(2) { 1 } else { -1 };
        let exchange = Terms { horizon: game.ply() + 2, counts_captures: true };
        let mut branches: Vec<_> = branches(game).collect();
        branches.sort_by_cached_key(|(mv, next)| {
            let appeal = appeal(*mv, game.position(), || next.position());
            (-sign * search(next, exchange, WHOLE).0, -appeal)
        });
        let best = self.value(game);
        let is_best = move |next: &Game| search(next, self.terms(), (best - 1, best + 1)).0 == best;
        branches.into_iter().filter(move |(_, next)| is_best(next))
    }

    /// The steps taken to find and prove `solution`, by a solver that tries the
    /// most appealing moves first, and half of those that look just as good.
    pub(crate) fn effort(self, game: &Game, solution: Move) -> u64 {
        let weigh = |(mv, next): (Move, Game)| {
            (mv, appeal(mv, game.position(), || next.position()), self.trial(&next).1)
        };
        let tries: Vec<_> = branches(game).map(weigh).collect();
        let bar = tries.iter().find(|each| each.0 == solution).map_or(0, |each| each.1);
        let halves = tries.iter().map(|&(mv, appeal, cost)| match appeal.cmp(&bar) {
            Ordering::Less => 0,
            Ordering::Equal if mv != solution => cost,
            _ => 2 * cost,
        });
        steps(game.position(), tries.len()) + halves.sum::<u64>() / 2
    }
}
