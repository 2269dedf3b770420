//! The kinds of puzzle that a collection holds, and what makes one worth solving.

use std::cmp::Reverse;
use std::iter::repeat_n;

use siege_sow_engine::{Engine, Score};
use siege_sow_puzzles::{Aim, Goal, Puzzle, gain};
use siege_sow_rules::pits::{SEEDS, SOUTH};
use siege_sow_rules::ringo::{ATTACKER, DEFENDER};
use siege_sow_rules::{Ending, Game, Move, Position, Side, Variant};

use super::games::{Sample, endorsement};

/// With fewer moves to choose from, guessing does too well.
const FEWEST_CHOICES: usize = 4;
const FEWEST_SEEDS: u8 = 3;
/// Wins and defences are looked for only this near a game's end, which saves most of the time.
const LAST_PLIES: usize = 16;
/// A defence that leaves the engine's score below this only puts off the loss.
const TENABLE: i32 = -300;

/// Stands for a gain of any size.
const GAIN: Aim = Aim::Gain(1);

/// A solver and an aim, with how many puzzles in twenty take one move, two, three and four.
type Shares = (Side, Aim, [usize; 4]);

fn shares(variant: Variant) -> &'static [Shares] {
    match variant {
        Variant::Ringo => &[
            (DEFENDER, GAIN, [2, 3, 2, 0]),
            (DEFENDER, Aim::Hold, [0, 1, 1, 0]),
            (DEFENDER, Aim::Win, [0, 1, 1, 0]),
            // Attackers are too slow to hunt a defender down.
            (ATTACKER, GAIN, [2, 0, 0, 0]),
            (ATTACKER, Aim::Win, [1, 2, 3, 1]),
        ],
        Variant::Sowing => &[(SOUTH, GAIN, [4, 6, 4, 1]), (SOUTH, Aim::Win, [1, 2, 1, 1])],
        Variant::Oware => &[(SOUTH, GAIN, [4, 5, 4, 1]), (SOUTH, Aim::Win, [1, 2, 2, 1])],
    }
}

/// A kind for each puzzle that is missing. The longest come first, since they are the rarest.
pub fn wanted(variant: Variant, count: usize, found: &[Puzzle]) -> Vec<Kind> {
    let twenty = (1..=4).flat_map(|moves| {
        shares(variant).iter().flat_map(move |&(solver, aim, shares)| {
            repeat_n(Kind { solver, aim, moves }, shares[usize::from(moves) - 1])
        })
    });
    let mut wanted: Vec<_> = twenty.cycle().take(count).collect();
    found.iter().for_each(|puzzle| Kind::of(puzzle).strike_from(&mut wanted));
    wanted.truncate(count.saturating_sub(found.len()));
    wanted.sort_by_key(|kind| {
        (Reverse(kind.moves), kind.solver.index(), kind.aim == GAIN, kind.aim == Aim::Win)
    });
    wanted
}

#[derive(Clone, Copy, PartialEq)]
pub struct Kind {
    solver: Side,
    aim: Aim,
    moves: u8,
}

impl Kind {
    pub fn of(puzzle: &Puzzle) -> Kind {
        let Goal { aim, moves } = puzzle.goal();
        let aim = if matches!(aim, Aim::Gain(_)) { GAIN } else { aim };
        Kind { solver: puzzle.solver(), aim, moves }
    }

    pub fn strike_from(self, wanted: &mut Vec<Kind>) {
        if let Some(index) = wanted.iter().position(|&kind| kind == self) {
            wanted.remove(index);
        }
    }

    /// The puzzle of this kind in a position, if it has a good one.
    pub fn find(
        self,
        Sample { start, plies_left }: &Sample,
        engine: &mut Engine,
    ) -> Option<Puzzle> {
        let is_too_early = self.aim != GAIN && *plies_left > LAST_PLIES;
        if is_too_early || start.position().side_to_move() != self.solver || !is_open(start) {
            return None;
        }
        let goal = match self.aim {
            GAIN => Goal::greatest_gain(start, self.moves)?,
            aim => Goal { aim, moves: self.moves },
        };
        let puzzle = Puzzle::compose(start, goal)?;
        let mut is_endorsed = |fits: fn(Score) -> bool| {
            puzzle.turns().all(|(game, mv)| endorsement(engine, &game, mv).is_some_and(fits))
        };
        let is_good = match goal.aim {
            Aim::Win => ends_as_told(&puzzle),
            Aim::Hold => {
                is_endorsed(|score| matches!(score, Score::Estimate(TENABLE..) | Score::WinIn(_)))
            }
            Aim::Gain(count) => {
                is_combination(&puzzle, count)
                    && is_endorsed(|score| matches!(score, Score::Estimate(_)))
            }
        };
        is_good.then_some(puzzle)
    }
}

/// There is a real choice, and no store has settled the game already.
pub fn is_open(game: &Game) -> bool {
    let is_settled = matches!(game.position(), Position::Pits(position)
        if Side::BOTH.iter().any(|&side| position.store(side) > SEEDS / 2));
    !is_settled && game.legal_moves().len() >= FEWEST_CHOICES
}

/// The page words a Ringo win as taking the citadel or breaking the siege, so other endings make no
/// puzzle.
fn ends_as_told(puzzle: &Puzzle) -> bool {
    let ending = puzzle.after(usize::MAX).outcome().map(|outcome| outcome.ending());
    match puzzle.variant() {
        Variant::Ringo => matches!(ending, Some(Ending::CitadelTaken | Ending::SiegeBroken)),
        Variant::Sowing | Variant::Oware => true,
    }
}

fn captures(game: &Game, mv: Move) -> u8 {
    game.events(mv).expect("a legal move").gain()
}

/// The gain is clear, ends on a capture, and takes more than grabbing what is there.
fn is_combination(puzzle: &Puzzle, count: u8) -> bool {
    let (start, end, goal) = (puzzle.after(0), puzzle.after(usize::MAX), puzzle.goal());
    let taken: Vec<_> = puzzle.turns().map(|(game, mv)| captures(&game, mv)).collect();
    let on_offer: Vec<_> = start.legal_moves().iter().map(|&mv| captures(&start, mv)).collect();
    let needs_thought = match goal.moves {
        1 => on_offer.iter().filter(|&&seeds| seeds > 0).count() > 1,
        _ => on_offer.iter().filter(|&&seeds| seeds >= taken[0]).count() > 1,
    };
    // No other first move should come within a seed of the solution.
    let is_clear = || match puzzle.variant() {
        Variant::Ringo => true,
        Variant::Sowing | Variant::Oware => {
            count >= FEWEST_SEEDS
                && Goal { aim: Aim::Gain(count - 1), ..goal }.sole_move(&start).is_some()
        }
    };
    needs_thought
        && taken.last() != Some(&0)
        && end.outcome().is_none()
        && gain(&end) == i32::from(count)
        && is_clear()
}
