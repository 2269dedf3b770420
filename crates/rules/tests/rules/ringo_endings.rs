//! How Ringo ends.

use siege_sow_rules::Ending::*;
use siege_sow_rules::ringo::ATTACKER;
use siege_sow_rules::{Game, Move, Refusal};

use crate::common::{after, played};
use crate::setup::{assert_ended, assert_refused, attacking, defending, ringo};

#[test]
fn two_safe_attackers_in_the_citadel_win() {
    let game = after(attacking("o b1", "c4"), "b1-o");
    assert_ended(&game, CitadelTaken, "1-0");
    assert_refused(&game, "c4-c3", Refusal::GameOver);
    assert_ended(&after(attacking("o b1", "a1 e1 n1"), "b1-o"), CitadelTaken, "1-0");
}

#[test]
fn a_pair_that_can_be_attacked_must_be_attacked_at_once() {
    let game = after(attacking("o b1 f6", "a1"), "b1-o");
    assert_eq!(game.outcome(), None);
    assert_eq!(after(game.clone(), "a1xo-e1").outcome(), None);
    assert_ended(&after(game, "a1-b1"), CitadelTaken, "1-0");
}

#[test]
fn safe_pair_and_sanctuary_let_the_second_attacker_win_at_once() {
    for rules in ["ringo,safe-pair", "ringo,sanctuary"] {
        assert_ended(&after(ringo(rules, "o b1 f6", "a1", ATTACKER), "b1-o"), CitadelTaken, "1-0");
    }
}

#[test]
fn the_defender_wins_when_fewer_than_two_attackers_are_left() {
    assert_ended(&after(defending("c3 f6", "c2"), "c2xc3"), SiegeBroken, "0-1");
    assert_eq!(after(defending("c3 f6 o", "c2"), "c2xc3").outcome(), None);
}

#[test]
fn the_attacker_wins_when_no_defender_is_left() {
    assert_ended(&after(attacking("c3 f6", "c2"), "c3xc2"), NoDefenders, "1-0");
}

#[test]
fn a_side_with_no_move_loses() {
    assert_ended(&defending("a6 g6 n5", "n6"), NoMove, "1-0");
    assert_ended(&attacking("n6 o", "a6 g6 n5"), NoMove, "0-1");
}

#[test]
fn the_first_ending_that_applies_decides() {
    assert_ended(&after(attacking("o a2", "a1"), "a2xa1-o"), CitadelTaken, "1-0");
    assert_ended(&attacking("a6", ""), SiegeBroken, "0-1");
}

#[test]
fn a_third_occurrence_draws_and_the_start_counts() {
    let game = played("ringo", "a6-n6 a1-a2 n6-a6 a2-a1 a6-n6 a1-a2 n6-a6");
    assert_eq!(game.outcome(), None);
    assert_ended(&after(game, "a2-a1"), Repetition, "1/2-1/2");
}

/// Plays moves that neither capture, nor take an attacker inward, nor repeat a position.
fn wander(game: &mut Game, length: usize) {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..length {
        assert_eq!(game.outcome(), None);
        let is_attacker = game.position().side_to_move() == ATTACKER;
        let mut moves = game.legal_moves();
        moves.retain(|&any| {
            let Move::Ringo(mv) = any else { return false };
            let stays = if is_attacker { mv.to.ring() == mv.from.ring() } else { mv.to.ring() < 4 };
            let ending = game.outcome_after(any).unwrap().map(|outcome| outcome.ending());
            mv.victim.is_none() && stays && ending != Some(Repetition)
        });
        game.play(rng.choice(moves).unwrap()).unwrap();
    }
}

#[test]
fn a_hundred_quiet_moves_draw() {
    let mut game = attacking("a6 d6 f5", "a1 c2");
    wander(&mut game, 100);
    assert_ended(&game, QuietLimit, "1/2-1/2");
}

#[test]
fn an_inward_move_or_a_capture_restarts_the_quiet_count() {
    for (third, mv) in [("f6", "f6-f5"), ("f1", "f1-o"), ("f5", "f5xg5")] {
        let defenders = if mv.contains('x') { "a2 c2 g5" } else { "a2 c2" };
        let mut game = after(attacking(&format!("a6 d6 {third}"), defenders), mv);
        wander(&mut game, 100);
        assert_ended(&game, QuietLimit, "1/2-1/2");
    }
}
