//! The reader of the writer's own form. Its round trips are in `properties.rs`.

use siege_sow_rules::Refusal;
use siege_sow_rules::record::ErrorKind::*;
use siege_sow_rules::record::{MAX_BYTES, Record};

use crate::read;

#[test]
fn anything_but_the_written_form_is_refused() {
    let written = read("1. F f (1... e {note}) 2. B").to_string();
    let twice = format!("2. B\n\n{written}");
    for (from, to, line, kind) in [
        ("Oware Abapa", "oware", 1, UnknownVariant),
        ("[Site \"?\"]", "[Site ?]", 3, Unclosed),
        ("\n\n", "\n", 1, NoGame),
        ("F f", "Ff", 10, NotAMove),
        ("2. B", "\n2. F", 11, Illegal(Refusal::EmptyPit)),
        ("2. B", "2. B 30-18", 10, NotAMove),
        ("2. B", "2. B+x", 10, NotAMove),
        ("2. B", &twice, 12, NotAMove),
        ("note}", "note", 10, Unclosed),
        (") 2. B", "", 10, Unclosed),
    ] {
        let error = Record::parse_exact(&written.replace(from, to)).unwrap_err();
        assert_eq!((error.line, error.kind), (line, kind), "{to}");
    }
}

#[test]
fn a_record_at_the_size_limit_is_read_back_though_it_is_written_longer() {
    let mut record = read(&format!("F {{{}}}", "x".repeat(MAX_BYTES - 4)));
    record.set_tag("Id", "abc");
    let written = record.to_string();
    assert!(written.len() > MAX_BYTES);
    let game = Record::parse_exact(&written).unwrap().game;
    assert_eq!(game.comment(game.cursor()).map(str::len), Some(MAX_BYTES - 4));
}
