//! The computer does not drag out a game of Ringo.

use siege_sow_engine::Engine;
use siege_sow_rules::Move;
use siege_sow_rules::ringo::ATTACKER;

use crate::{best_line, game_at, level, nodes, play_out, random_game, ruleset};

const BALANCED: &str = "ringo,must-capture";

fn stays_on_its_ring(mv: &Move) -> bool {
    crate::novices::stays_on_its_ring((*mv).try_into().unwrap())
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
