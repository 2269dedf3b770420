//! Moves and positions in words, for a screen reader.

use model::scene::Scene;
use siege_sow_rules::pits::Pit;
use siege_sow_rules::ringo::{Cell, Move};
use siege_sow_rules::{Capture, Events, Position, Side, Variant};

use super::pit_name;
use crate::words;

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

fn cell(cell: Cell) -> String {
    if cell == Cell::CITADEL { t!("speech-citadel") } else { cell.to_string() }
}

pub fn last_move(scene: &Scene) -> String {
    let pit = |pit| pit_name(scene.variant, pit);
    // After a forced pass, `last` is the pass. The move worth telling is the one being animated.
    let events = scene.motion.as_ref().map(|motion| &motion.events).or(scene.last.as_ref());
    let (told, captured) = match events {
        Some(Events::Ringo(events)) => {
            let Move { from, victim, to } = events.mv();
            let side = words::side(scene.variant, scene.position.side_to_move().other());
            let captured = victim.map(|victim| t!("speech-took-piece", cell = cell(victim)));
            (t!("speech-moved", side = side, from = cell(from), to = cell(to)), captured)
        }
        Some(Events::Pits(events)) => {
            let (side, seeds) =
                (words::side(scene.variant, events.from.owner()), events.drops.len());
            let (from, to, gain) = (pit(events.from), pit(events.landing()), events.gain());
            let pits = list(events.captures.iter().map(|&(captured, _)| pit(captured)));
            let captured = (gain > 0).then(|| t!("speech-took-seeds", seeds = gain, pits = pits));
            (t!("speech-sowed", side = side, seeds = seeds, from = from, to = to), captured)
        }
        Some(Events::Pass) | None => return String::new(),
    };
    captured.map_or(told.clone(), |captured| format!("{told} {captured}"))
}

/// The names of what the board points at, since sentences say only that it is marked.
pub fn marks(scene: &Scene) -> String {
    let threatened = scene.threat.as_ref().and_then(Events::capture).map(Capture::spot);
    let spots = scene.spotlit.iter().copied().chain(threatened);
    let hint = scene.hint.map(|mv| mv.to_string());
    match list(hint.into_iter().chain(spots.map(|spot| spot.name(scene.variant)))) {
        places if places.is_empty() => places,
        places => t!("speech-marked", places = places),
    }
}

pub fn position(variant: Variant, position: Position) -> String {
    let of = |side: Side| match position {
        Position::Ringo(position) => {
            let count = |at| if at == Cell::CITADEL { position.in_citadel().into() } else { 1 };
            let held = Cell::all().filter(|&at| position.occupant(at) == Some(side));
            let cells = list(held.flat_map(|at| std::iter::repeat_n(cell(at), count(at))));
            t!("speech-pieces", side = words::side(variant, side), cells = cells)
        }
        Position::Pits(position) => {
            let pits = list(Pit::row(side).map(|pit| position.seeds(pit).to_string()));
            t!(
                "speech-row",
                side = words::side(variant, side),
                pits = pits,
                store = position.store(side)
            )
        }
    };
    Side::BOTH.map(of).join(" ")
}

#[cfg(test)]
#[test]
fn moves_captures_and_positions_are_told() {
    let told = |rules: &str, start: &str, mv: &str| {
        let mut game = siege_sow_rules::Game::from_position(rules.parse().unwrap(), start).unwrap();
        game.play_text(mv).unwrap();
        [last_move(&Scene::still(&game)), position(game.rules().variant(), game.position())]
    };
    assert_eq!(
        told("ringo", "......../.....D../......../......../..A...../..D.....-1-A", "c2xc1-o"),
        [
            "Attacker moves: c2 to citadel. Piece captured: c1.",
            "Attacker: citadel, citadel. Defender: f5."
        ]
    );
    assert_eq!(
        told("oware", "0-0-0-0-3-1-1-4-0-0-0-0-23-16-S", "F"),
        [
            "South sows 1 seed from F, ending in a. Captures 2 seeds from a.",
            "South: 0, 0, 0, 0, 3, 0. Store: 25. North: 0, 4, 0, 0, 0, 0. Store: 16."
        ]
    );
}
