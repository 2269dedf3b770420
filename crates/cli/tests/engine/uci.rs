use crate::{lines, run};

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
        ("go nodes many\n", "`nodes` needs a whole number"),
    ] {
        let output = run(&["uci", "sowing"], input);
        assert_eq!(output.stdout, b"bestmove 0000\n");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
