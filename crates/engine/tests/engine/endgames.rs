//! The levels that play Ringo's tables.

use std::time::Duration;

use siege_sow_engine::endgame::{Scope, Tables, Value};
use siege_sow_engine::{Engine, Limit, Score};
use siege_sow_rules::Ringo;
use siege_sow_rules::ringo::ATTACKER;

use crate::{best_line, game_at, level, play_out};

/// The attacker's longest win with four pieces.
const LONG_WIN: &str = ".D....../A......./......../..A..A../......../........-0-D";
const DRAW: &str = "......../......../A...A.../......../......../D.......-0-A";

fn value(position: &str) -> Value {
    let (position, mut tables) = (position.parse().unwrap(), Tables::new(Ringo::default()));
    tables.advance(&Scope::of(&position).unwrap(), usize::MAX);
    tables.value(&position).unwrap()
}

#[test]
fn levels_7_and_8_win_an_endgame_by_the_shortest_way() {
    assert_eq!(value(LONG_WIN), Value::LossIn(42));
    let mut game = game_at("ringo", LONG_WIN);
    assert_eq!(best_line(&game, level(7)).score, Score::LossIn(42));
    assert!(matches!(best_line(&game, level(6)).score, Score::Estimate(_)));

    play_out(&mut game, [level(8), level(7)]);
    assert_eq!((game.outcome().unwrap().winner(), game.ply()), (Some(ATTACKER), 42));
}

#[test]
fn a_drawn_endgame_is_held_and_soon_over() {
    assert_eq!(value(DRAW), Value::Draw);
    let mut game = game_at("ringo", DRAW);
    assert!(best_line(&game, level(8)).is_proved_draw);
    play_out(&mut game, [level(8); 2]);
    assert_eq!(game.outcome().unwrap().winner(), None);
    assert!(game.ply() < 50, "{} plies", game.ply());
}

#[test]
fn the_tables_grow_in_slices_and_there_is_a_move_meanwhile() {
    let (game, mut engine) = (game_at("ringo", LONG_WIN), Engine::new());
    let hurried = engine.search(&game, level(8).limit(Limit::Time(Duration::ZERO)));
    assert!(game.legal_moves().contains(&hurried.best_move().unwrap()));

    engine.start(&game, level(8));
    assert!(!engine.advance(1_000));
    while !engine.advance(1_000) {}
    assert_eq!(engine.report(), Engine::new().search(&game, level(8)));
}

#[test]
fn tables_of_other_options_are_not_used() {
    let position = "......../......../......../......../..A...../D.D.A...-0-A";
    let mut engine = Engine::new();
    let reports = ["ringo", "ringo,safe-pair"].map(|rules| {
        let game = game_at(rules, position);
        let report = engine.search(&game, level(7).lines(9));
        assert_eq!(report, Engine::new().search(&game, level(7).lines(9)));
        report
    });
    assert_ne!(reports[0], reports[1]);
}
