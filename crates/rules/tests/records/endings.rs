//! Stated results and early ends.

use siege_sow_rules::EarlyEnd::{Agreement, Resignation, Timeout};
use siege_sow_rules::Side::{First, Second};
use siege_sow_rules::record::WarningKind::{EndAssumed, MovesAfterEnd, ResultDiffers};

use crate::common::result;
use crate::{movetext, read, warnings};

/// `F` captures two and wins 25-20.
const LAST_MOVE: &str = "[FEN \"0-0-0-0-0-1-1-3-0-0-0-0-23-20-S\"]\n";

#[test]
fn moves_after_the_end_are_left_out_with_one_warning() {
    for moves in ["1. F b (1... c) 2. A a 25-20", "FbAa", "1. F 25-20\n2. A a"] {
        let text = format!("{LAST_MOVE}{moves}");
        assert_eq!(movetext(&read(&text)), "1. F+2 25-20");
        assert_eq!(warnings(&text), [MovesAfterEnd], "{moves}");
    }
}

#[test]
fn the_moves_overrule_a_stated_result() {
    let text = format!("{LAST_MOVE}[Result \"20-25\"] F 20-25");
    assert_eq!((result(&read(&text).game), warnings(&text)), ("25-20".into(), vec![ResultDiffers]));
    assert_eq!(warnings(&format!("{LAST_MOVE}F 1-0")), []);
}

#[test]
fn a_result_beyond_the_moves_is_the_early_end_that_gives_it() {
    for (text, end) in [
        ("a6-a5 1-0", Resignation(Second)),
        ("a6-a5 0–1", Resignation(First)),
        ("a6-a5 ½-½", Agreement),
        ("a6-a5 0.5-0.5", Agreement),
        ("F 20-28", Agreement),
        ("F 48:0", Resignation(Second)),
    ] {
        assert_eq!((read(text).game.early_end(), warnings(text)), (Some(end), vec![]), "{text}");
    }
    assert_eq!(warnings("[Result \"1-0\"] a6-a5"), [EndAssumed]);
}

#[test]
fn a_result_that_nothing_gives_is_kept_as_a_tag() {
    let record = read("[Result \"30-18\"] F");
    assert_eq!((result(&record.game), record.tag("Result")), ("*".into(), Some("30-18")));
    assert_eq!(warnings(&record.to_string()), [ResultDiffers]);
}

#[test]
fn termination_tells_the_end_and_who_caused_it() {
    for (termination, stated, end) in [
        ("Attacker resigned", "*", Some(Resignation(First))),
        ("defender ran out of time", "1-0", Some(Timeout(Second))),
        ("Defender won on time", "0-1", Some(Timeout(First))),
        ("time forfeit", "1-0", Some(Timeout(Second))),
        ("Draw agreed", "?", Some(Agreement)),
        ("unterminated", "*", None),
    ] {
        let text = format!("[Termination \"{termination}\"][Result \"{stated}\"] a6-a5");
        assert_eq!((read(&text).game.early_end(), warnings(&text)), (end, vec![]), "{text}");
    }
}

#[test]
fn a_game_that_is_resumed_is_written_as_unfinished() {
    let mut record = read("[Termination \"Attacker resigned\"][Result \"0-1\"] a6-a5");
    record.game.resume();
    let expected = "[Variant \"Ringo\"]\n[Result \"*\"]\n\n1. a6-a5\n";
    assert_eq!(record.to_string(), expected);
    record.set_tag("Result", "0-1");
    record.set_tag("Termination", "Attacker resigned");
    assert_eq!(record.to_string(), expected);
}
