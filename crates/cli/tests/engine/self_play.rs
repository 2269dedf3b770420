use std::fs;

use crate::{assert_refused, fresh_file, lines};

#[test]
fn self_play_is_repeatable_and_its_log_can_be_fitted() {
    let log = fresh_file("self-play.jsonl");
    let play = |level| {
        fs::write(&log, "").unwrap();
        let terms = ["--games", "20", "--nodes", "100", "--level", level, "--log", &log];
        let summary = lines(&[&["self-play", "sowing"][..], &terms].concat(), "");
        assert!(summary[0].contains("in 20 games"), "{summary:?}");
        fs::read_to_string(&log).unwrap()
    };
    assert_ne!(play("3"), play("4"));
    assert_eq!(play("4"), play("4"));
    let fitted = lines(&["fit-chances", &log], "");
    assert!(fitted[0].starts_with("sowing: 20 games"), "{fitted:?}");
    let words = fitted[2].split(' ');
    let errors: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
    assert!(
        errors[0] < errors[2] && errors[1] < errors[2],
        "the estimates tell nothing: {fitted:?}"
    );
}

#[test]
fn self_play_prints_the_mean_length_and_the_share_of_draws() {
    let log = fresh_file("lengths.jsonl");
    let summary = lines(&["self-play", "ringo", "--games=5", "--nodes=300", "--log", &log], "");
    let text = fs::read_to_string(&log).unwrap();
    let games: Vec<serde_json::Value> =
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let moves: usize = games.iter().map(|game| game["moves"].as_array().unwrap().len()).sum();
    let draws = games.iter().filter(|game| game["points"] == 0.5).count();
    assert!(draws > 0);
    assert_eq!(
        summary[1..],
        [format!("{} moves a game", moves / 5), format!("{}.0% drawn", 20 * draws)]
    );
}

#[test]
fn a_log_keeps_what_it_held() {
    let log = fresh_file("kept.jsonl");
    let terms = ["self-play", "sowing", "--games", "2", "--nodes", "10", "--log", &log, "--seed"];
    let play = |seed| {
        lines(&[&terms[..], &[seed]].concat(), "");
        fs::read_to_string(&log).unwrap()
    };
    let first = play("1");
    fs::write(&log, first.trim_end()).unwrap();
    let both = play("2");
    assert!(both.starts_with(&first) && both.lines().count() == 4, "{both}");
    assert_eq!(play("1"), both);

    fs::write(&log, "notes").unwrap();
    assert_refused(&[&terms[..], &["1"]].concat(), "line 1");
    assert_eq!(fs::read_to_string(&log).unwrap(), "notes");
}

#[test]
fn what_cannot_be_played_or_fitted_is_refused() {
    let log = fresh_file("refused.jsonl");
    assert_refused(&["self-play", "oware", "--level", "9"], "from 1 to 8");
    assert_refused(&["self-play", "oware", "--log", &format!("{log}/inside")], "cannot write");
    assert_refused(&["fit-chances", &log], "cannot read");
    for (text, cause) in [
        ("", "no game"),
        ("\nnonsense", "line 2"),
        (r#"{"rules":"oware","moves":["a"],"estimates":[5],"points":1}"#, "refused"),
        (r#"{"rules":"oware","moves":["A"],"estimates":[5],"points":7}"#, "points"),
        (r#"{"rules":"oware","moves":["A"],"estimates":[5],"points":1}"#, "needs 10 games"),
    ] {
        fs::write(&log, text).unwrap();
        assert_refused(&["fit-chances", &log], cause);
    }
}
