//! Resignation, time running out and agreement.

use siege_sow_rules::EarlyEnd::{self, Agreement, Resignation, Timeout};
use siege_sow_rules::Side::{First, Second};
use siege_sow_rules::{Ending, Game, Refusal};

use crate::common::played;
use crate::setup::{assert_ended, assert_refused, at};

/// South has 24 in store and 3 in the row, North 16 and 5.
const PITS: &str = "3-0-0-0-0-0 5-0-0-0-0-0 24-16 S";

#[track_caller]
fn assert_gives(mut game: Game, end: EarlyEnd, result: &str) {
    game.end_early(end).unwrap();
    assert_ended(&game, Ending::Early(end), result);
}

#[test]
fn in_ringo_the_other_side_wins_and_agreement_draws() {
    for (end, result) in
        [(Resignation(First), "0-1"), (Timeout(Second), "1-0"), (Agreement, "1/2-1/2")]
    {
        assert_gives(played("ringo", "a6-a5"), end, result);
    }
}

#[test]
fn with_seeds_the_other_side_takes_the_board_and_agreement_shares_it_by_rows() {
    for rules in ["sowing", "oware"] {
        assert_gives(at(rules, PITS), Resignation(Second), "32-16");
        assert_gives(at(rules, PITS), Timeout(Second), "32-16");
        assert_gives(at(rules, PITS), Agreement, "27-21");
    }
}

#[test]
fn a_player_who_would_not_lose_cannot_resign_but_may_run_out_of_time() {
    for rules in ["sowing", "oware"] {
        assert_eq!(
            at(rules, PITS).end_early(Resignation(First)),
            Err(Refusal::NeedlessResignation)
        );
        assert_gives(at(rules, PITS), Timeout(First), "24-24");
    }
}

#[test]
fn nothing_follows_an_early_end_until_it_is_withdrawn() {
    let mut game = played("oware", "F");
    game.end_early(Agreement).unwrap();
    assert_refused(&game, "f", Refusal::GameOver);
    assert_eq!(game.end_early(Timeout(First)), Err(Refusal::GameOver));
    game.resume();
    assert_eq!(game.play_text("f"), Ok(()));
}
