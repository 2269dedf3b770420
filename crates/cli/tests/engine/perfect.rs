//! Level 9 over UCI, and `book`.

use crate::{assert_refused, fresh_file, lines, run};

const LEVEL_9: &str = "setoption name Level value 9\n";

#[test]
fn level_9_plays_from_its_book_and_by_proof() {
    let searches = [
        "go nodes 1",
        "position fen 1-0-0-0-0-1-2-0-0-0-0-0-22-22-S\ngo",
        "go infinite\nstop",
        "go ponder\nponderhit",
        "position fen 1-1-0-0-0-0-0-0-0-0-0-0-20-26-S\ngo",
    ];
    let lines = lines(&["uci", "sowing"], &format!("uci\n{LEVEL_9}{}\n", searches.join("\n")));
    assert!(lines.iter().any(|line| line.ends_with("Level type spin default 0 min 0 max 9")));
    let [.., opening, _, proved, first, _, second, _, third, over] = &lines[..] else { panic!() };
    assert!(opening.starts_with("info depth 1 score cp -200 lowerbound nodes 0 "), "{opening}");
    assert!(proved.starts_with("info depth 1 score cp 400 nodes "), "{proved}");
    assert_eq!([first, second, third], ["bestmove 6"; 3]);
    assert_eq!(over, "bestmove 0000");
}

#[test]
fn level_9_is_refused_under_other_rules() {
    for rules in ["oware", "sowing,must-split", "ringo,must-capture", "ringo,short-reach"] {
        let output = run(&["uci", rules], LEVEL_9);
        let warning = String::from_utf8_lossy(&output.stderr);
        assert!(warning.contains("9 plays `sowing` without options"), "{output:?}");
    }
}

#[test]
fn book_checks_a_sample_and_names_what_is_wrong() {
    let verdict = lines(&["book", "check", "--every", "1000000"], "").concat();
    assert!(verdict.starts_with("1 of the book's "), "{verdict}");

    let file = fresh_file("book.tsv");
    assert_refused(&["book", "check", &file], "cannot read");
    std::fs::write(&file, "4-4-4\n").unwrap();
    assert_refused(&["book", "check", &file], "line 1 of the book");
    assert_refused(&["book", "build", &format!("{file}/inside")], "cannot write");
    assert_refused(&["book", "check", "--every", "0"], "--every");
}

#[test]
fn book_solves_the_openings_that_a_file_lacks_and_leaves_other_files_alone() {
    let whole = include_str!("../../../engine/book/sowing-openings.tsv");
    let start = whole.lines().find(|line| line.starts_with("4-4-4-4-4-4-4-4-4-4-4-4-")).unwrap();
    let file = fresh_file("openings.tsv");
    std::fs::write(&file, whole.replace(&format!("{start}\n"), "")).unwrap();
    let told = String::from_utf8(run(&["book", "openings", &file], "").stderr).unwrap();
    assert_eq!(told, "1/1  solved 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S\n");
    assert!(std::fs::read_to_string(&file).unwrap().lines().any(|line| line == start));

    std::fs::write(&file, "notes\n").unwrap();
    assert_refused(&["book", "openings", &file], "not a file of openings");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "notes\n");
    assert_refused(&["book", "openings", &format!("{file}/inside")], "cannot write");
}
