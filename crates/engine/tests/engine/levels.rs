use std::collections::HashSet;

use siege_sow_engine::{Level, Limit, Player, Settings};
use siege_sow_rules::{Game, Ruleset, Side, Variant};

use crate::{GAMES, nodes, play_out, random_game, ruleset};

/// The top levels are cut short, to keep the tests quick.
fn level(number: u8) -> Settings {
    crate::level(number).limit(Limit::Nodes(1_500))
}

fn every_ruleset(variant: Variant) -> Vec<Ruleset> {
    variant.options().iter().fold(vec![Ruleset::new(variant)], |rulesets, &option| {
        rulesets.iter().flat_map(|rules| [false, true].map(|on| rules.with(option, on))).collect()
    })
}

/// The share of the points that `player` takes from 30 openings, each played from both sides.
fn share(rules: &str, player: Settings, opponent: Settings) -> f64 {
    let games = (0..30).flat_map(|seed| Side::BOTH.map(|side| (seed, side)));
    let points = games.map(|(seed, side)| {
        let mut game = random_game(ruleset(rules), 4, seed);
        let mut players = [opponent.seed(100 + seed); 2];
        players[side.index()] = player.seed(seed);
        play_out(&mut game, players);
        game.outcome().unwrap().winner().map_or(0.5, |winner| f64::from(winner == side))
    });
    points.sum::<f64>() / 60.0
}

#[test]
fn levels_are_numbered_from_1_to_8() {
    let numbers: Vec<u8> = (0..=u8::MAX).filter(|&number| Level::new(number).is_some()).collect();
    assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn every_level_plays_legal_moves_to_the_end_under_every_option() {
    let rulesets: Vec<Ruleset> = Variant::ALL.into_iter().flat_map(every_ruleset).collect();
    assert_eq!(rulesets.len(), 16 + 4 + 1);
    for rules in rulesets {
        for number in 1..=8 {
            play_out(&mut Game::new(rules), [level(number), level(9 - number)]);
        }
    }
}

#[test]
fn the_seed_decides_the_game() {
    for rules in GAMES {
        for number in [1, 4, 8] {
            let moves = |seed| {
                let mut game = Game::new(ruleset(rules));
                play_out(&mut game, [level(number).seed(seed); 2]);
                game.moves().map(|mv| mv.to_string()).collect::<String>()
            };
            assert_eq!(moves(0), moves(0));
            assert!((0..6).map(moves).collect::<HashSet<_>>().len() > 1, "{rules} at {number}");
        }
    }
}

/// Ringo's level 1 has opponents of its own, in `novices.rs`.
#[test]
fn level_1_loses_to_a_player_that_looks_one_move_ahead() {
    for rules in ["sowing", "oware"] {
        let share = share(rules, level(1), Settings::default().player(Player::OneMove));
        assert!(share < 0.5, "{rules}: {share}");
    }
}

#[test]
fn each_low_level_beats_the_one_below() {
    for rules in GAMES {
        for number in 2..=5 {
            let share = share(rules, level(number), level(number - 1));
            assert!(share > 0.55, "{rules} at {number}: {share}");
        }
    }
}

#[test]
fn the_networks_beat_material() {
    for rules in GAMES {
        let share = share(rules, nodes(500), nodes(500).player(Player::AlphaBeta));
        assert!(share > 0.7, "{rules}: {share}");
    }
}
