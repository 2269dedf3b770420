//! Alpha-beta to a fixed horizon. It has no table, estimate or reduction, so its values are exact.

use siege_sow_rules::{Ending, Game, Move, Outcome, Position, Rules, Ruleset, Side};

use crate::goal::lead;

/// The value of a won game, less one for each move that it takes.
const WON: i32 = 1000;
/// Every won game is worth more than this, and every gain less.
pub const DECISIVE: i32 = 500;

/// The alpha-beta bounds. For a value outside them, the search only tells on which side it lies.
pub type Window = (i32, i32);
pub const WHOLE: Window = (-WON, WON);

/// What a line is worth to the solver when nobody has won.
#[derive(Clone, Copy)]
pub struct Terms {
    /// The number of moves from the puzzle's start at which lines end.
    pub horizon: usize,
    /// The worth is the solver's gain. Otherwise it is 0.
    pub counts_captures: bool,
}

/// The position's value to the solver, and the [`steps`] taken to find it.
pub fn search(game: &Game, terms: Terms, window: Window) -> (i32, u64) {
    match game.rules() {
        Ruleset::Ringo(rules) => Search::run(rules, game, terms, window),
        Ruleset::Sowing(rules) => Search::run(rules, game, terms, window),
        Ruleset::Oware(rules) => Search::run(rules, game, terms, window),
    }
}

/// How much a move catches the eye: by what it captures, and in Ringo by nearing the citadel.
#[inline]
pub fn appeal(mv: Move, before: Position, after: impl FnOnce() -> Position) -> i32 {
    match mv {
        Move::Ringo(mv) => {
            let prizes = i32::from(mv.victim.is_some()) + i32::from(mv.enters_citadel());
            2 * prizes + i32::from(mv.to.ring() < mv.from.ring())
        }
        Move::Sowing(_) | Move::Oware(_) => {
            lead(after(), before.side_to_move()) - lead(before, before.side_to_move())
        }
    }
}

/// The work of looking at every move of a position: a step for each Ringo move, or each seed sown.
#[inline]
pub fn steps(position: Position, moves: usize) -> u64 {
    match position {
        Position::Ringo(_) => moves as u64,
        Position::Pits(position) => position.in_row(position.side_to_move()).into(),
    }
}

struct Search<R: Rules> {
    rules: R,
    terms: Terms,
    solver: Side,
    first_lead: i32,
    /// The positions before the one that is being examined.
    path: Vec<R::Position>,
    /// The moves of each position on the path, with their appeal.
    moves: Vec<(i32, R::Move)>,
    steps: u64,
}

impl<R: Rules> Search<R> {
    fn run(rules: R, game: &Game, terms: Terms, window: Window) -> (i32, u64) {
        let mut path: Vec<_> = game.positions().filter_map(|each| each.try_into().ok()).collect();
        let position = path.pop().expect("a game has a position of its own rules");
        let solver = game.start().side_to_move();
        let first_lead = lead(game.start(), solver);
        let mut search =
            Search { rules, terms, solver, first_lead, path, moves: Vec::new(), steps: 0 };
        (search.value(position, window), search.steps)
    }

    /// No puzzle is long enough to meet the limit on quiet moves.
    fn outcome(&self, position: &R::Position) -> Option<Outcome> {
        self.rules.outcome(position).or_else(|| {
            let earlier = self.path.iter().filter(|&earlier| earlier == position).count();
            (earlier + 1 >= R::REPETITIONS.into()).then(|| R::stopped(position, Ending::Repetition))
        })
    }

    /// The value of a position at which the line ends.
    fn final_value(&self, position: R::Position) -> Option<i32> {
        let (outcome, ply) = (self.outcome(&position), self.path.len());
        match outcome.and_then(Outcome::winner) {
            Some(winner) if winner == self.solver => Some(WON - ply as i32),
            Some(_) => Some(ply as i32 - WON),
            None if outcome.is_none() && ply < self.terms.horizon => None,
            None if self.terms.counts_captures => {
                Some(lead(position.into(), self.solver) - self.first_lead)
            }
            None => Some(0),
        }
    }

    /// Stacks a position's moves, the most appealing first.
    fn list_moves(&mut self, position: R::Position) {
        let (rules, before, first) = (self.rules, position.into(), self.moves.len());
        // Ordering the last ply gains nothing when only wins count, since nearly any reply cuts the
        // search off.
        let is_ordered = self.terms.counts_captures || self.path.len() + 1 < self.terms.horizon;
        for &mv in rules.moves(&position).iter() {
            let after = || rules.play_unchecked(&position, mv).into();
            let appeal = if is_ordered { appeal(mv.into(), before, after) } else { 0 };
            let better = self.moves[first..].iter().rposition(|&(other, _)| other >= appeal);
            self.moves.insert(first + better.map_or(0, |index| index + 1), (appeal, mv));
        }
        self.steps += steps(before, self.moves.len() - first);
    }

    fn value(&mut self, position: R::Position, (mut low, mut high): Window) -> i32 {
        if let Some(value) = self.final_value(position) {
            return value;
        }
        let (rules, is_solvers) = (self.rules, R::side_to_move(&position) == self.solver);
        let first = self.moves.len();
        self.list_moves(position);
        self.path.push(position);
        for index in first..self.moves.len() {
            let next = rules.play_unchecked(&position, self.moves[index].1);
            let value = self.value(next, (low, high));
            if is_solvers {
                low = low.max(value);
            } else {
                high = high.min(value);
            }
            if low >= high {
                break;
            }
        }
        self.path.pop();
        self.moves.truncate(first);
        if is_solvers { low } else { high }
    }
}
