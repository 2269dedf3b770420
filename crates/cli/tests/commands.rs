//! `perft`, `show` and `replay`, run as a user runs them.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use siege_sow_rules::record::MAX_BYTES;

#[derive(Debug)]
struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

fn run(args: &[&str], input: &[u8]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_siege-sow"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

fn json_lines(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
fn answer(args: &[&str], input: &str) -> Value {
    let run = run(args, input.as_bytes());
    assert_eq!((run.status, &*run.err, run.out.lines().count()), (Some(0), "", 1), "{run:?}");
    json_lines(&run).remove(0)
}

#[track_caller]
fn assert_refused(args: &[&str], input: &[u8], cause: &str) {
    let run = run(args, input);
    assert!(matches!(run.status, Some(1 | 2)) && run.out.is_empty(), "{run:?}");
    assert!(run.err.matches("error:").count() == 1 && run.err.contains(cause), "{run:?}");
}

const LAST_MOVE: &str = "0-0-0-0-0-1-1-3-0-0-0-0-23-20-S";

#[test]
fn perft_counts_sequences_of_exactly_that_length() {
    assert_eq!(answer(&["perft", "ringo", "0"], ""), 1);
    assert_eq!(answer(&["perft", "ringo", "1"], ""), 9);
    assert_eq!(answer(&["perft", "sowing,play-out", "2"], ""), 36);
    assert_eq!(answer(&["perft", "oware", "2", "--position", LAST_MOVE], ""), 0);
}

#[test]
fn perft_refuses_bad_arguments() {
    assert_refused(&["perft", "chess", "1"], b"", "unknown game \"chess\"");
    assert_refused(&["perft", "oware,sanctuary", "1"], b"", "no option \"sanctuary\"");
    assert_refused(&["perft", "oware", "deep"], b"", "'deep'");
    assert_refused(&["perft", "ringo", "1", "--position", LAST_MOVE], b"", "six rings");
}

#[test]
fn show_gives_position_result_and_sorted_moves() {
    assert_eq!(
        answer(&["show", "sowing", "4", "A", "1", "E"], ""),
        json!({
            "position": "1-6-6-0-6-5-0-6-5-5-0-6-0-2-S",
            "result": "*",
            "legal": ["1", "2", "3", "5", "6"],
        })
    );
    let finished = answer(&["show", "oware", "--position", LAST_MOVE, "F"], "");
    assert_eq!((&finished["result"], &finished["legal"]), (&json!("25-20"), &json!([])));
}

#[test]
fn show_refuses_bad_moves_and_positions() {
    assert_refused(&["show", "ringo", "a6-a5", "a1-o"], b"", "never enters the citadel");
    assert_refused(&["show", "oware", "é"], b"", "notation");
    assert_refused(&["show", "oware", "--position", LAST_MOVE, "F", "b"], b"", "game is over");
    assert_refused(&["show", "oware", "--position", &LAST_MOVE.replace("23", "9")], b"", "34");
}

#[test]
fn replay_adds_rules_moves_and_tags_to_the_line_of_show() {
    let record = "\u{feff}[south \"Ada\"]\r\n[Options \"play-out\"]\r\n1. 4 A (1... B) 2. 1 E+2";
    let mut expected = answer(&["show", "sowing,play-out", "4", "A", "1", "E"], "");
    expected["rules"] = json!("sowing,play-out");
    expected["moves"] = json!(["4", "A", "1", "E"]);
    expected["tags"] =
        json!({"Variant": "Sowing", "South": "Ada", "Result": "*", "Options": "play-out"});
    assert_eq!(answer(&["replay", "-"], record), expected);

    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("replay.ogn");
    std::fs::write(&file, record).unwrap();
    assert_eq!(answer(&["replay", file.to_str().unwrap()], ""), expected);
}

#[test]
fn replay_warns_on_standard_error_and_succeeds() {
    let run = run(&["replay", "-"], format!("[FEN \"{LAST_MOVE}\"]\nF b").as_bytes());
    assert_eq!((run.status, &json_lines(&run)[0]["moves"]), (Some(0), &json!(["F"])));
    assert!(run.err.starts_with("warning: game 1, line 2, \"b\": moves after the end"), "{run:?}");
}

#[test]
fn replay_prints_the_good_games_of_a_file_and_one_message_for_each_bad_one() {
    let run = run(&["replay", "-"], b"1. F F *\n1. 4 A *\n1. a6-a4 *\n1. F *");
    let rules: Vec<_> = json_lines(&run).iter().map(|line| line["rules"].clone()).collect();
    assert_eq!((run.status, rules), (Some(1), vec![json!("sowing"), json!("oware")]));
    assert_eq!(
        run.err,
        "error: game 1, line 1, move 1, \"F\": illegal move: that pit belongs to the other side\n\
         error: game 3, line 3, move 1, \"a6-a4\": illegal move: an attacker moves one cell at a time\n"
    );
}

#[test]
fn replay_refuses_what_is_no_record() {
    assert_refused(&["replay", "missing.ogn"], b"", "missing.ogn");
    assert_refused(&["replay", "-"], b"", "no game");
    assert_refused(&["replay", "-"], b"\xff\xfe1\0.\0 \0F\0", "UTF-8");
    assert_refused(&["replay", "-"], &vec![b' '; MAX_BYTES + 1], "10 MB");
}

#[test]
fn the_size_limit_counts_the_bytes_of_the_file() {
    let record = [b"1. F {", &vec![0xe9; 4 << 20][..], b"}"].concat();
    let run = run(&["replay", "-"], &record);
    assert_eq!((run.status, &json_lines(&run)[0]["moves"]), (Some(0), &json!(["F"])));
    assert!(run.err.contains("not UTF-8"));
}

#[cfg(unix)]
#[test]
fn an_endless_line_is_refused() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_siege-sow"));
    let zeros = std::fs::File::open("/dev/zero").unwrap();
    let output = command.args(["uci", "oware"]).stdin(zeros).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("a line is longer than 64 KB"));

    let endless = "cat /dev/zero";
    assert_refused(&["match", "oware", endless, endless, "--depth=1"], b"", "a line is longer");
}

#[test]
fn a_closed_output_changes_neither_the_status_nor_the_other_output() {
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    for (args, input) in [
        (&["show", "oware", "a"][..], ""),
        (&["show", "chess"], ""),
        (&["--help"], ""),
        (&["perft", "oware", "1"], ""),
        (&["replay", "-"], "A title\n1. F f\n"),
        (&["uci", "oware"], "position nowhere\ngo\n"),
        (&["self-play", "sowing", "--games", "1", "--nodes", "1"], ""),
    ] {
        let usual = run(args, input.as_bytes());
        for (out, expected) in [(Stdio::piped(), &*usual.out), (closed(), "")] {
            let mut command = Command::new(env!("CARGO_BIN_EXE_siege-sow"));
            command.args(args).stdin(Stdio::piped()).stdout(out).stderr(closed());
            let mut child = command.spawn().unwrap();
            child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
            let output = child.wait_with_output().unwrap();
            assert_eq!(output.status.code(), usual.status, "{args:?}");
            assert_eq!(output.stdout, expected.as_bytes(), "{args:?}");
        }
    }
}
