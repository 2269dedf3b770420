//! Oware's openings and its proved draws.

use std::collections::BTreeSet;

use siege_sow_engine::{Engine, Limit, Score};
use siege_sow_rules::{Game, Side};

use crate::{best_line, game_at, level, nodes, play_out, random_game, ruleset};

#[test]
fn level_8_varies_its_first_move_among_those_near_the_best() {
    let cut_short = level(8).and_limit(Limit::Nodes(100_000));
    let game = Game::new(ruleset("oware"));
    let first = |seed| best_line(&game, cut_short.seed(seed)).moves[0].to_string();
    let played: BTreeSet<String> = (0..24).map(first).collect();
    assert!(played.len() >= 3 && played.contains("F") && !played.contains("A"), "{played:?}");
}

#[test]
fn level_8_takes_no_liberty_in_a_game_that_starts_elsewhere() {
    let cut_short = level(8).and_limit(Limit::Nodes(100_000));
    let game = game_at("oware", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N");
    for seed in 0..12 {
        assert_eq!(best_line(&game, cut_short.seed(seed)).moves[0].to_string(), "f");
    }
}

#[test]
fn a_draw_that_cannot_be_avoided_is_reported_as_proved() {
    let game = game_at("oware", "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S");
    let line = best_line(&game, nodes(10_000));
    assert_eq!((line.score, line.is_proved_draw), (Score::Estimate(0), true));
}

/// Whether `side` can avoid defeat, by brute force. `None` if that takes more than `nodes`.
fn holds(game: &mut Game, side: Side, nodes: &mut u32) -> Option<bool> {
    if let Some(outcome) = game.outcome() {
        return Some(outcome.winner() != Some(side.other()));
    }
    *nodes = nodes.checked_sub(1)?;
    let is_own_turn = game.position().side_to_move() == side;
    for mv in game.legal_moves() {
        game.play(mv).unwrap();
        let result = holds(game, side, nodes);
        game.back();
        if result? == is_own_turn {
            return result;
        }
    }
    Some(!is_own_turn)
}

#[test]
fn a_proved_draw_is_a_draw_by_brute_force_and_an_even_estimate_is_not_called_one() {
    let (mut engine, mut confirmed, mut unproved) = (Engine::new(), 0, 0);
    for seed in 0..40 {
        let mut game = random_game(ruleset("oware"), 4, seed);
        play_out(&mut game, [nodes(300); 2]);
        while game.back().is_some() {
            for line in engine.search(&game, nodes(500).lines(6)).lines {
                unproved += usize::from(line.score == Score::Estimate(0) && !line.is_proved_draw);
                if line.is_proved_draw {
                    let mut after = game.clone();
                    after.play(line.moves[0]).unwrap();
                    let verdicts = Side::BOTH.map(|side| holds(&mut after, side, &mut 1_000));
                    assert!(!verdicts.contains(&Some(false)), "{}", game.position());
                    confirmed += usize::from(verdicts == [Some(true); 2]);
                }
            }
        }
    }
    assert!(confirmed >= 10 && unproved > 0, "{confirmed} confirmed, {unproved} unproved");
}
