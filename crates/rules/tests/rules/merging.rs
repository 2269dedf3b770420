//! Two copies of one game.

use siege_sow_rules::record::{Reader, Record};
use siege_sow_rules::{Game, Refusal};

fn read(moves: &str) -> Game {
    Reader::new(moves).unwrap().next().unwrap().unwrap().record.game
}

fn written(game: &Game) -> String {
    let text = Record { game: game.clone(), tags: Vec::new() }.to_string();
    text.split_once("\n\n").unwrap().1.trim_end().to_owned()
}

#[test]
fn what_either_copy_has_is_kept_and_a_second_merge_changes_nothing() {
    for (ours, theirs, merged) in [
        ("F f", "F", "1. F f"),
        ("F", "F f (e) B", "1. F f (1... e) 2. B"),
        ("F f B", "F e (f A) A", "1. F f (1... e 2. A) 2. B (2. A)"),
        ("F! f", "{all} F $14 f? {why}", "{all} 1. F! $14 f? {why}"),
        ("F {not good}", "F {good}", "1. F {not good\ngood}"),
        ("F {one\ntwo}", "F {one\n\nthree}", "1. F {one\ntwo\nthree}"),
        ("F", "F f 48-0", "1. F f 48-0"),
        ("F 48-0", "F 0-48", "1. F 48-0"),
        ("F 48-0", "F (A a)", "1. F (1. A a) 48-0"),
        ("F f", "F 48-0", "1. F f"),
    ] {
        let (mut game, other) = (read(ours), read(theirs));
        let (before, cursor) = (written(&game), game.cursor());
        assert_eq!(game.merge(&other), Ok(before != merged), "{ours} and {theirs}");
        assert_eq!((written(&game), game.cursor()), (merged.to_owned(), cursor));
        assert_eq!((game.merge(&other), written(&game)), (Ok(false), merged.to_owned()));
    }
}

#[test]
fn a_copy_that_cannot_be_merged_changes_nothing() {
    let mut game = read("F 48-0");
    for (theirs, refusal) in [
        ("4", Refusal::WrongGame),
        ("[FEN \"4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\"] a", Refusal::WrongGame),
        ("F {note} f", Refusal::GameOver),
    ] {
        assert_eq!((game.merge(&read(theirs)), written(&game)), (Err(refusal), "1. F 48-0".into()));
    }
}
