//! The engine's subcommands, run as a user runs them.

mod best_moves;
mod fortress;
mod matches;
mod perfect;
mod self_play;
mod signature;
mod solve;
mod tables;
mod uci;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_siege-sow");

fn run(arguments: &[&str], input: &str) -> Output {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn lines(arguments: &[&str], input: &str) -> Vec<String> {
    let output = run(arguments, input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

fn assert_refused(arguments: &[&str], cause: &str) {
    let output = run(arguments, "");
    assert!(matches!(output.status.code(), Some(1 | 2)), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
}

/// A path where there is no file yet.
fn fresh_file(name: &str) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_file(&path);
    path.to_str().unwrap().to_owned()
}

#[test]
fn bench_prints_a_line_for_each_game() {
    let lines = lines(&["bench", "--nodes", "1000"], "");
    let games: Vec<_> = lines.iter().filter_map(|line| line.split('\t').next()).collect();
    assert_eq!(games, ["ringo,must-capture", "sowing", "oware"]);
}

#[test]
fn train_writes_weights_and_refuses_what_it_cannot_do() {
    let file = fresh_file("weights.bin");
    assert_refused(&["train", "ringo,sanctuary", &file], "all options");
    assert_refused(&["train", "oware", &format!("{file}/inside")], "cannot write");
    lines(&["train", "oware", &file, "--rounds", "1", "--positions", "50", "--nodes", "10"], "");
    let shipped = include_bytes!("../../../engine/weights/oware.bin");
    assert_eq!(std::fs::read(file).unwrap().len(), shipped.len());
}
