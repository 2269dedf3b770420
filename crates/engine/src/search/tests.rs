//! The search against a minimax that knows nothing but `Game`.

use fastrand::Rng;
use siege_sow_rules::{Game, Ruleset};

use super::{Method, Plan, Search, Trail};
use crate::games::Searchable;
use crate::score::{self, UNIT, Value};
use crate::table::Table;

fn minimax<R: Searchable>(game: &mut Game, depth: i32, ply: usize) -> Value {
    if let Some(outcome) = game.outcome() {
        return score::finished(R::worth(outcome, game.position().side_to_move()), ply);
    }
    if depth == 0 {
        return R::material(&game.position().try_into().ok().unwrap()) * UNIT;
    }
    move_values::<R>(game, depth, ply)[0]
}

/// Best first.
fn move_values<R: Searchable>(game: &mut Game, depth: i32, ply: usize) -> Vec<Value> {
    let mut values = Vec::new();
    for mv in game.legal_moves() {
        game.play(mv).unwrap();
        values.push(-minimax::<R>(game, depth - 1, ply + 1));
        game.back();
    }
    values.sort_by_key(|&value| -value);
    values
}

/// Compares the three best values at every position of a few random games.
fn compare<R: Searchable>(rules: R, ruleset: Ruleset, depth: i32) {
    let mut rng = Rng::with_seed(1);
    let mut table = Table::new();
    for _ in 0..3 {
        let mut game = Game::new(ruleset);
        while let Some(mv) = rng.choice(game.legal_moves()) {
            table.reset(1 << 12);
            let plan = Plan { depth, lines: 3, ..Plan::OPEN };
            let mut search = Search::new(rules, Method::MINIMAX, &Trail::of(&game).unwrap(), plan);
            assert!(search.advance(&mut table, u64::MAX));
            let found: Vec<Value> = search.variations().iter().map(|line| line.value).collect();
            let mut expected = move_values::<R>(&mut game.clone(), depth, 0);
            expected.truncate(3);
            assert_eq!(found, expected, "{ruleset} at {}", game.position());
            game.play(mv).unwrap();
        }
    }
}

#[test]
fn without_pruning_the_search_equals_minimax() {
    for name in ["oware", "sowing", "sowing,must-split,play-out", "ringo", "ringo,must-capture"] {
        let ruleset = name.parse().unwrap();
        match ruleset {
            Ruleset::Ringo(rules) => compare(rules, ruleset, 3),
            Ruleset::Sowing(rules) => compare(rules, ruleset, 5),
            Ruleset::Oware(rules) => compare(rules, ruleset, 5),
        }
    }
}
