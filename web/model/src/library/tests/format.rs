//! The stored format, against files that every release must open.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::device::{Device, done, moment};
use crate::library::{self, Entry, Imported, SavedGame, Unreadable};
use crate::session::Session;

const FIRST: &str = include_str!("../../../../tests/fixtures/saved-v1.json");
const WITH_CHANGES: &str = include_str!("../../../../tests/fixtures/saved-v1-changes.json");

fn device_with(entries: &str) -> Device {
    let games: BTreeMap<String, Value> = serde_json::from_str(entries).unwrap();
    Device { games: games.into(), ..Device::default() }
}

#[test]
fn stored_games_open_whole_and_travel_unchanged() {
    for entries in [FIRST, WITH_CHANGES] {
        let (device, empty) = (device_with(entries), Device::default());
        for (key, value) in device.games.borrow().clone() {
            let entry = Entry { key, value };
            let game = entry.game().unwrap();
            assert_eq!(Some(&*game.session.text()), entry.record());
            let (tags, _) = Session::from_tags(entry.record().unwrap()).unwrap();
            assert_eq!((tags.names, tags.seats), (game.session.names, game.session.seats));
        }
        assert!(empty.import(&device.export()).iter().all(|outcome| *outcome == Imported::Added));
        assert_eq!(empty.export(), device.export());
    }
}

#[test]
fn games_are_written_as_the_golden_file_has_them() {
    for (key, value) in device_with(WITH_CHANGES).games.take() {
        let entry = Entry { key, value };
        let game: SavedGame = entry.game().unwrap();
        assert_eq!(Entry::of(&game), entry);
    }
}

#[test]
fn stored_changes_still_name_their_parts() {
    let older = "[Id \"tree\"]\n[Mode \"analysis\"]\n[Updated \"5\"]\n[Title \"Old\"]\n\n\
        1. F f {first\nsecnd} (1... a 2. B) (1... b) 2. C";
    assert_eq!(device_with(WITH_CHANGES).import(older), [Imported::Known]);
}

#[test]
fn an_unreadable_entry_is_never_written_over() {
    let garbled = json!({"version": 1, "revision": 1, "updated": 5, "open": true, "record": "z9"});
    for (value, why) in [
        (json!({"version": 99, "game": "from the future"}), Unreadable::Newer),
        (garbled, Unreadable::Damaged),
        (json!("junk"), Unreadable::Damaged),
    ] {
        let device = device_with(&json!({ "g": value }).to_string());
        device.open("id=g&moves=A").play("a");
        assert_eq!(device.import("[Id \"g\"]\n\n1. A a 2. B"), [Imported::Merged]);
        let deleted = done(library::delete(&device, "g", None, moment())).unwrap().unwrap();
        done(library::restore(&device, &deleted)).unwrap();
        let entry = done(library::entry(&device, "g")).unwrap().unwrap();
        assert_eq!((entry.game().unwrap_err(), entry.value), (why, value));
        assert_eq!(device.movetexts(), ["1. A a 2. B"]);
    }
}
