//! Positions written by their pieces, and questions about them.

use siege_sow_rules::ringo::Cell;
use siege_sow_rules::{Ending, Events, Game, Refusal, Rules, Ruleset, Side};

use crate::common::{joined, result};

/// Each `o` among the attackers is one in the citadel.
pub fn ringo(rules: &str, attackers: &str, defenders: &str, turn: Side) -> Game {
    let (mut rings, mut citadel) = ([['.'; 8]; 6], 0);
    for (piece, names) in [('A', attackers), ('D', defenders)] {
        for cell in names.split_whitespace().map(|name| name.parse::<Cell>().unwrap()) {
            match cell.sector() {
                Some(sector) => rings[6 - usize::from(cell.ring())][usize::from(sector)] = piece,
                None => citadel += 1,
            }
        }
    }
    let board = rings.map(String::from_iter).join("/");
    at(rules, &format!("{board}-{citadel}-{}", ["A", "D"][turn.index()]))
}

pub fn attacking(attackers: &str, defenders: &str) -> Game {
    ringo("ringo", attackers, defenders, Side::First)
}

pub fn defending(attackers: &str, defenders: &str) -> Game {
    ringo("ringo", attackers, defenders, Side::Second)
}

/// Spaces may stand for dashes, to set the rows apart.
pub fn at(rules: &str, position: &str) -> Game {
    Game::from_position(rules.parse().unwrap(), &position.replace(' ', "-")).unwrap()
}

#[track_caller]
pub fn assert_pits(game: &Game, position: &str) {
    assert_eq!(game.position().to_string(), position.replace(' ', "-"));
}

/// The legal moves that start with some text, sorted.
pub fn moves(game: &Game, start: &str) -> String {
    let mut moves: Vec<_> = game.legal_moves().iter().map(ToString::to_string).collect();
    moves.retain(|mv| mv.starts_with(start));
    moves.sort();
    joined(moves)
}

pub fn events(game: &Game, mv: &str) -> Result<Events, Refusal> {
    game.events(game.rules().parse_move(mv).unwrap())
}

#[track_caller]
pub fn assert_refused(game: &Game, mv: &str, refusal: Refusal) {
    assert_eq!(events(game, mv), Err(refusal), "{mv}");
    assert!(!moves(game, "").split(' ').any(|legal| legal == mv), "{mv} is generated");
}

/// A Ringo move is refused alike when it is written and when its two ends are clicked.
#[track_caller]
pub fn assert_click_refused(game: &Game, mv: &str, refusal: Refusal) {
    assert_refused(game, mv, refusal);
    let Ruleset::Ringo(rules) = game.rules() else { panic!("not Ringo") };
    let (position, typed) = (game.position().try_into().unwrap(), mv.parse().unwrap());
    assert_eq!(rules.check(&position, typed), Err(refusal), "{mv}");
    assert_eq!(rules.moves_between(&position, typed.from, typed.to), Err(refusal), "{mv} clicked");
}

#[track_caller]
pub fn assert_ended(game: &Game, ending: Ending, expected: &str) {
    assert_eq!((game.outcome().map(|o| o.ending()), &*result(game)), (Some(ending), expected));
    assert_eq!(game.legal_moves(), []);
}
