//! Progress as one line of a record file. It begins with `%`, so readers of records ignore it.

use std::collections::BTreeSet;

use super::kind::Kind;

const OPENING: &str = "Siege & Sow progress:";
/// Shows that the line has not been cut short.
const CLOSING: &str = "end";
const JOINER: &str = "+";
/// All the puzzles and exercises, and ten years of days, take half of this. A longer line would only fill the storage.
const LONGEST: usize = 100_000;

pub struct Setting<'a> {
    pub name: &'a str,
    pub kind: Kind,
    pub items: Vec<&'a str>,
}

#[derive(Default)]
pub struct Progress<'a> {
    pub settings: Vec<Setting<'a>>,
    /// Whether some of the line could not be read.
    pub is_damaged: bool,
}

/// The line for those of the settings that hold progress, if any does.
pub fn write(settings: impl Iterator<Item = (String, String)>) -> Option<String> {
    let word = |(name, value): (String, String)| {
        let kind = Kind::of(&name)?;
        let items: Vec<_> = value.split(',').filter(|item| kind.admits(item)).collect();
        (!items.is_empty()).then(|| format!("{name}={}", items.join(JOINER)))
    };
    let sorted: BTreeSet<_> = settings.filter_map(word).collect();
    let words = Vec::from_iter(sorted).join(" ");
    (!words.is_empty()).then(|| format!("% {OPENING} {words} {CLOSING}\n"))
}

fn read(line: &str) -> Progress<'_> {
    if line.len() > LONGEST {
        return Progress { settings: Vec::new(), is_damaged: true };
    }
    let mut words = line.split_whitespace();
    // The last word of a line that was cut short may be half of another, so it is dropped too.
    let mut is_damaged = words.next_back() != Some(CLOSING);
    let mut settings = Vec::new();
    for word in words {
        let (name, value) = word.split_once('=').unwrap_or((word, ""));
        let Some(kind) = Kind::of(name) else {
            is_damaged = true;
            continue;
        };
        let (items, wrong): (Vec<_>, _) = value.split(JOINER).partition(|item| kind.admits(item));
        is_damaged |= !wrong.is_empty();
        settings.extend((!items.is_empty()).then_some(Setting { name, kind, items }));
    }
    Progress { settings, is_damaged }
}

/// A file's progress, and the file with that line left blank, so that the others keep their numbers.
pub fn split(text: &str) -> Option<(Progress<'_>, String)> {
    // Further on, the same words could stand in a game's own tag or comment.
    let head = text.split(['[', '{']).next()?;
    let start = head.find(OPENING)?;
    let onward = &text[start + OPENING.len()..];
    let (line, rest) = onward.split_at(onward.find(['\n', '\r', '[']).unwrap_or(onward.len()));
    // The `%` is not required.
    Some((read(line), [text[..start].trim_end_matches(['%', ' ']), rest].concat()))
}
