//! Reading and writing records.

#[path = "../common/mod.rs"]
mod common;
mod endings;
mod exact;
mod files;
mod marks;
mod properties;
mod refusals;
mod tolerance;
mod writing;

use siege_sow_rules::record::{Error, Parsed, Reader, Record, WarningKind};

fn read_all(text: &str) -> Vec<Result<Parsed, Error>> {
    Reader::new(text).unwrap().collect()
}

#[track_caller]
fn only(text: &str) -> Result<Parsed, Error> {
    let mut games = read_all(text);
    assert_eq!(games.len(), 1, "{text:?} gives {:?}", outlines(text));
    games.remove(0)
}

#[track_caller]
fn read(text: &str) -> Record {
    only(text).unwrap_or_else(|error| panic!("{text:?}: {error}")).record
}

#[track_caller]
fn warnings(text: &str) -> Vec<WarningKind> {
    only(text).unwrap().warnings.iter().map(|warning| warning.kind).collect()
}

/// Each game as its ruleset and main line, or as the line of its refusal.
fn outlines(text: &str) -> Vec<String> {
    let outline = |game: Result<Parsed, Error>| match game.map(|parsed| parsed.record.game) {
        Ok(game) => format!("{}: {}", game.rules(), common::joined(game.main_line())),
        Err(error) => format!("refused on line {}", error.line),
    };
    read_all(text).into_iter().map(outline).collect()
}

/// What is written after the tags.
fn movetext(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim_end().to_owned()
}
