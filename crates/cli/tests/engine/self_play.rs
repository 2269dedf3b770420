use std::fs;

use crate::{assert_refused, fresh_file, lines};

#[test]
fn self_play_is_repeatable_and_its_log_can_be_fitted() {
    let log = fresh_file("self-play.jsonl");
    let play = |level| {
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
