use crate::{assert_refused, lines};

const OUTER_RINGS: &str = "......../......../......../........";

fn solve(rules: &str, inner_rings: &str) -> String {
    let position = format!("{OUTER_RINGS}/{inner_rings}");
    lines(&["solve", rules, "--position", &position], "").concat()
}

fn json(arguments: &[&str]) -> serde_json::Value {
    serde_json::from_str(&lines(arguments, "").concat()).unwrap()
}

#[test]
fn solve_prints_the_value_its_distance_and_a_move() {
    let win = r#"{"value": "win", "plies": 1, "best": "c2xc1-o"}"#;
    assert_eq!(solve("ringo", "..A...../D.D.A...-1-A"), win);
    let loss = r#"{"value": "loss", "plies": 2, "best": "#;
    assert!(solve("ringo,sanctuary", "......../A..D...A-1-D").starts_with(loss));
    assert!(solve("ringo,must-capture", "......../D......A-1-A").starts_with(loss));
}

#[test]
fn the_best_move_of_a_draw_keeps_it() {
    let mut position = "A......A/......../......../......../......../...D....-0-D".to_owned();
    for _ in 0..3 {
        let answer = json(&["solve", "ringo", "--position", &position]);
        assert!(answer["value"] == "draw" && answer["plies"].is_null(), "{answer}");
        let best = answer["best"].as_str().unwrap();
        let shown = json(&["show", "ringo", "--position", &position, best]);
        position = shown["position"].as_str().unwrap().to_owned();
    }
}

#[test]
fn a_finished_position_is_won_or_lost_in_no_moves() {
    let over = |value| format!(r#"{{"value": "{value}", "plies": 0, "best": null}}"#);
    assert_eq!(solve("ringo", "......../D.......-2-A"), over("win"));
    assert_eq!(solve("ringo,safe-pair", "......../D.......-2-D"), over("loss"));
    assert_eq!(solve("ringo", "A......./DDDD....-0-D"), over("win"));
    assert_eq!(solve("ringo", "AAAAA.../........-0-D"), over("loss"));
    assert_eq!(solve("ringo", "......../........-0-A"), over("loss"));
    // The pair can still be broken, so this one is not finished.
    assert_eq!(
        solve("ringo", "......../D.......-2-D"),
        r#"{"value": "win", "plies": 1, "best": "a1xo-e1"}"#
    );
}

#[test]
fn solve_names_what_it_cannot_solve() {
    let six = format!("{OUTER_RINGS}/AAA...../DD......-1-A");
    assert_refused(&["solve", "ringo", "--position", &six], "no value is proved");
    assert_refused(&["solve", "ringo", "--position", "A-0-A"], "six rings");
    assert_refused(&["solve", "ringo,must-split", "--position", &six], "no option");
    assert_refused(
        &["solve", "oware", "--position", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"],
        "only ringo",
    );
}

#[test]
fn tables_counts_every_unfinished_position_and_checks_them() {
    let lines = lines(&["tables", "ringo,safe-pair", "--pieces", "3", "--check"], "");
    // Two attackers and a defender on the rings, or one of the attackers in the citadel.
    let placings = 48 * 47 / 2 * 46 + 48 * 47;
    let counted: u32 = lines[1].split_whitespace().nth(3).unwrap().parse().unwrap();
    assert_eq!(counted, 2 * placings, "{lines:?}");
    assert_eq!(lines.last().unwrap(), "Every entry agrees with its successors.");
    assert_refused(&["tables", "ringo", "--pieces", "6"], "3..=5");
    assert_refused(&["tables", "sowing"], "only ringo");
}
