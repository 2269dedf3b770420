use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::*;

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

fn source(language: &str, file: &str) -> String {
    let path = folder(&format!("text/{language}/{file}.ftl"));
    std::fs::read_to_string(&path).map_err(|error| (path, error)).unwrap()
}

pub fn sources(language: &str) -> Vec<String> {
    ALL_FILES.iter().map(|file| source(language, file)).collect()
}

/// The code and data that can name a message.
fn users(folder: &Path) -> String {
    let read = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
        path if path.ends_with("text") => String::new(),
        path if path.is_dir() => users(&path),
        path => std::fs::read_to_string(path).unwrap(),
    };
    folder.read_dir().unwrap().map(read).collect()
}

/// Each message's key, with the variables that it shows or chooses by.
fn messages(source: &str) -> BTreeMap<String, BTreeSet<String>> {
    let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in source.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split_once(" =").expect(line).0;
            assert!(!messages.contains_key(key), "{key} stands twice");
        }
        let name = |rest: &str| rest.split([' ', '}']).next().unwrap().to_owned();
        messages.entry(key.to_owned()).or_default().extend(line.split('$').skip(1).map(name));
    }
    messages
}

#[test]
fn every_message_is_used_and_every_key_has_a_message() {
    let source = users(&folder("src"));
    let keys: Vec<_> = messages(&sources("en").concat()).into_keys().collect();
    for key in &keys {
        assert!(source.contains(&format!("\"{key}\"")), "{key} is never used");
    }
    // A key is an argument of `t!`, or a literal in a family of keys such as `refusal-…`.
    let families: Vec<_> = keys.iter().filter_map(|key| Some(key.split_once('-')?.0)).collect();
    for (before, rest) in
        source.match_indices('"').map(|(at, _)| (&source[..at], &source[at + 1..]))
    {
        let literal = rest.split('"').next().unwrap();
        let is_word = literal.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
        let in_family = literal.split_once('-').is_some_and(|(head, _)| families.contains(&head));
        let is_key = [" t!(", "{t!(", "(t!("].iter().any(|call| before.ends_with(call))
            || (is_word && in_family && !before.ends_with("class="));
        assert!(!is_key || keys.iter().any(|key| key == literal), "{literal} has no message");
    }
}

#[test]
fn every_language_has_the_english_messages_and_no_others() {
    for (language, _) in languages() {
        for file in ALL_FILES.iter().chain(&["shell"]) {
            let (source, english) = (source(language, file), source("en", file));
            let (ours, english) = (messages(&source), messages(&english));
            for (key, variables) in &english {
                let translated = ours.get(key).unwrap_or_else(|| panic!("{language} lacks {key}"));
                assert_eq!(translated, variables, "the variables of {key} in {language}");
            }
            for key in ours.keys() {
                assert!(english.contains_key(key), "{key} in {language} is never used");
            }
            let faults = FluentResource::try_new(source).err().map(|(_, faults)| faults);
            assert_eq!(faults, None, "in {language}");
        }
    }
}

#[test]
fn numbers_choose_their_plural() {
    assert_eq!(t!("pit-label", pit = "A", seeds = 1), "Pit A, 1 seed");
    assert_eq!(t!("pit-label", pit = "A", seeds = 30), "Pit A, 30 seeds");
}
