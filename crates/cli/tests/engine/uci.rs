use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::{PROGRAM, lines, run};

fn best_moves(rules: &str, input: &str) -> Vec<String> {
    let lines = lines(&["uci", rules], input);
    lines.iter().filter_map(|line| Some(line.strip_prefix("bestmove ")?.to_owned())).collect()
}

#[test]
fn it_greets_and_ignores_what_it_does_not_know() {
    let input =
        "uci\nnonsense\n\nsetoption name Own Book value true\nstop\nisready\nquit\nisready\n";
    let lines = lines(&["uci", "ringo"], input);
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);
}

#[test]
fn oware_moves_are_read_either_way_and_a_line_is_run_together() {
    let search = |moves| {
        let lines =
            lines(&["uci", "oware"], &format!("position startpos moves {moves}\ngo depth 4\n"));
        let [.., info, best] = &lines[..] else { panic!("{lines:?}") };
        assert!(info.starts_with("info depth 4 score cp "), "{info}");
        (info.split_once(" pv ").unwrap().1.to_owned(), best.clone())
    };
    let (line, best) = search("FfBe");
    assert_eq!((line.len(), &best), (4, &format!("bestmove {}", &line[..1])));
    assert_eq!(search("F f B e"), (line, best));
}

#[test]
fn each_search_of_a_script_is_answered() {
    let won = "position fen 0-0-0-0-3-1-1-4-0-0-0-0-23-16-S";
    let input =
        format!("{won}\ngo nodes 100\n{won} moves F\ngo infinite\n{won}\ngo movetime 0\nquit\n");
    assert_eq!(best_moves("oware", &input), ["F", "0000", "F"]);
}

#[test]
fn an_infinite_search_ends_at_stop_quit_or_the_end_of_the_input() {
    for ending in ["stop\nisready\n", "quit\n", ""] {
        let moves = best_moves("sowing", &format!("go infinite\n{ending}"));
        assert!(moves.len() == 1 && "123456".contains(&moves[0]), "{moves:?}");
    }
}

#[test]
fn stop_and_quit_cut_a_search_short_of_its_limit() {
    let input = "go depth 63\nstop\ngo depth 63\nquit\n";
    assert_eq!(best_moves("ringo", input).len(), 2);
}

#[test]
fn several_lines_are_numbered() {
    let lines = lines(&["uci", "ringo"], "setoption name MultiPV value 2\ngo depth 2\n");
    assert!(lines[0].contains("multipv 1 ") && lines[1].contains("multipv 2 "), "{lines:?}");
}

#[test]
fn a_refused_command_is_explained_and_gets_no_move() {
    for (input, cause) in [
        ("position startpos moves 1 1\ngo depth 1\n", "move 2"),
        ("position fen 4-4-S\ngo depth 1\n", "invalid position"),
        ("go depth -1\n", "`depth` needs a whole number"),
        ("go nodes many\n", "`nodes` needs a whole number"),
    ] {
        let output = run(&["uci", "sowing"], input);
        assert_eq!(output.stdout, b"bestmove 0000\n");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn an_option_without_a_usable_value_is_explained() {
    for rest in ["value", "value 3 4", ""] {
        let output = run(&["uci", "oware"], &format!("setoption name Level {rest}\n"));
        assert!(String::from_utf8_lossy(&output.stderr).contains("Level cannot be"), "{output:?}");
    }
}

#[test]
fn the_first_limit_to_be_reached_ends_a_search() {
    for go in ["depth 2 movetime 60000", "nodes 9000000 depth 2", "wtime 900000 btime 9 depth 2"] {
        let lines = lines(&["uci", "oware"], &format!("go {go}\n"));
        assert!(lines[lines.len() - 2].starts_with("info depth 2 "), "{go}: {lines:?}");
    }
    assert_eq!(best_moves("oware", "go depth 63 movetime 1\n").len(), 1);
}

#[test]
fn a_clock_that_has_run_out_still_gets_a_move() {
    let moves = best_moves("oware", "go wtime -50 btime 1000\n");
    assert!(moves.len() == 1 && "ABCDEF".contains(&moves[0]), "{moves:?}");
}

#[test]
fn a_position_may_be_in_playstrategys_form() {
    let input = "position fen 3,2S,1S,2S/1S,3,2S,3S 20 17 S 50 moves E\ngo depth 1\n";
    assert!("abc".contains(&best_moves("oware", input)[0]));
}

#[test]
fn pondering_is_answered_only_after_ponderhit_or_stop() {
    let mut command = Command::new(PROGRAM);
    command.args(["uci", "oware"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "position fen 0-0-0-0-3-1-1-4-0-0-0-0-23-16-S").unwrap();
    for ending in ["ponderhit", "stop"] {
        // The win is proved at once, so an engine that did not wait would answer before `readyok`.
        writeln!(input, "go ponder depth 1").unwrap();
        assert!(output.next().unwrap().starts_with("info "));
        writeln!(input, "isready").unwrap();
        assert_eq!(output.find(|line| !line.starts_with("info ")).unwrap(), "readyok");
        writeln!(input, "{ending}").unwrap();
        assert_eq!(output.find(|line| !line.starts_with("info ")).unwrap(), "bestmove F");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_oware_score_is_in_hundredths_of_a_seed() {
    let score = |position: &str| -> i32 {
        let lines = lines(&["uci", "oware"], &format!("position fen {position}\ngo depth 2\n"));
        lines[lines.len() - 2].split(' ').nth(5).unwrap().parse().unwrap()
    };
    // `F` wins by 25 seeds to 16.
    assert_eq!(score("0-0-0-0-3-1-1-4-0-0-0-0-23-16-S"), 900);
    // A lead of six with six seeds left is nearly a sure win, but cannot grow beyond twelve.
    assert!((600..=1200).contains(&score("2-1-1-0-0-0-1-1-0-0-0-0-24-18-S")));
    assert!((-1200..=-600).contains(&score("2-1-1-0-0-0-1-1-0-0-0-0-24-18-N")));
}
