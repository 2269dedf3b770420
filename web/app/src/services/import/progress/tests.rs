use std::collections::BTreeMap;

use model::export;
use siege_sow_rules::record::Reader;

use super::line::{split, write};

type Settings = BTreeMap<String, String>;

const GAME: &str = "[Variant \"Sowing\"]\n\n1. 4 A\n";
const PHONE: &str = "learn.ringo=step,goal ladder.oware=1,4 daily=20000,20002 \
    puzzle.ringo.3aad7cfc=flawless puzzle.oware.a2b2627f=tried";

fn settings(pairs: &str) -> Settings {
    let pairs = pairs.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}

fn exported(pairs: &str) -> String {
    write(settings(pairs).into_iter()).unwrap()
}

/// Returns how many settings changed.
fn import(file: &str, saved: &mut Settings) -> usize {
    let found = split(file).unwrap().0.settings;
    let changed = found.iter().filter_map(|entry| {
        let value = saved.get(entry.name).map_or("", String::as_str);
        let merged = entry.kind.merge(value, &entry.items)?;
        saved.insert(entry.name.to_owned(), merged);
        Some(())
    });
    changed.count()
}

#[test]
fn an_export_carries_all_progress_and_no_other_setting() {
    let (file, mut empty) = (exported(&format!("{PHONE} name=Ada level.ringo=3")), Settings::new());
    import(&file, &mut empty);
    assert_eq!(empty, settings(PHONE));
    assert!(!split(&file).unwrap().0.is_damaged);
    assert_eq!(write(settings("name=Ada learn.ringo=").into_iter()), None);
}

#[test]
fn a_merge_loses_nothing_and_a_second_changes_nothing() {
    let mut laptop = settings(
        "learn.ringo=goal,from-the-future ladder.oware=2,10 daily=20001 \
         puzzle.ringo.3aad7cfc=solved puzzle.oware.a2b2627f=solved",
    );
    let both = settings(
        "learn.ringo=step,goal,from-the-future ladder.oware=1,2,4,10 daily=20000,20001,20002 \
         puzzle.ringo.3aad7cfc=flawless puzzle.oware.a2b2627f=solved",
    );
    for changed in [4, 0] {
        assert_eq!(import(&exported(PHONE), &mut laptop), changed);
        assert_eq!(laptop, both);
    }
}

#[test]
fn a_reader_of_records_leaves_the_line_out_and_finds_the_same_games() {
    let plain = Reader::new(GAME).unwrap().next().unwrap().unwrap().record.to_string();
    let days = model::comma_list(20_000..21_000);
    for pairs in [PHONE, "ladder.sowing=1,2,3,4,5,6", &format!("daily={days}")] {
        let (_, file) = export::files(&[exported(pairs), GAME.to_owned()]).remove(0);
        let games: Vec<_> = Reader::new(&file).unwrap().map(Result::unwrap).collect();
        assert_eq!(Vec::from_iter(games.iter().map(|game| game.record.to_string())), [&*plain]);
        assert_eq!(games[0].warnings, []);
        assert_eq!(split(&file).unwrap().1, format!("\n\n{GAME}"));
    }
}

#[test]
fn damage_is_noticed_and_costs_only_what_it_touches() {
    let too_long = format!("daily={} end", "1+".repeat(60_000));
    for (line, kept) in [
        ("ladder.ringo=1+x+3 learn.oware=sow+{ end", "ladder.ringo=1,3 learn.oware=sow"),
        ("theme=dark learn.chess=sow puzzle.ringo.ab=won daily daily=7 end", "daily=7"),
        ("ladder.ringo=1 daily=20000+200", "ladder.ringo=1"),
        ("", ""),
        (&too_long, ""),
    ] {
        let (file, mut saved) =
            (format!("Siege & Sow progress: {line}\r\n{GAME}"), Settings::new());
        let (progress, games) = split(&file).unwrap();
        assert!(progress.is_damaged, "{line}");
        assert_eq!(games, format!("\r\n{GAME}"));
        import(&file, &mut saved);
        assert_eq!(saved, settings(kept));
    }
}

#[test]
fn a_comment_that_quotes_the_line_stays_in_its_game() {
    assert!(split(&format!("1. 4 {{\n{}}}", exported(PHONE))).is_none());
}

#[test]
fn exercises_and_reviewed_games_travel_and_the_later_try_stands() {
    let one = "oware:4-4-4-4-4-4-4-4-4-4-4-4-0-0-S:B:F";
    let other = "sowing_must-split:4-4-4-4-4-4-4-4-4-4-4-4-0-0-N:A:C";
    let phone =
        exported(&format!("exercises={one}:9:2,{other}:5:new reviewed.oware=a:7:0-0-0-2-0-0-1"));
    let mut laptop =
        settings(&format!("exercises={other}:6:0,{one}:6:1 reviewed.oware=b:8:1-0-0-0-0-0-0"));
    let both = format!(
        "exercises={one}:9:2,{other}:6:0 reviewed.oware=b:8:1-0-0-0-0-0-0,a:7:0-0-0-2-0-0-1"
    );
    for changed in [2, 0] {
        assert_eq!(import(&phone, &mut laptop), changed);
        assert_eq!(laptop, settings(&both));
    }
    assert!(split(&phone.replace(":B:F", ":B:x")).unwrap().0.is_damaged);
}
