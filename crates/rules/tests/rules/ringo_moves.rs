//! Ringo's board, and its moves without a capture.

use siege_sow_rules::Refusal::*;
use siege_sow_rules::ringo::{ATTACKER, DEFENDER};

use crate::common::{after, played};
use crate::setup::{assert_click_refused, attacking, defending, moves};

#[test]
fn seven_attackers_start_outside_and_move_first() {
    let start = attacking("a6 b6 c6 d6 e6 f6 g6", "a1 c1 e1 g1").position();
    assert_eq!(played("ringo", "").position(), start);
    assert_eq!(start.side_to_move(), ATTACKER);
}

#[test]
fn turns_alternate() {
    let game = played("ringo", "a6-a5");
    assert_eq!(game.position().side_to_move(), DEFENDER);
    assert_click_refused(&game, "a5-a4", NotYourPiece);
    assert_click_refused(&game, "b2-b3", NoPiece);
}

#[test]
fn a_cell_holds_one_piece() {
    assert_click_refused(&played("ringo", ""), "a6-b6", Occupied);
}

#[test]
fn an_attacker_steps_inward_or_along_its_ring() {
    let game = attacking("c3 f6", "a1");
    assert_eq!(moves(&game, "c3"), "c3-b3 c3-c2 c3-d3");
    assert_click_refused(&game, "c3-e3", AttackerSteps);
    assert_click_refused(&game, "c3-c1", AttackerSteps);
    assert_click_refused(&game, "c3-d2", NoPath);
}

#[test]
fn an_attacker_enters_the_citadel_from_any_cell_of_ring_1() {
    for cell in ["a1", "b1", "c1", "d1", "e1", "f1", "g1", "n1"] {
        let game = after(attacking(&format!("{cell} f6"), "c4"), &format!("{cell}-o"));
        assert_eq!(game.position(), defending("o f6", "c4").position());
    }
}

#[test]
fn an_attacker_in_the_citadel_never_moves_again() {
    assert_click_refused(&attacking("o f6", "c4"), "o-a1", SettledInCitadel);
}

#[test]
fn a_defender_steps_between_rings_and_slides_along_one() {
    let game = defending("a6 b6", "c3 f3");
    assert_eq!(moves(&game, "c3"), "c3-a3 c3-b3 c3-c2 c3-c4 c3-d3 c3-e3 c3-n3");
    assert_click_refused(&game, "c3-c5", OneRingAtATime);
    assert_click_refused(&defending("a6 b6", "b3 c3"), "b3-e3", Blocked);
}

#[test]
fn a_defender_never_enters_the_citadel() {
    assert_click_refused(&defending("a6 b6", "c1"), "c1-o", DefenderIntoCitadel);
    assert_click_refused(&defending("c1 b6", "c2"), "c2xc1-o", DefenderIntoCitadel);
}

#[test]
fn a_slide_stops_in_the_neutral_sector() {
    assert_eq!(moves(&defending("a6 b6", "a3 b3"), "a3"), "a3-a2 a3-a4 a3-n3");
}

#[test]
fn a_slide_leaves_the_neutral_sector_either_way_and_each_cell_is_one_move() {
    assert_eq!(
        moves(&defending("a6 b6", "n3"), ""),
        "n3-a3 n3-b3 n3-c3 n3-d3 n3-e3 n3-f3 n3-g3 n3-n2 n3-n4"
    );
}

#[test]
fn attackers_in_the_neutral_sector_may_not_outnumber_the_defenders() {
    assert_click_refused(&attacking("n5 a3", "d1"), "a3-n3", NeutralFull);
    assert_eq!(moves(&attacking("n5 a3", "d1 e1"), "a3"), "a3-a2 a3-b3 a3-n3");
}

#[test]
fn the_neutral_limit_counts_the_capture_of_the_move() {
    assert_click_refused(&attacking("n5 b3", "a3 d1"), "b3xa3-n3", NeutralFull);
}

#[test]
fn an_overfull_neutral_sector_evicts_nobody_and_allows_moves_inside_and_out() {
    let game = after(attacking("n5 n3 c2", "c1 e4"), "c2xc1 e4-e5");
    assert_eq!(moves(&game, "n"), "n3-a3 n3-g3 n3-n2 n5-a5 n5-g5 n5-n4");
}
