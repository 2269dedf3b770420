use std::time::Duration;

use fastrand::Rng;
use siege_sow_engine::{Engine, Level, Limit, Player, Score, Settings};
use siege_sow_rules::{Ending, Game, Move};

use crate::{game_at, nodes};

fn score_of(game: &Game, mv: Move, settings: Settings) -> Score {
    let report = Engine::new().search(game, settings.lines(usize::MAX));
    report.lines.iter().find(|line| line.moves[0] == mv).unwrap().score
}

/// Compares a move that ends `game` with the same move in the same position without a past.
fn assert_history_decides(game: &Game, mv: Move, ending: Ending, score: Score) {
    assert_eq!(game.outcome_after(mv).unwrap().unwrap().ending(), ending);
    let fresh = game_at(&game.rules().to_string(), &game.position().to_string());
    assert_eq!(score_of(game, mv, nodes(5_000)), score);
    assert_ne!(score_of(&fresh, mv, Settings::default().limit(Limit::Depth(2))), score);
}

/// Plays random quiet moves until all of them would end the game, and returns one of those.
fn stall(game: &mut Game, is_quiet: impl Fn(&str) -> bool) -> Move {
    let mut rng = Rng::with_seed(1);
    loop {
        let mut quiet: Vec<Move> =
            game.legal_moves().into_iter().filter(|mv| is_quiet(&mv.to_string())).collect();
        rng.shuffle(&mut quiet);
        match quiet.iter().find(|&&mv| game.outcome_after(mv) == Ok(None)) {
            Some(&mv) => game.play(mv).unwrap(),
            None => return quiet[0],
        }
    }
}

const SIEGE: &str = "A.A.A.../......../......../......../......../D.D.D.D.-0-A";

#[test]
fn a_third_repetition_draws_in_ringo_and_counts_against_an_engine_that_avoids_draws() {
    let mut game = game_at("ringo", SIEGE);
    for text in ["a6-b6", "a1-b1", "b6-a6", "b1-a1", "a6-b6", "a1-b1", "b6-a6"] {
        game.play_text(text).unwrap();
    }
    let mv = game.rules().parse_move("b1-a1").unwrap();
    assert_history_decides(&game, mv, Ending::Repetition, Score::Estimate(0));

    let level = nodes(5_000).player(Player::Level(Level::new(8).unwrap()));
    let timed = nodes(5_000).and_limit(Limit::Time(Duration::from_secs(3600)));
    for (settings, draw) in [
        (level, -100),
        (timed, -100),
        (level.avoid_draws(false), 0),
        (timed.avoid_draws(false), 0),
        (nodes(5_000).avoid_draws(true), -100),
    ] {
        assert_eq!(score_of(&game, mv, settings), Score::Estimate(draw), "{settings:?}");
    }
}

#[test]
fn the_hundredth_quiet_move_draws_in_ringo() {
    let mut game = game_at("ringo", SIEGE);
    let mv = stall(&mut game, |text| text[1..2] == text[4..5]);
    assert_eq!(game.ply(), 99);
    assert_history_decides(&game, mv, Ending::QuietLimit, Score::Estimate(0));
}

#[test]
fn a_second_repetition_ends_oware_with_each_row_taken() {
    let mut game = game_at("oware", "0-0-0-0-0-1-0-0-0-0-0-1-22-24-S");
    let mv = stall(&mut game, |_| true);
    assert_history_decides(&game, mv, Ending::Repetition, Score::WinIn(1));
}
