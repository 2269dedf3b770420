//! `solve` on the sowing game. Ringo is in `tables.rs` and `fortress.rs`.

use crate::{assert_refused, lines};

fn solve(rules: &str, position: &str) -> String {
    lines(&["solve", rules, "--position", position], "").concat()
}

#[test]
fn solve_prints_the_value_the_margin_and_a_move() {
    // Sowing pit 6 takes three seeds, and leaves South the last one.
    let win = r#"{"value": "win", "margin": 4, "best": "6"}"#;
    assert_eq!(solve("sowing", "1-0-0-0-0-1-2-0-0-0-0-0-22-22-S"), win);
    let draw = solve("sowing", "0-0-0-13-2-1-2-1-2-1-1-0-10-15-S");
    assert!(draw.starts_with(r#"{"value": "draw", "margin": 0, "best": ""#), "{draw}");
    let loss = r#"{"value": "loss", "margin": -8, "best": ""#;
    assert!(solve("sowing", "0-1-0-0-1-0-0-0-1-0-17-0-26-2-N").starts_with(loss));
}

#[test]
fn the_options_count() {
    let last_two = "0-0-0-0-0-1-1-0-0-0-0-0-23-23-S";
    assert_eq!(solve("sowing", last_two), r#"{"value": "draw", "margin": 0, "best": null}"#);
    assert_eq!(solve("sowing,play-out", last_two), r#"{"value": "win", "margin": 2, "best": "6"}"#);

    // The pair captures all four seeds only if it may be sown whole.
    let pair = "0-0-0-0-0-2-1-1-0-0-0-0-22-22-S";
    assert_eq!(solve("sowing", pair), r#"{"value": "win", "margin": 4, "best": "6"}"#);
    for rules in ["sowing,must-split", "sowing,must-split,play-out"] {
        assert!(solve(rules, pair).ends_with(r#""best": "6s"}"#));
    }
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    assert_refused(&["solve", "sowing", "--position", "4-4-4"], "twelve pits");
    let short = "4-4-4-4-4-4-4-4-4-4-4-3-0-0-S";
    assert_refused(&["solve", "sowing", "--position", short], "add up to 47");
}
