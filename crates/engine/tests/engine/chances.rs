use siege_sow_engine::Score;
use siege_sow_rules::Game;

use crate::{GAMES, game_at, ruleset};

#[test]
fn chances_rise_with_the_estimate_and_the_two_sides_add_up() {
    for game in GAMES.map(|rules| Game::new(ruleset(rules))) {
        let chance = |estimate| Score::Estimate(estimate).chance(&game);
        let rising = [-2000, -300, -20, 0, 20, 300, 2000].map(chance);
        assert!(rising.is_sorted_by(|less, more| less < more), "{rising:?}");
        assert_eq!(chance(0), 0.5);
        assert!((chance(300) + chance(-300) - 1.0).abs() < 1e-6);
    }
}

#[test]
fn a_lead_in_seeds_is_worth_more_when_fewer_are_left() {
    let chance = |position| Score::Estimate(200).chance(&game_at("sowing", position));
    assert!(
        chance("1-0-1-0-1-0-1-0-1-0-1-0-21-21-S") > chance("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S") + 0.1
    );
}

#[test]
fn stores_that_settle_the_sowing_game_overrule_the_estimate() {
    let chance =
        |position, estimate| Score::Estimate(estimate).chance(&game_at("sowing", position));
    assert_eq!(chance("2-2-2-2-2-2-2-2-2-2-2-1-25-0-S", 200), 1.0);
    assert_eq!(chance("2-2-2-2-2-2-2-2-2-2-2-1-25-0-N", -200), 0.0);
    assert_eq!(chance("2-2-2-2-2-2-2-2-2-2-2-2-24-0-S", -200), 0.5);
}
