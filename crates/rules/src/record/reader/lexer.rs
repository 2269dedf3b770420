//! Cuts a text into tokens.

use crate::record::ending::read_result;
use crate::record::error::Span;
use crate::record::tags::{is_name_char, standard_index};
use crate::spelling::{is_blank, is_half_a_ringo_move, skip_marks, starts_a_ringo_move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind<'a> {
    /// A name and a value, still escaped.
    Tag(&'a str, &'a str),
    UnclosedTag,
    /// Still escaped.
    Comment(&'a str),
    UnclosedComment,
    Open,
    Close,
    /// `1.` or `1)`, which may begin a game.
    FirstNumber,
    /// Any other move number, `1...` included.
    Number,
    Result,
    /// Marks and gains that stand apart from their move.
    Marks,
    Word,
}

impl Kind<'_> {
    /// Whether this is neither a tag nor a comment.
    pub(super) fn is_movetext(self) -> bool {
        use Kind::*;
        !matches!(self, Tag(..) | UnclosedTag | Comment(_) | UnclosedComment)
    }

    /// The variations that are open after this token, if `depth` were before it.
    pub(super) fn depth_after(self, depth: usize) -> usize {
        (depth + usize::from(self == Kind::Open)).saturating_sub(usize::from(self == Kind::Close))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind<'a>,
    pub(super) span: Span<'a>,
    /// The line breaks since the token before: two or more make a blank line.
    pub(super) breaks: usize,
}

impl Token<'_> {
    /// Whether this is a move number above 1.
    pub(super) fn is_later_number(self) -> bool {
        let number = self.span.text.trim_end_matches(['.', '…', ')']);
        self.kind == Kind::Number && !matches!(number, "" | "1")
    }
}

#[derive(Clone, Debug)]
pub(super) struct Lexer<'a> {
    pub(super) rest: &'a str,
    pub(super) line: usize,
    /// The variations that are open. In one, `1)` is a pit and a closing bracket.
    pub(super) depth: usize,
    previous: Option<Kind<'a>>,
}

fn is_break(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '«' | '»')
}

/// The text after its leading characters of one class.
fn skip(text: &str, class: fn(char) -> bool) -> &str {
    text.trim_start_matches(class)
}

/// The part of a text that comes before one of its tails.
pub(super) fn before<'a>(text: &'a str, tail: &str) -> &'a str {
    &text[..text.len() - tail.len()]
}

fn skip_spaces(text: &str) -> &str {
    skip(text, |c| is_blank(c) && !is_break(c))
}

fn skip_line(text: &str) -> &str {
    skip(text, |c| !is_break(c))
}

/// The name of the tag that a text starts with, and the text from its value on.
fn tag_start(text: &str) -> Option<(&str, &str)> {
    let inside = skip_spaces(text.strip_prefix('[')?);
    let after_name = skip(inside, is_name_char);
    let value = skip(after_name, |c| matches!(c, ':' | '=') || is_blank(c) && !is_break(c));
    let name = before(inside, after_name);
    // Without quotes only a known name makes a tag: `[good move]` is none.
    let has_value = value.starts_with(is_quote)
        || value.len() < after_name.len() && standard_index(name).is_some();
    (!name.is_empty() && has_value).then_some((name, value))
}

