//! Ringo's captures, its six illegal moves, and the options that change them.

use siege_sow_rules::Refusal::*;
use siege_sow_rules::ringo::DEFENDER;
use siege_sow_rules::{Events, Game, Ringo, Side};

use crate::common::{after, joined};
use crate::setup::{
    assert_click_refused, assert_refused, attacking, defending, events, moves, ringo,
};

fn path(game: &Game, mv: &str) -> String {
    let Ok(Events::Ringo(events)) = events(game, mv) else { panic!("{mv} is refused") };
    joined(events.path)
}

#[test]
fn displacement_takes_the_enemys_cell() {
    let game = after(attacking("c3 f6", "c2 a1"), "c3xc2");
    assert_eq!(game.position(), defending("c2 f6", "a1").position());
}

#[test]
fn a_defender_displaces_at_the_end_of_a_slide() {
    let game = after(defending("a3 e6 f6", "d3"), "d3xa3");
    assert_eq!(game.position(), attacking("e6 f6", "a3").position());
}

#[test]
fn a_short_leap_goes_in_any_direction_that_the_piece_moves_in() {
    assert_eq!(moves(&attacking("c3 f6", "c2 d3 c4"), "c3x"), "c3xc2 c3xc2-c1 c3xd3 c3xd3-e3");
    assert_eq!(moves(&defending("c2 c4", "c3"), "c3x"), "c3xc2 c3xc2-c1 c3xc4 c3xc4-c5");
}

#[test]
fn a_leap_lands_on_the_empty_cell_straight_behind() {
    assert_refused(&defending("d3 e3", "c3"), "c3xd3-e3", Occupied);
    assert_refused(&defending("c3 f6", "b3"), "b3xc3-e3", LandsElsewhere);
    assert_refused(&defending("a6 f6", "b3 c3"), "b3xc3-d3", NoVictim);
}

#[test]
fn a_long_leap_jumps_the_first_enemy_along_a_ring() {
    let game = defending("d3 f3 a6", "a3");
    assert_eq!(moves(&game, "a3x"), "a3xd3 a3xd3-e3");
    assert_eq!(path(&game, "a3xd3-e3"), "a3 b3 c3 d3 e3");
    assert_eq!(after(game, "a3xd3-e3").position(), attacking("f3 a6", "e3").position());
    assert_click_refused(&attacking("b3 a6", "d3"), "b3xd3-e3", AttackerSteps);
}

#[test]
fn an_attacker_leaps_into_the_citadel_empty_or_not() {
    for (other, expected) in [("f6", "o f6"), ("o", "o o")] {
        let game = attacking(&format!("a2 {other}"), "a1 c4");
        assert_eq!(path(&game, "a2xa1-o"), "a2 a1 o");
        assert_eq!(after(game, "a2xa1-o").position(), defending(expected, "c4").position());
    }
}

#[test]
fn a_defender_leaps_over_an_occupied_citadel_to_the_empty_opposite_cell() {
    for (from, to) in [("a1", "e1"), ("b1", "f1"), ("g1", "c1"), ("d1", "n1")] {
        let (game, mv) = (defending("o a6 b6", from), format!("{from}xo-{to}"));
        assert_eq!(path(&game, &mv), format!("{from} o {to}"));
        assert_eq!(after(game, &mv).position(), attacking("a6 b6", to).position());
    }
    assert_refused(&defending("a6 b6", "a1"), "a1xo-e1", CitadelLeap);
    assert_refused(&defending("o b6", "a1"), "a1xo-d1", CitadelLeap);
    assert_refused(&defending("o b6", "a1 e1"), "a1xo-e1", Occupied);
}

#[test]
fn a_leap_may_land_in_the_neutral_sector() {
    assert_eq!(moves(&attacking("b3 f6", "a3 d1"), "b3x"), "b3xa3 b3xa3-n3");
}

#[test]
fn capturing_is_optional() {
    assert_eq!(moves(&defending("b6 a4", "a6"), ""), "a6-a5 a6-n6 a6xb6 a6xb6-c6");
}

#[test]
fn origin_and_landing_cell_may_name_three_moves() {
    let position = defending("a1 g1 o", "d1").position().try_into().unwrap();
    let between =
        Ringo::default().moves_between(&position, "d1".parse().unwrap(), "n1".parse().unwrap());
    let mut names: Vec<_> = between.unwrap().iter().map(ToString::to_string).collect();
    names.sort();
    assert_eq!(names, ["d1xa1-n1", "d1xg1-n1", "d1xo-n1"]);
}

#[test]
fn illegal_long_leap_from_ring_to_ring() {
    assert_click_refused(&defending("c4 f6", "c2"), "c2xc4-c5", LongLeapAcrossRings);
}

#[test]
fn illegal_crossing_of_the_neutral_sector() {
    assert_click_refused(&defending("c3 f6", "a3"), "a3-g3", CrossesNeutral);
    assert_click_refused(&defending("c3 g3", "a3"), "a3xg3", CrossesNeutral);
}

#[test]
fn illegal_capture_on_the_way_out_of_the_neutral_sector() {
    assert_click_refused(&defending("b3 f6", "n3"), "n3xb3", CapturesFromNeutral);
    assert_click_refused(&attacking("n3 f6", "a3"), "n3xa3-b3", CapturesFromNeutral);
    assert_refused(&defending("o f6", "n1"), "n1xo-d1", CapturesFromNeutral);
}

#[test]
fn illegal_displacement_of_a_piece_in_the_neutral_sector() {
    assert_click_refused(&defending("n3 f6", "b3"), "b3xn3", DisplacesNeutral);
    assert_click_refused(&attacking("n4 f6", "n3"), "n4xn3", DisplacesNeutral);
}

#[test]
fn illegal_jump_over_a_piece_in_the_neutral_sector() {
    assert_click_refused(&defending("n3 d3", "a3"), "a3xn3-g3", JumpsNeutral);
    assert_click_refused(&attacking("a3 f6", "n3"), "a3xn3-g3", JumpsNeutral);
    assert_click_refused(&attacking("n4 f6", "n3"), "n4xn3-n2", JumpsNeutral);
}

#[test]
fn illegal_outward_move_or_capture_of_an_attacker() {
    assert_click_refused(&attacking("c3 f6", "a1"), "c3-c4", AttackerOutward);
    assert_click_refused(&attacking("c3 f6", "c4"), "c3xc4", AttackerOutward);
    assert_click_refused(&attacking("c3 f6", "c4"), "c3xc4-c5", AttackerOutward);
}

#[test]
fn sanctuary_has_no_leap_over_the_citadel() {
    let game = ringo("ringo,sanctuary", "o f6", "a1 c1", DEFENDER);
    assert_click_refused(&game, "a1xo-e1", Sanctuary);
}

#[test]
fn must_capture_binds_the_defender_alone() {
    let game = |turn| ringo("ringo,must-capture", "c3 f6", "c2 a1", turn);
    assert_eq!(moves(&game(DEFENDER), ""), "c2xc3 c2xc3-c4");
    assert_click_refused(&game(DEFENDER), "a1-a2", MustCapture);
    assert_eq!(moves(&game(Side::First), "c3"), "c3-b3 c3-d3 c3xc2 c3xc2-c1");
}

#[test]
fn short_reach_displaces_only_next_door_and_keeps_long_leaps() {
    let game = ringo("ringo,short-reach", "b3 f3", "c3", DEFENDER);
    assert_eq!(moves(&game, "c3x"), "c3xb3 c3xb3-a3 c3xf3-g3");
    assert_click_refused(&game, "c3xf3", ShortReach);
}
