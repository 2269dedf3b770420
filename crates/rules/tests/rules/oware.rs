//! Oware Abapa. A position reads: South's row, North's row, the stores, the side to move.

use siege_sow_rules::Ending::*;
use siege_sow_rules::Refusal::*;
use siege_sow_rules::{Events, Game};

use crate::common::{after, played};
use crate::setup::{assert_ended, assert_pits, assert_refused, at, events, moves};

fn sown(position: &str, moves: &str) -> Game {
    after(at("oware", position), moves)
}

#[test]
fn a_move_sows_a_whole_pit_of_ones_own() {
    assert_pits(&played("oware", "D f"), "5-5-5-1-5-5 5-5-4-4-4-0 0-0 S");
    assert_refused(&played("oware", ""), "a", NotYourPit);
    assert_refused(&played("oware", "A a"), "A", EmptyPit);
}

#[test]
fn there_is_no_split_and_no_pass() {
    let game = at("oware", "2-0-0-0-0-0 4-0-0-0-0-0 21-21 S");
    assert_eq!(moves(&game, ""), "A");
    assert!(["As", "pass"].iter().all(|text| game.rules().parse_move(text).is_err()));
}

#[test]
fn a_lap_skips_its_own_pit() {
    let game = sown("12-0-0-0-0-0 0-0-0-0-0-0 18-18 S", "A");
    assert_pits(&game, "0-2-1-1-1-1 1-1-1-1-1-1 18-18 N");
}

#[test]
fn a_capture_takes_the_unbroken_run_of_twos_and_threes() {
    let game = sown("0-0-0-0-0-4 1-3-2-1-2-0 17-18 S", "F");
    assert_pits(&game, "0-0-0-0-0-0 2-4-0-0-2-0 22-18 N");
}

#[test]
fn a_capture_stays_in_the_opponents_row() {
    let start = "1-1-0-0-2-1 1-0-0-4-0-0 19-19 S";
    assert_pits(&sown(start, "E"), "1-1-0-0-0-2 0-0-0-4-0-0 21-19 N");
    assert_pits(&sown(start, "A"), "0-2-0-0-2-1 1-0-0-4-0-0 19-19 N");
}

#[test]
fn a_grand_slam_is_legal_and_captures_nothing() {
    let game = at("oware", "1-0-0-0-0-2 1-2-0-0-0-0 21-21 S");
    assert!(
        matches!(events(&game, "F"), Ok(Events::Pits(e)) if e.grand_slam && e.captures.is_empty())
    );
    assert_pits(&after(game, "F"), "1-0-0-0-0-0 2-3-0-0-0-0 21-21 N");
}

#[test]
fn an_empty_row_must_be_fed() {
    let game = at("oware", "5-5-0-0-1-1 0-0-0-0-0-0 18-18 S");
    assert_eq!(moves(&game, ""), "B F");
    assert_refused(&game, "A", MustFeed);
}

#[test]
fn a_store_of_25_ends_the_game_and_the_stores_are_the_score() {
    assert_ended(&sown("1-0-0-0-0-1 1-3-0-0-0-0 23-19 S", "F"), Majority, "25-19");
    assert_eq!(sown("1-0-0-0-0-1 1-3-0-0-0-0 22-20 S", "F").outcome(), None);
}

#[test]
fn with_no_legal_move_each_takes_their_row() {
    assert_ended(&sown("0-2-0-0-0-0 0-0-0-0-0-1 22-23 N", "f"), NoMove, "25-23");
}

#[test]
fn a_second_occurrence_ends_the_game_and_the_start_counts() {
    let game = sown("1-0-0-1-0-0 1-0-0-1-0-0 21-23 S", "D d A a E e B b F f C");
    assert_eq!(game.outcome(), None);
    assert_ended(&after(game, "c"), Repetition, "23-25");
}