/// A tag's value and the text after the tag. A quote ends the value only before `]` or the end
/// of the line, since people leave inner quotes unescaped.
fn tag_value(text: &str) -> Option<(&str, &str)> {
    let Some(opening) = text.chars().next().filter(|&c| is_quote(c)) else {
        let rest = skip(text, |c| c != ']' && !is_break(c));
        return Some((before(text, rest).trim_end(), rest.strip_prefix(']')?));
    };
    let value = &text[opening.len_utf8()..];
    let mut is_escaped = false;
    for (at, c) in value.char_indices().take_while(|&(_, c)| !is_break(c)) {
        if !is_escaped && (c == '"' || opening != '"' && is_quote(c)) {
            let rest = skip_spaces(&value[at + c.len_utf8()..]);
            if rest.starts_with(|c| c == ']' || is_break(c)) {
                return Some((&value[..at], rest.strip_prefix(']').unwrap_or(rest)));
            }
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    None
}

/// A comment with no `}` ends at the next game's tags, so that the next game can still be read.
fn comment(inside: &str) -> (Kind<'_>, &str) {
    let mut next_tags = None;
    for (at, byte) in inside.bytes().enumerate() {
        match byte {
            b'}' => return (Kind::Comment(&inside[..at]), &inside[at + 1..]),
            b'{' if next_tags.is_some() => break,
            b'\n' | b'\r' if next_tags.is_none() => {
                next_tags = tag_start(skip_spaces(&inside[at + 1..])).map(|_| &inside[at..]);
            }
            _ => {}
        }
    }
    (Kind::UnclosedComment, next_tags.unwrap_or_default())
}

/// The move number that a text starts with, and the text after it.
fn number(text: &str, may_end_in_bracket: bool) -> Option<(Kind<'_>, &str)> {
    let after_digits = skip(text, |c| c.is_ascii_digit());
    let mut rest = skip(after_digits, |c| matches!(c, '.' | '…'));
    if may_end_in_bracket && after_digits.len() < text.len() {
        rest = rest.strip_prefix(')').unwrap_or(rest);
    }
    let is_first = matches!(before(text, rest), "1." | "1)" | "1.)");
    (rest.len() < after_digits.len() && !text.starts_with("0.5"))
        .then_some((if is_first { Kind::FirstNumber } else { Kind::Number }, rest))
}

fn word(text: &str, first: char) -> (Kind<'_>, &str) {
    let is_inside = |c| !is_blank(c) && !matches!(c, '(' | ')' | '{' | '[' | ';' | ',');
    let mut rest = skip(&text[first.len_utf8()..], is_inside);
    // A Ringo move may have spaces inside: `d3 x a3`.
    while is_half_a_ringo_move(before(text, rest)) {
        let after_next = skip(skip(rest, is_blank), is_inside);
        if after_next.len() == rest.len() || !starts_a_ringo_move(before(text, after_next)) {
            break;
        }
        rest = after_next;
    }
    match before(text, rest) {
        word if read_result(word).is_some() => (Kind::Result, rest),
        word if skip_marks(word).is_empty() => (Kind::Marks, rest),
        _ => (Kind::Word, rest),
    }
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Lexer<'a> {
        Lexer { rest: text, line: 1, depth: 0, previous: None }
    }

    /// Moves on to a tail of the remaining text, and returns what lay before it.
    fn move_to(&mut self, rest: &'a str) -> &'a str {
        let passed = before(self.rest, rest);
        let mut previous = 0;
        for byte in passed.bytes() {
            self.line += usize::from(byte == b'\r' || byte == b'\n' && previous != b'\r');
            previous = byte;
        }
        self.rest = rest;
        passed
    }

    /// Moves to the next token, past any lines that begin with `%`, and counts the line breaks
    /// that are not theirs.
    fn skip_gap(&mut self) -> usize {
        let (start, mut ignored) = (self.line, 0);
        loop {
            self.move_to(skip(self.rest, |c| is_blank(c) || c == ','));
            let begins_line = self.line > start || self.previous.is_none();
            if !(begins_line && self.rest.starts_with('%')) {
                return (self.line - start).saturating_sub(ignored);
            }
            self.move_to(skip_line(self.rest));
            ignored += 1;
        }
    }

    /// Passes over the rest of a line of text, as far as any comment or tag in it.
    pub(super) fn skip_text(&mut self) {
        let mut rest = self.rest;
        loop {
            rest = skip(rest, |c| !is_break(c) && !matches!(c, '{' | '['));
            let is_tag = tag_start(rest).is_some_and(|(_, value)| value.starts_with(is_quote));
            match rest.strip_prefix('[') {
                Some(inside) if !is_tag => rest = inside,
                _ => break,
            }
        }
        self.move_to(rest);
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let breaks = self.skip_gap();
        let follows_number = matches!(self.previous, Some(Kind::FirstNumber | Kind::Number));
        let (text, line) = (self.rest, self.line);
        let (kind, rest) = match text.chars().next()? {
            '(' => (Kind::Open, &text[1..]),
            ')' => (Kind::Close, &text[1..]),
            '{' => comment(&text[1..]),
            ';' => {
                let rest = skip_line(text);
                (Kind::Comment(before(&text[1..], rest)), rest)
            }
            first => match tag_start(text).map(|(name, value)| (name, tag_value(value))) {
                Some((name, Some((value, rest)))) => (Kind::Tag(name, value), rest),
                Some((_, None)) => (Kind::UnclosedTag, skip_line(text)),
                None => number(text, self.depth == 0 && (breaks > 0 || !follows_number))
                    .unwrap_or_else(|| word(text, first)),
            },
        };
        self.previous = Some(kind);
        self.depth = kind.depth_after(self.depth);
        Some(Token { kind, span: Span { text: self.move_to(rest), line }, breaks })
    }
}
