//! A puzzle's goal and course, in words.

use model::scene::Scene;
use siege_sow_puzzles::{Aim, Fate, Puzzle, gain};
use siege_sow_rules::{Events, Game, Spot, Variant};
use ui::words::{self, role};

use super::attempt::{Attempt, Hint, Stage};
pub use crate::parts::puzzle_words::{goal, last_move, notation};

pub fn headline(attempt: &Attempt) -> String {
    let puzzle = &attempt.puzzle;
    match attempt.stage {
        Stage::Solving if attempt.ply() == 0 => {
            t!("puzzle-you-play", role = role(puzzle.variant(), puzzle.solver()))
        }
        Stage::Solving => {
            t!("puzzle-right", moves = puzzle.goal().turns() - attempt.ply().div_ceil(2))
        }
        Stage::Solved => t!("puzzle-solved"),
        Stage::Refuted(_) => t!("puzzle-wrong"),
        Stage::Revealed => t!("puzzle-revealed"),
    }
}

/// The sentences under the headline.
pub fn details(attempt: &Attempt, scene: &Scene) -> Vec<String> {
    if let Some(advice) = advice(attempt, scene) {
        return vec![advice];
    }
    let (game, variant) = (attempt.practice.game(), scene.variant);
    let conclusion = match attempt.stage {
        Stage::Solving if attempt.ply() == 0 => Some(t!("puzzle-begin", game = variant.name())),
        Stage::Solving => {
            let is_counted = matches!(attempt.puzzle.goal().aim, Aim::Gain(_)) && gain(game) != 0;
            is_counted.then(|| t!("puzzle-so-far", count = gain(game)))
        }
        _ if attempt.practice.due().is_some() => None,
        Stage::Solved => Some(achievement(&attempt.puzzle, game)),
        Stage::Refuted(fate) => Some(failure(variant, fate)),
        Stage::Revealed => Some(t!("puzzle-line", line = notation(&attempt.puzzle))),
    };
    let mover = || words::side(variant, game.position().side_to_move().other());
    let pass = (scene.last == Some(Events::Pass)).then(|| t!("status-passed", name = mover()));
    [last_move(game), pass, conclusion].into_iter().flatten().collect()
}

/// What helps with the move that is being made.
fn advice(attempt: &Attempt, scene: &Scene) -> Option<String> {
    if let Some(notice) = attempt.practice.board.notice {
        return Some(words::notice(notice));
    }
    Some(match (attempt.hint, words::choice_prompt(scene)) {
        (Some(Hint::Move(_)), _) => return words::hint(scene),
        (_, Some(prompt)) => prompt,
        (Some(Hint::Origin(Spot::Cell(_))), _) => t!("puzzle-hint-piece"),
        (Some(Hint::Origin(Spot::Pit(_))), _) => t!("puzzle-hint-pit"),
        (None, None) => return None,
    })
}

fn achievement(puzzle: &Puzzle, game: &Game) -> String {
    let role = role(puzzle.variant(), puzzle.solver());
    match (puzzle.goal().aim, puzzle.variant()) {
        (Aim::Win, _) => t!("puzzle-won", role = role),
        (Aim::Hold, _) => t!("puzzle-held"),
        (Aim::Gain(_), Variant::Ringo) => t!("puzzle-gained-pieces", count = gain(game)),
        (Aim::Gain(_), Variant::Sowing | Variant::Oware) => {
            t!("puzzle-gained-seeds", count = gain(game))
        }
    }
}

fn failure(variant: Variant, fate: Fate) -> String {
    let (key, count) = match (fate, variant) {
        (Fate::Lost, _) => ("puzzle-lost", 0),
        (Fate::Drawn, _) => ("puzzle-drawn", 0),
        (Fate::TooSlow(moves), _) => return t!("puzzle-too-slow", moves = moves),
        (Fate::Short(0), _) => ("puzzle-no-gain", 0),
        (Fate::Short(count @ 1..), Variant::Ringo) => ("puzzle-only-pieces", count),
        (Fate::Short(count @ 1..), Variant::Sowing | Variant::Oware) => {
            ("puzzle-only-seeds", count)
        }
        (Fate::Short(count), Variant::Ringo) => ("puzzle-costs-pieces", -count),
        (Fate::Short(count), Variant::Sowing | Variant::Oware) => ("puzzle-costs-seeds", -count),
    };
    t!(key, count = count)
}
