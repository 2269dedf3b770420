//! Any text inside a tag or a comment, and back.
//!
//! OGN escapes only `"` and `\`, and only in tags. Whatever else would not survive is written
//! `\uXXXX`, which other programs show as it stands but never take for a delimiter.

use std::fmt::Write;

/// The character that a text's leading `\uXXXX` stands for.
fn coded(text: &str) -> Option<char> {
    let digits = text.strip_prefix("\\u")?.get(..4)?;
    char::from_u32(digits.chars().try_fold(0, |code, c| Some(code * 16 + c.to_digit(16)?))?)
}

fn push_coded(out: &mut String, c: char) {
    // Writing to a `String` cannot fail.
    let _ = write!(out, "\\u{:04X}", u32::from(c));
}

fn is_fragile(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | char::REPLACEMENT_CHARACTER)
}

pub(super) fn write_tag_value(value: &str) -> String {
    let mut out = String::new();
    for c in value.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            _ if is_fragile(c) => push_coded(&mut out, c),
            _ => out.push(c),
        }
    }
    out
}

pub(super) fn write_comment(comment: &str) -> String {
    let mut out = String::new();
    for (at, c) in comment.char_indices() {
        let is_at_edge = at == 0 || at + c.len_utf8() == comment.len();
        let needs_code = match c {
            '{' | '}' => true,
            _ if is_at_edge && c.is_whitespace() => true,
            '\n' => false,
            // At the start of a line, programs that read line by line would take this for a tag.
            '[' => out.ends_with('\n'),
            '\\' => coded(&comment[at..]).is_some(),
            _ => is_fragile(c),
        };
        if needs_code { push_coded(&mut out, c) } else { out.push(c) }
    }
    out
}

pub(super) fn read_tag_value(written: &str) -> String {
    read(written, true)
}

pub(super) fn read_comment(written: &str) -> String {
    read(written.trim(), false)
}

fn read(mut rest: &str, is_tag: bool) -> String {
    let mut out = String::with_capacity(rest.len());
    while let Some(first) = rest.chars().next() {
        let (c, length) = match rest.as_bytes() {
            [b'\\', escaped @ (b'"' | b'\\'), ..] if is_tag => (char::from(*escaped), 2),
            [b'\\', ..] => coded(rest).map_or(('\\', 1), |c| (c, 6)),
            [b'\r', b'\n', ..] => ('\n', 2),
            [b'\r', ..] => ('\n', 1),
            _ => (first, first.len_utf8()),
        };
        out.push(c);
        rest = &rest[length..];
    }
    out
}
