//! Several games in one file, and reading in steps.

use std::task::Poll;

use siege_sow_rules::NodeId;
use siege_sow_rules::record::Reader;

use crate::{outlines, read_all};

#[test]
fn games_need_no_blank_line_result_or_tags_between_them() {
    for text in [
        "[Round \"1\"]\n1. F f\n[Round \"2\"]\n1. 4 A",
        "[Round \"1\"] 1. F f * [Round \"2\"] 1. 4 A *",
        "1. F f\n\n1. 4 A",
        "[Round \"1\"]\nF f *\n1. 4 A",
        "F f *\n[Round \"2\"]\n4 A",
        "F f *\n4 A *",
        "1. F f * 1. 4 A",
        "Game 1\n1. F f\n\nGame 2\n1. 4 A",
        "1. F f\n\nEd\n[Round \"2\"]\n4 A",
        "[Round \"1\"]\nF f\n\u{feff}[Round \"2\"]\n4 A",
    ] {
        assert_eq!(outlines(text), ["oware: F f", "sowing: 4 A"], "{text:?}");
    }
}

#[test]
fn a_game_of_tags_alone_ends_where_they_start_again() {
    assert_eq!(outlines("[Variant \"Ringo\"]\n\n[Variant \"Oware\"]\nF"), ["ringo: ", "oware: F"]);
}

#[test]
fn one_bad_game_does_not_lose_the_others() {
    let good = "[Variant \"Sowing\"]\n1. 4 A {fine}\n";
    let deep = format!("[Round \"2\"] F {}", "(A ".repeat(99));
    for bad in [
        "[Round \"2\"] 1. F F 2. B e",
        "[Round \"2\"] 1. F {never closed",
        "[Round \"2\"] 1. F (1. A",
        "[Round \"2\n[Variant \"Oware\"]\n1. F",
        "[Variant \"Kalah\"]\n1. F",
        &deep,
    ] {
        let text = format!("{good}{bad}\n{good}");
        assert_eq!(outlines(&text), ["sowing: 4 A", "refused on line 3", "sowing: 4 A"], "{bad}");
    }
    assert_eq!(outlines("1. F F 2. B\n1. 4 A"), ["refused on line 1", "sowing: 4 A"]);
}

#[test]
fn a_comment_before_the_tags_belongs_to_their_game() {
    let games = read_all("1. F f\n\n{the rematch}\n[Round \"2\"]\n1. A");
    let comments: Vec<_> =
        games.iter().map(|game| game.as_ref().unwrap().record.game.comment(NodeId::ROOT)).collect();
    assert_eq!(comments, [None, Some("the rematch")]);
}

#[test]
fn advance_pauses_inside_a_game_and_inside_a_run_of_moves() {
    for (text, tokens) in [(format!("F\n{}", "(A)\n".repeat(100)), 301), ("FfBeBc".into(), 6)] {
        let mut reader = Reader::new(&text).unwrap();
        let mut pauses = 0;
        while reader.advance(2).is_pending() {
            pauses += 1;
        }
        assert_eq!(pauses, tokens / 2);
        assert_eq!((reader.offset(), reader.line()), (text.len(), text.split('\n').count()));
        assert!(matches!(reader.advance(0), Poll::Ready(None)));
    }
}
