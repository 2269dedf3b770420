//! A puzzle's goal, themes and moves in words, for the screen and for worksheets.

use model::scene::Motion;
use siege_sow_puzzles::{Aim, Puzzle, Theme};
use siege_sow_rules::ringo::Cell;
use siege_sow_rules::{Events, Game};
use ui::words::{self, role};

pub fn theme(theme: Theme) -> String {
    t!("puzzle-theme", theme = theme.name())
}

/// The goal, and what exactly counts.
pub fn goal(puzzle: &Puzzle) -> (String, String) {
    let (role, moves) = (role(puzzle.variant(), puzzle.solver()), puzzle.goal().moves);
    let (key, terms, count) = match (puzzle.goal().aim, role) {
        (Aim::Win, "attacker") => ("puzzle-take-citadel", "puzzle-win-terms", 0),
        (Aim::Win, "defender") => ("puzzle-break-siege", "puzzle-win-terms", 0),
        (Aim::Win, _) => ("puzzle-win-game", "puzzle-win-terms", 0),
        (Aim::Hold, _) => ("puzzle-hold", "puzzle-hold-terms", 0),
        (Aim::Gain(count), "attacker" | "defender") => {
            ("puzzle-gain-pieces", "puzzle-gain-terms", count)
        }
        (Aim::Gain(count), _) => ("puzzle-gain-seeds", "puzzle-gain-terms", count),
    };
    let say = |key| t!(key, role = role, moves = moves, count = count);
    (say(key), say(terms))
}

/// What the last move that was not a pass did, if it did more than the board shows at a glance.
pub fn last_move(game: &Game) -> Option<String> {
    let (motion, variant) = (Motion::of_last_move(game, 0)?, game.rules().variant());
    let mover = motion.before.side_to_move();
    Some(match motion.events {
        Events::Ringo(events) => {
            let mv = events.mv();
            match (mv.victim, mv.enters_citadel()) {
                (Some(Cell::CITADEL), _) => t!("puzzle-leaps-citadel"),
                (Some(_), true) => t!("puzzle-storms"),
                (Some(_), false) => t!("puzzle-captures", role = role(variant, mover)),
                (None, true) => t!("puzzle-enters"),
                (None, false) => return None,
            }
        }
        Events::Pits(events) => {
            let key = match (events.is_split, events.grand_slam) {
                (true, _) => "puzzle-splits",
                (_, true) => "puzzle-grand-slam",
                _ if events.gain() > 0 => "puzzle-sows",
                _ => return None,
            };
            t!(key, name = words::side(variant, mover), count = events.gain())
        }
        Events::Pass => return None,
    })
}

/// Both sides' moves, with commas between the turns: a move number would look like a pit.
pub fn notation(puzzle: &Puzzle) -> String {
    let moves = words::line(&puzzle.after(0), &puzzle.line());
    moves.chunks(2).map(|turn| turn.join(" ")).collect::<Vec<_>>().join(", ")
}
