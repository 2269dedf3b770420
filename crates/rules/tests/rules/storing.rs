//! Positions, moves and rulesets in hash sets and through serde.

use std::collections::HashSet;
use std::fmt::Debug;

use fastrand::Rng;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use siege_sow_rules::{Move, Side, pits};

use crate::common::{played, random_start, rulesets};

fn assert_round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    assert_eq!(serde_json::from_value::<T>(json!(value)).unwrap(), value);
}

#[test]
fn what_is_serialised_reads_back() {
    let mut rng = Rng::with_seed(1);
    for rules in rulesets() {
        let game = random_start(rules, &mut rng);
        assert_round_trip((rules, game.position(), game.legal_moves(), Side::BOTH));
    }
}

#[test]
fn the_serialised_form_is_the_notation_and_is_checked() {
    let game = played("sowing,play-out", "4 A");
    assert_eq!(
        json!((game.rules(), game.start(), game.moves().next_back(), Side::Second)),
        json!(["sowing,play-out", {"pits": "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"}, {"sowing": "A"}, "second"])
    );
    let short = serde_json::from_value::<pits::Position>(json!("4-4-4-4-4-4-4-4-4-4-4-3-0-0-S"));
    assert_eq!(short.unwrap_err().to_string(), "the seeds add up to 47, not 48");
}

#[test]
fn moves_of_the_same_name_in_two_games_are_different_keys() {
    let named_a =
        ["sowing", "oware", "oware"].map(|rules| played(rules, "").rules().parse_move("A"));
    assert_eq!(named_a.into_iter().flatten().collect::<HashSet<Move>>().len(), 2);
}
