use siege_sow_engine::{Player, Score, Settings};
use siege_sow_rules::{Game, Side};

use crate::{best_line, game_at, nodes, play_out, random_game, ruleset};

/// Whether `side` can force a win within `plies`, by brute force.
fn can_win(game: &mut Game, side: Side, plies: u32) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner() == Some(side);
    }
    if plies == 0 {
        return false;
    }
    let is_own_turn = game.position().side_to_move() == side;
    let mut results = game.legal_moves().into_iter().map(|mv| {
        game.play(mv).unwrap();
        let wins = can_win(game, side, plies - 1);
        game.back();
        wins
    });
    if is_own_turn { results.any(|wins| wins) } else { results.all(|wins| wins) }
}

/// Late positions of random games, in which the side to move wins in exactly `plies`.
fn forced_wins(rules: &str, plies: u32) -> Vec<Game> {
    let late = (0..200).flat_map(|seed| {
        let mut game = random_game(ruleset(rules), usize::MAX, seed);
        (0..6).filter_map(move |_| game.back().map(|_| game.clone()))
    });
    let wins = late.filter(|game| {
        let side = game.position().side_to_move();
        let wins_in = |plies| can_win(&mut game.clone(), side, plies);
        !wins_in(plies - 1) && wins_in(plies)
    });
    let wins: Vec<Game> = wins.take(5).collect();
    assert_eq!(wins.len(), 5);
    wins
}

#[test]
fn a_forced_win_is_found_finished_promptly_and_resisted_to_the_last() {
    for (rules, plies) in [("oware", 7), ("ringo", 3), ("ringo,must-capture", 5)] {
        for mut game in forced_wins(rules, plies) {
            let (winner, start) = (game.position().side_to_move(), game.ply());
            let line = best_line(&game, nodes(200_000));
            assert_eq!(line.score, Score::WinIn(plies), "{}", game.position());
            game.play(line.moves[0]).unwrap();
            assert_eq!(best_line(&game, nodes(200_000)).score, Score::LossIn(plies - 1));

            play_out(&mut game, [nodes(200_000); 2]);
            assert_eq!(game.outcome().unwrap().winner(), Some(winner));
            assert_eq!(game.ply() - start, plies as usize);
        }
    }
}

#[test]
fn in_the_sowing_game_the_score_is_the_margin_that_play_reaches() {
    for seed in 0..5 {
        let mut game = random_game(ruleset("sowing"), usize::MAX, seed);
        game.seek(game.ply() - 4);
        let (mover, score) =
            (game.position().side_to_move(), best_line(&game, nodes(50_000)).score);
        play_out(&mut game, [nodes(50_000); 2]);
        let seeds = game.outcome().unwrap().scores().unwrap().map(i32::from);
        let margin = seeds[mover.index()] - seeds[mover.other().index()];
        let Score::Estimate(expected) = score else { panic!("{score:?}") };
        assert!((expected - 100 * margin).abs() < 100, "seed {seed}: {expected} for {margin}");
    }
}

#[test]
fn in_the_sowing_game_it_takes_every_seed_whether_it_has_won_or_lost() {
    // `1` takes two seeds and ends the game. `4` takes four.
    for (stores, result) in [("40-2", "46-2"), ("2-40", "8-40")] {
        let mut game = game_at("sowing", &format!("1-1-0-2-1-1-0-0-0-0-0-0-{stores}-S"));
        play_out(&mut game, [nodes(20_000); 2]);
        assert_eq!(game.outcome().unwrap().to_string(), result);
    }
}

#[test]
fn quiescence_sees_the_recapture_that_one_move_does_not() {
    // The attacker on a3 can be taken, but the one on a4 would take back.
    let game = game_at("ringo", "..AA..../......../A......./A......./D......./....D...-0-D");
    let choice = |player| {
        let settings: Settings = nodes(1).player(player);
        best_line(&game, settings).moves[0].to_string()
    };
    assert_eq!(choice(Player::OneMove), "a2xa3");
    assert_ne!(choice(Player::AlphaBeta), "a2xa3");
}
