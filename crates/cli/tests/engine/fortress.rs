//! `solve` beyond Ringo's tables, `check`, and level 9.

use crate::{assert_refused, fresh_file, lines};

/// Six pieces, which take little time to prove.
const DRAWN: &str = "AAAA...A/......../......../......../......../.......D-0-A";

#[test]
fn the_start_is_a_draw() {
    let line = lines(&["solve", "ringo"], "").concat();
    assert_eq!(line, r#"{"value": "draw", "plies": null, "best": "a6-n6"}"#);
}

#[test]
fn one_sides_proof_is_no_draw_and_its_certificate_proves_that_side_alone() {
    let (file, position) =
        (fresh_file("one-side.txt"), "AA....../......../......../......../......../D.D.D..D-0-A");
    let solve = ["solve", "ringo", "--position", position, "--certificate", &file];
    assert_refused(&solve, "no value is proved: the defender need not lose");
    let checked = lines(&["check", "ringo", "--position", position, &file], "");
    assert!(checked[0].starts_with("the defender's proof is sound"), "{checked:?}");
    assert_eq!(checked[1..], ["the defender need not lose, and whether it can win is not known"]);
    assert_refused(&["check", "ringo", &file], "does not cover");

    assert_refused(&["solve", "ringo", "--position", DRAWN], "the attacker need not lose");
    let open = "......../AAAA..../......../.D..A.../......../..D.....-0-A";
    assert_refused(&["solve", "ringo", "--position", open], "neither side is known to hold");
}

#[test]
fn check_confirms_the_included_certificate() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/book/ringo.txt");
    assert_eq!(lines(&["check", "ringo", file], "")[2], "neither side need lose, so it is a draw");
    assert_refused(&["check", "ringo,must-capture", file], "the defender's proof is refused");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let file = fresh_file("not-a-certificate.txt");
    assert_refused(&["check", "ringo", &file], "cannot read");
    std::fs::write(&file, "notes\n").unwrap();
    assert_refused(&["check", "ringo", &file], "names no side");
    assert_refused(&["check", "oware", &file], "only ringo");
    assert_refused(&["solve", "sowing", "--certificate", &file], "only ringo");
    assert_refused(&["solve", "ringo", "--rings", "3,2"], "rings kept");
    let inside = format!("{file}/inside");
    assert_refused(
        &["solve", "ringo", "--position", DRAWN, "--certificate", &inside],
        "cannot write",
    );
}

#[test]
fn level_9_holds_either_side_however_short_the_search() {
    let script = "setoption name Level value 9\ngo nodes 1\nposition startpos moves a6-a5\n\
                  go movetime 1\ngo infinite\nstop\n";
    let lines = lines(&["uci", "ringo,sanctuary"], script);
    let landings = Vec::from_iter(
        lines.iter().filter_map(|line| line.strip_prefix("bestmove ")?.chars().last()),
    );
    assert!(matches!(landings[..], ['5' | '6', '1' | '2', '1' | '2']), "{lines:?}");
    assert!(lines.iter().all(|line| !line.contains("cp -")), "{lines:?}");
}
