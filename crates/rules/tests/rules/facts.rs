//! What the crate tells about a move, against the positions before and after it.

use fastrand::Rng;
use siege_sow_rules::ringo::{self, ATTACKER, Cell};
use siege_sow_rules::{Capture, Events, Game, Move, Position, Prospects, Ruleset, Spot, Variant};

use crate::common::{play_at_random, played, random_start, rulesets};

/// Visits every unfinished position of some random games under each ruleset.
fn in_random_games(mut check: impl FnMut(&Game)) {
    let mut rng = Rng::with_seed(1);
    for rules in rulesets() {
        for _ in 0..20 {
            let mut game = random_start(rules, &mut rng);
            while game.outcome().is_none() {
                check(&game);
                play_at_random(&mut game, &mut rng);
            }
        }
    }
}

#[test]
fn origin_and_gain_agree_with_the_board() {
    in_random_games(|game| {
        let (before, variant) = (game.position(), game.rules().variant());
        let mover = before.side_to_move();
        for mv in game.legal_moves() {
            let events = game.events(mv).unwrap();
            let mut next = Game::starting_at(game.rules(), before).unwrap();
            next.play(mv).unwrap();
            let gain = next.position().captured_by(mover) - before.captured_by(mover);
            assert_eq!((events.gain(), events.origin()), (gain, mv.origin()), "{before} {mv}");
            assert!(game.prospects().gain() >= gain);
            match &events {
                Events::Ringo(events) => assert_eq!(Move::Ringo(events.mv()), mv),
                Events::Pits(events) => assert_eq!(events.is_split, mv.is_split()),
                Events::Pass => continue,
            }
            let name = mv.origin().unwrap().name(variant);
            assert!(mv.to_string().starts_with(&name));
            assert_eq!(Spot::named(variant, &name), mv.origin());
        }
    });
}

#[test]
fn a_capture_says_how_it_is_made() {
    let capture = |text: &str| text.parse::<ringo::Move>().unwrap().capture();
    let a3 = "a3".parse().unwrap();
    assert_eq!(capture("d3-c3"), None);
    assert_eq!(capture("d3xa3"), Some(Capture::Displacement(a3)));
    assert_eq!(capture("d3xa3-n3"), Some(Capture::Leap(a3)));
    assert_eq!(capture("d1xo-n1"), Some(Capture::Leap(Cell::CITADEL)));

    let events = played("sowing", "4 A 1 E").last_events().unwrap();
    let Some(Spot::Pit(pit)) = Spot::named(Variant::Sowing, "4") else { panic!("4 is a pit") };
    assert_eq!(events.capture(), Some(Capture::Seeds { gain: 2, pit, made: 2 }));
    assert_eq!(events.landing(), Some(Spot::Pit(pit)));
}

#[test]
fn a_threat_is_what_the_other_side_could_do_now() {
    let position = "......../......../......../A..D..../......../......AA-0-A";
    let mut game = Game::from_position("ringo".parse().unwrap(), position).unwrap();
    assert_eq!(game.prospects(), Prospects::default());
    let threats = game.threats();
    assert_eq!(
        (threats.win, threats.capture.unwrap().1.spot().name(Variant::Ringo)),
        (None, "a3".into())
    );
    game.end_early(siege_sow_rules::EarlyEnd::Agreement).unwrap();
    assert_eq!(game.threats(), Prospects::default());
}

/// The cells of the rings on which these moves capture, as a bitboard.
fn victims<'a>(moves: impl Iterator<Item = &'a ringo::Move>) -> u64 {
    let cells = moves.filter_map(|mv| mv.victim).filter(|&cell| cell != Cell::CITADEL);
    cells.fold(0, |bits, cell| bits | 1 << cell.index())
}

#[test]
fn the_exposed_pieces_are_those_that_a_legal_move_captures() {
    in_random_games(|game| {
        let (Ruleset::Ringo(rules), Position::Ringo(position)) = (game.rules(), game.position())
        else {
            return;
        };
        let moves = siege_sow_rules::Rules::moves(rules, &position);
        if position.side_to_move() == ATTACKER {
            return assert_eq!(position.exposed_defenders(), victims(moves.iter()), "{position}");
        }
        let exposed = rules.exposed_attackers(&position);
        assert_eq!(exposed.all, victims(moves.iter()), "{position}");
        assert_eq!(exposed.by_leap, victims(moves.iter().filter(|mv| mv.is_leap())), "{position}");
        let leaps_citadel = moves.iter().any(|mv| mv.victim == Some(Cell::CITADEL));
        assert_eq!(rules.is_citadel_exposed(&position), leaps_citadel, "{position}");
    });
}
