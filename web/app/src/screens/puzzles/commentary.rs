//! A puzzle's goal and course, in words.

use model::scene::Scene;
use siege_sow_engine::analysis::Outlook;
use siege_sow_puzzles::{Aim, Endgame, Fate, Puzzle, Theme, gain};
use siege_sow_rules::{Events, Game, Spot, Variant};
use ui::words::{self, role};

use super::attempt::{Attempt, Hint, Stage};
use crate::parts::puzzle_words::{self, last_move, notation};
use crate::services::puzzles::problem::Problem;

/// The goal, and what exactly counts.
pub fn goal(problem: &Problem) -> (String, String) {
    match problem {
        Problem::Puzzle(puzzle) => puzzle_words::goal(puzzle),
        Problem::Ending(_) => (t!("puzzle-ending"), t!("puzzle-ending-terms")),
    }
}

pub fn themes(problem: &Problem) -> Option<String> {
    let Problem::Puzzle(puzzle) = problem else { return None };
    let names = Vec::from_iter(puzzle.themes().into_iter().map(puzzle_words::theme));
    (!names.is_empty()).then(|| names.join(" · "))
}

pub fn headline(attempt: &Attempt) -> String {
    let (variant, solver) = (attempt.problem.variant(), attempt.problem.solver());
    match (attempt.stage, &attempt.problem) {
        (Stage::Solving, _) if attempt.ply() == 0 => {
            t!("puzzle-you-play", role = role(variant, solver))
        }
        (Stage::Solving, Problem::Puzzle(puzzle)) => {
            t!("puzzle-right", moves = puzzle.goal().turns() - attempt.ply().div_ceil(2))
        }
        (Stage::Solving, Problem::Ending(_)) if !attempt.can_move() => {
            t!("status-thinking", name = words::side(variant, solver.other()))
        }
        (Stage::Solving, Problem::Ending(_)) => {
            t!(if attempt.playout.is_proved_won { "puzzle-still-won" } else { "status-your-move" })
        }
        (Stage::Solved, _) => t!("puzzle-solved"),
        (Stage::Refuted(_), Problem::Puzzle(_)) => t!("puzzle-wrong"),
        (Stage::Refuted(_), Problem::Ending(_)) => t!("puzzle-win-gone"),
        (Stage::Revealed, _) => t!("puzzle-revealed"),
    }
}

/// The sentences under the headline. `theme` is the one that is being practised.
pub fn details(attempt: &Attempt, scene: &Scene, theme: Option<Theme>) -> Vec<String> {
    if let Some(advice) = advice(attempt, scene) {
        return vec![advice];
    }
    let (game, variant) = (attempt.practice.game(), scene.variant);
    if attempt.stage == Stage::Solving && attempt.ply() == 0 {
        let tip = theme.map(|theme| t!("puzzle-theme-tip", theme = theme.name()));
        let start = tip.unwrap_or_else(|| t!("puzzle-begin", game = variant.name()));
        let rules = (variant == Variant::Ringo).then(|| t!("puzzle-traditional"));
        return [Some(start), rules].into_iter().flatten().collect();
    }
    let conclusion = match &attempt.problem {
        Problem::Puzzle(puzzle) => puzzle_standing(attempt, puzzle),
        Problem::Ending(_) => ending_standing(attempt),
    };
    let mover = || words::side(variant, game.position().side_to_move().other());
    let pass = (scene.last == Some(Events::Pass)).then(|| t!("status-passed", name = mover()));
    [last_move(game), pass, conclusion].into_iter().flatten().collect()
}

fn puzzle_standing(attempt: &Attempt, puzzle: &Puzzle) -> Option<String> {
    let game = attempt.practice.game();
    match attempt.stage {
        Stage::Solving => {
            let is_counted = matches!(puzzle.goal().aim, Aim::Gain(_)) && gain(game) != 0;
            is_counted.then(|| t!("puzzle-so-far", count = gain(game)))
        }
        _ if attempt.practice.due().is_some() => None,
        Stage::Solved => Some(achievement(puzzle, game)),
        Stage::Refuted(fate) => Some(failure(puzzle.variant(), fate)),
        Stage::Revealed => Some(t!("puzzle-line", line = notation(puzzle))),
    }
}

fn ending_standing(attempt: &Attempt) -> Option<String> {
    let (session, game) = (attempt.practice.board.session(), attempt.practice.game());
    match (attempt.stage, game.outcome()) {
        (Stage::Refuted(Fate::Drawn), Some(_)) => Some(t!("puzzle-drawn")),
        (Stage::Refuted(Fate::Drawn), None) => Some(t!("puzzle-now-drawn")),
        (Stage::Refuted(_), _) => Some(t!("puzzle-lost")),
        (_, Some(outcome)) => Some(words::ending(session, outcome)),
        _ if Endgame::is_won(game) => Some(t!("ending-majority")),
        _ => match attempt.rating().filter(|_| attempt.can_move())?.outlook {
            Outlook::WinIn(plies) => Some(t!("puzzle-can-win-in", moves = plies.div_ceil(2))),
            _ => None,
        },
    }
}

/// What helps with the move that is being made.
fn advice(attempt: &Attempt, scene: &Scene) -> Option<String> {
    if let Some(notice) = attempt.practice.board.notice {
        return Some(words::notice(notice));
    }
    Some(match (attempt.hint(), words::choice_prompt(scene)) {
        (Some(Hint::Move(_)), _) => return words::hint(scene),
        (_, Some(prompt)) => prompt,
        (Some(Hint::Origin(Spot::Cell(_))), _) => t!("puzzle-hint-piece"),
        (Some(Hint::Origin(Spot::Pit(_))), _) => t!("puzzle-hint-pit"),
        (None, None) if attempt.wants_hint() => t!("status-finding-hint"),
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
