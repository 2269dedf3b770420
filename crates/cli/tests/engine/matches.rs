use std::fs;

use crate::{PROGRAM, assert_refused, fresh_file, lines};

fn engine(rules: &str) -> String {
    format!("'{PROGRAM}' uci {rules}")
}

fn score(rules: &str, more: &[&str]) -> String {
    let engine = engine(rules);
    lines(&[&["match", rules, &engine, &engine], more].concat(), "").remove(0)
}

#[test]
fn equal_engines_share_each_opening() {
    let score = score("sowing", &["--games", "6", "--nodes", "200"]);
    assert!(score.starts_with("50.0% (95% interval ") && score.contains("in 6 games"), "{score}");
}

#[test]
fn the_score_is_the_first_engines() {
    let score = score("oware", &["--games=4", "--nodes=500", "--second-option=Level=1"]);
    assert!(score.ends_with("+4 =0 -0"), "{score}");
}

#[test]
fn each_side_is_reported_apart() {
    // Under the traditional rules the defender wins nearly always, whichever engine it is.
    let engine = engine("ringo");
    let levels = ["--first-option=Level=4", "--second-option=Level=4", "--games=4"];
    let summary = lines(&[&["match", "ringo", &engine, &engine][..], &levels].concat(), "");
    assert!(summary[2].starts_with("as the first side: 0.0%"), "{summary:?}");
    assert!(summary[3].starts_with("as the second side: 100.0%"), "{summary:?}");
    assert!(summary[3].contains("in 2 games"), "{summary:?}");
}

#[test]
fn an_interrupted_match_resumes_as_if_it_had_not_been() {
    let play = |log: &str, games| {
        let levels = ["--first-option=Level=2", "--second-option=Level=2"];
        let score = score("sowing", &[&levels[..], &["--log", log, "--games", games]].concat());
        let text = fs::read_to_string(log).unwrap();
        let games = text.lines().map(|line| line.split("\"seconds\"").next().unwrap().to_owned());
        (score, games.collect::<Vec<_>>())
    };
    let log = fresh_file("resumed.jsonl");
    play(&log, "4");
    let text = fs::read_to_string(&log).unwrap();
    fs::write(&log, &text[..text.len() - 10]).unwrap();
    assert_eq!(play(&log, "8"), play(&fresh_file("whole.jsonl"), "8"));

    let engine = engine("sowing");
    assert_refused(
        &["match", "sowing", &engine, &engine, "--depth=1", "--log", &log],
        "other terms",
    );
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    let oware = engine("oware");
    for (second, more, cause) in [
        ("no-such-engine", "--games=2", "cannot start `no-such-engine`"),
        ("", "--games=2", "is empty"),
        (&format!("'{PROGRAM}' show oware"), "--games=2", "has exited"),
        (&engine("ringo"), "--opening=0", "the second engine played"),
        (&oware, "--games=3", "must be even"),
        (&oware, "--first-option=Levle=1", "no option `Levle`"),
    ] {
        assert_refused(&["match", "oware", &oware, second, "--depth=1", more], cause);
    }
}
