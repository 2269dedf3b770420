//! `siege-sow puzzles` and `endings`, run as a user runs them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use siege_sow_puzzles::{Puzzle, read, read_endgames};
use siege_sow_rules::Variant;

fn file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("puzzles-{name}.txt"))
}

/// The file's text, or the complaint.
fn mine(game: &str, path: &Path, options: &[&str]) -> Result<String, String> {
    run("puzzles", game, path, options)
}

fn run(job: &str, game: &str, path: &Path, options: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_siege-sow"));
    let output = command.args([job, game]).arg(path).args(options).output().unwrap();
    match output.status.code() {
        Some(0) => Ok(fs::read_to_string(path).unwrap()),
        Some(1 | 2) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{output:?}"),
    }
}

#[test]
fn the_seed_decides_the_puzzles() {
    for variant in Variant::ALL {
        let path = file(variant.name());
        let run = |seed| mine(variant.name(), &path, &["--count", "2", "--seed", seed]).unwrap();
        let text = run("1");
        let puzzles = read(variant, &text).unwrap();
        assert!(puzzles.len() == 2 && puzzles.iter().all(Puzzle::is_proved));
        assert_eq!(run("1"), text);
        assert_ne!(run("2"), text);
    }
}

#[test]
fn extending_keeps_every_id() {
    let path = file("extended");
    let few = mine("oware", &path, &["--count", "2"]).unwrap();
    let more = mine("oware", &path, &["--count", "5", "--extend", "--seed", "2"]).unwrap();
    assert_eq!(more.lines().count(), 5);
    assert!(few.lines().all(|line| more.contains(&line[..8])));
}

#[test]
fn bad_input_is_named_and_the_file_is_left_alone() {
    let path = file("damaged");
    fs::write(&path, "\nnonsense").unwrap();
    for (game, path, options, cause) in [
        ("oware", &*path, &["--extend"][..], "line 2: expected an id"),
        ("ringo,sanctuary", &path, &[], "puzzles have no options"),
        ("oware", &path, &["--count", "0"], "--count"),
        ("oware", &path.join("below"), &[], "cannot write"),
    ] {
        let complaint = mine(game, path, options).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
    assert_eq!(fs::read_to_string(path).unwrap(), "\nnonsense");
}

#[test]
fn endings_are_mined_for_the_games_that_have_exact_values() {
    let path = file("endings");
    for variant in [Variant::Ringo, Variant::Sowing] {
        let text = run("endings", variant.name(), &path, &["--count", "2"]).unwrap();
        assert_eq!(read_endgames(variant, &text).unwrap().len(), 2);
    }
    for (game, cause) in [("oware", "no exact tables"), ("ringo,sanctuary", "no options")] {
        assert!(run("endings", game, &path, &[]).unwrap_err().contains(cause));
    }
}
