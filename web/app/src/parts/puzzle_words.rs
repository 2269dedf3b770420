//! A puzzle's goal and its moves in words, for the screen and for worksheets.

use model::scene::Motion;
use siege_sow_puzzles::{Aim, Puzzle};
use siege_sow_rules::ringo::{ATTACKER, Cell};
use siege_sow_rules::{Events, Game, Move, Position, Side, Variant};
use ui::board::pit_name;
use ui::words;

/// The `$role` that messages choose their wording by: the side in Ringo, and otherwise the game.
pub fn role(variant: Variant, side: Side) -> &'static str {
    match variant {
        Variant::Ringo if side == ATTACKER => "attacker",
        Variant::Ringo => "defender",
        Variant::Sowing | Variant::Oware => variant.name(),
    }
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

/// The last move that was not a pass, in words.
pub fn last_move(game: &Game) -> Option<String> {
    let (motion, variant) = (Motion::of_last_move(game, 0)?, game.rules().variant());
    let Motion { before, events, .. } = &motion;
    let mover = before.side_to_move();
    Some(match (events, before) {
        (Events::Ringo(events), _) => {
            let (from, to) = (events.path.first()?.to_string(), *events.path.last()?);
            let (key, cell) = match (events.victim, to) {
                (Some(Cell::CITADEL), _) => ("puzzle-leaps-citadel", to),
                (Some(victim), Cell::CITADEL) => ("puzzle-storms", victim),
                (Some(victim), _) => ("puzzle-captures", victim),
                (None, Cell::CITADEL) => ("puzzle-enters", to),
                (None, _) => ("puzzle-moves", to),
            };
            t!(key, role = role(variant, mover), from = from, cell = cell.to_string())
        }
        (Events::Pits(events), Position::Pits(before)) => {
            let is_split = events.drops.len() < before.seeds(events.from).into();
            let key = match (is_split, events.grand_slam) {
                (true, _) => "puzzle-splits",
                (_, true) => "puzzle-grand-slam",
                _ => "puzzle-sows",
            };
            let (name, pit) = (words::side(variant, mover), pit_name(variant, events.from));
            t!(key, name = name, pit = pit, count = events.gain())
        }
        _ => return None,
    })
}

/// Both sides' moves, with commas between the turns: a move number would look like a pit.
pub fn notation(puzzle: &Puzzle) -> String {
    let name = |mv: &Move| if mv.is_pass() { t!("moves-pass") } else { mv.to_string() };
    let turn = |moves: &[Move]| moves.iter().map(name).collect::<Vec<_>>().join(" ");
    puzzle.line().chunks(2).map(turn).collect::<Vec<_>>().join(", ")
}
