//! Level 9 and its book. A player's tables take a second to build, so each test makes only one.

use std::collections::HashSet;
use std::num::NonZeroUsize;

use fastrand::Rng;
use siege_sow_engine::solver::{Book, PerfectPlayer, Solution};
use siege_sow_rules::pits::{NORTH, Position, SOUTH};
use siege_sow_rules::{Game, Move};

use crate::solver::{is_quick, solve, vectors};
use crate::{game_at, ruleset};

/// The first player's margin under best play.
const START_MARGIN: i32 = -2;

fn choose(player: &mut PerfectPlayer, game: &Game, seed: u64) -> (Move, Solution) {
    assert!(player.start(game, seed));
    while !player.advance(10_000) {}
    let solution = player.solution().unwrap();
    (solution.best.unwrap(), solution)
}

#[test]
fn a_sample_of_the_book_holds_against_every_reply() {
    let book = Book::included();
    let walked = book.check(NonZeroUsize::new(book.len() / 12).unwrap(), |_| {}).unwrap();
    assert!(walked.done >= 12 && walked.proofs > 0, "{walked:?}");
}

#[test]
fn the_check_finds_a_position_that_claims_too_much() {
    // It sorts first, so the sample holds it. North need not give up all six seeds.
    let text = format!("{}0-0-0-0-0-0-1-1-1-1-1-1-21-21-S\t6\t0\tpass\n", Book::included());
    let gap = text.parse::<Book>().unwrap().check(NonZeroUsize::MAX, |_| {}).unwrap_err();
    assert!(gap.to_string().contains("secures 6 more seeds"), "{gap}");
}

#[test]
fn a_book_reads_as_it_was_written_and_names_a_bad_line() {
    let book = Book::included();
    assert_eq!(book.to_string().replace('\n', "\r\n").parse(), Ok(book));
    let start = Position::opening(SOUTH);
    for fields in ["23\t0", "49\t0\t3", "23\t100\t3", "23\t0\t3s", "23\t0\tA"] {
        let error = format!("\n{start}\t{fields}").parse::<Book>().unwrap_err();
        assert!(error.to_string().starts_with("line 2 "), "{error}");
    }
}

#[test]
fn from_the_start_it_never_gives_back_what_it_has_secured() {
    let (mut player, mut rng) = (PerfectPlayer::new(Book::included()), Rng::with_seed(1));
    for (first, side) in [(SOUTH, SOUTH), (SOUTH, NORTH), (NORTH, SOUTH)] {
        let mut game = game_at("sowing", &Position::opening(first).to_string());
        let mut secured = if side == first { START_MARGIN } else { -START_MARGIN };
        while let Some(mut mv) = rng.choice(game.legal_moves()) {
            if game.position().side_to_move() == side {
                let solution;
                (mv, solution) = choose(&mut player, &game, 1);
                assert!(*solution.margins.start() >= secured, "{}", game.position());
                secured = *solution.margins.start();
            }
            game.play(mv).unwrap();
        }
        let scores = game.outcome().unwrap().scores().unwrap().map(i32::from);
        let margin = scores[side.index()] - scores[side.other().index()];
        assert!(margin >= secured && secured > 10, "{margin}, {secured}");
    }
}

#[test]
fn it_reads_its_promise_from_a_game_that_followed_the_book() {
    let mut player = PerfectPlayer::new(Book::included());
    let mut game = Game::new(ruleset("sowing"));
    // Another position in between leaves the player nothing but the game to go by.
    let elsewhere = game_at("sowing", "1-0-0-0-0-1-2-0-0-0-0-0-22-22-S");
    while player.start(&game, 0) && player.is_safe() {
        let (mv, solution) = choose(&mut player, &game, 0);
        assert_eq!(solution.nodes, 0, "out of the book without a promise");
        game.play(mv).unwrap();
        game.play(game.legal_moves()[0]).unwrap();
        choose(&mut player, &elsewhere, 0);
    }
    assert!(*choose(&mut player, &game, 0).1.margins.start() >= START_MARGIN);
}

#[test]
fn it_plays_best_moves_and_varies_among_them() {
    let mut player = PerfectPlayer::new(Book::included());
    let mut choices = |game: &Game| -> HashSet<_> {
        (0..6).map(|seed| choose(&mut player, game, seed).0.to_string()).collect()
    };
    assert!(choices(&Game::new(ruleset("sowing"))).len() > 1);
    let mut varied = 0;
    for (game, margin) in vectors().filter(is_quick).step_by(3) {
        let moves = choices(&game);
        varied += usize::from(moves.len() > 1);
        for mv in moves {
            let mut next = game.clone();
            next.play_text(&mv).unwrap();
            assert_eq!(solve(&next).margin(), Some(-margin), "{} {mv}", game.start());
        }
    }
    assert!(varied > 0);

    for game in [Game::new(ruleset("sowing,play-out")), Game::new(ruleset("oware"))] {
        assert!(!player.start(&game, 0) && player.solution().is_none());
    }
}
