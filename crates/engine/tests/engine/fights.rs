//! The computer does not drag out a game of Ringo.

use fastrand::Rng;
use siege_sow_engine::Engine;
use siege_sow_rules::ringo::ATTACKER;
use siege_sow_rules::{Game, Move};

use crate::{best_line, game_at, level, nodes, play_out, random_game, ruleset};

const BALANCED: &str = "ringo,must-capture";

fn stays_on_its_ring(mv: &Move) -> bool {
    let text = mv.to_string();
    !text.contains('x') && text.get(1..2) == text.get(4..5)
}

/// A random move along a ring, or any other if there is none.
fn waiting_move(game: &Game, rng: &mut Rng) -> Move {
    let quiet: Vec<Move> = game.legal_moves().into_iter().filter(stays_on_its_ring).collect();
    rng.choice(quiet).or_else(|| rng.choice(game.legal_moves())).unwrap()
}

#[test]
fn a_level_against_itself_plays_short_games_and_few_draws() {
    for (number, games) in [(1, 40), (2, 40), (3, 40), (4, 40), (5, 30)] {
        let (mut plies, mut draws) = (0, 0);
        for seed in 0..games {
            let mut game = random_game(ruleset(BALANCED), 4, seed as u64);
            play_out(&mut game, [level(number).seed(seed as u64); 2]);
            plies += game.ply();
            draws += usize::from(game.outcome().unwrap().winner().is_none());
        }
        assert!(plies < 120 * games, "level {number}: {} plies a game", plies / games);
        assert!(5 * draws < games, "level {number}: {draws} draws in {games}");
    }
}

#[test]
fn from_level_3_the_attacker_beats_a_defender_who_only_waits() {
    let mut engine = Engine::new();
    for number in 3..=6 {
        for seed in 0..4 {
            let (mut game, mut rng) = (Game::new(ruleset(BALANCED)), Rng::with_seed(seed));
            while game.outcome().is_none() {
                let mv = if game.position().side_to_move() == ATTACKER {
                    engine.search(&game, level(number).seed(seed)).best_move().unwrap()
                } else {
                    waiting_move(&game, &mut rng)
                };
                game.play(mv).unwrap();
            }
            assert_eq!(game.outcome().unwrap().winner(), Some(ATTACKER), "{number}, seed {seed}");
        }
    }
}

#[test]
fn an_attacker_that_has_waited_at_a_wall_goes_in_but_analysis_does_not() {
    let wall = "......../......../......../AA.A.AA./..D....A/D......D-0-A";
    let (mut game, mut engine) = (game_at(BALANCED, wall), Engine::new());
    let playing = nodes(20_000).avoid_draws(true);
    loop {
        let mv = engine.search(&game, playing).best_move().unwrap();
        if game.position().side_to_move() == ATTACKER && !stays_on_its_ring(&mv) {
            break;
        }
        game.play(mv).unwrap();
    }
    assert!(game.ply() < 40, "it waited for {} plies", game.ply());
    assert!(stays_on_its_ring(&best_line(&game, nodes(20_000)).moves[0]));
}
