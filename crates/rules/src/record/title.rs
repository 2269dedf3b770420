//! Tells a line of prose from a line of moves, which may use the same letters.

use super::lexer::{Kind, Lexer, Token, skip};
use super::spelling::{oware_moves, plain, skip_marks, variant_of};
use crate::Side;

/// How far to look ahead. Both are small, so that a file of many short lines stays linear.
const WINDOW_BYTES: usize = 400;
const WINDOW_TOKENS: usize = 48;

/// No title is this many moves in a row.
const SURELY_MOVES: usize = 4;

/// What stands next in the file, prose and comments apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Tags,
    FirstMove,
    LaterMove,
    End,
    Other,
}

/// What a line is made of.
#[derive(Debug, Default)]
pub(super) struct Look {
    pub(super) is_numbered: bool,
    /// Moves, and what is near enough to be a mistyped one.
    pub(super) moves: usize,
    /// The same, with a word as short as `Ed` counted once.
    weight: usize,
    /// The weight of the moves and numbers before the first word of prose.
    leading: usize,
    prose: usize,
}

fn window(text: &str) -> impl Iterator<Item = Token<'_>> {
    let end = (0..=WINDOW_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end));
    Lexer { rest: &text[..end.unwrap_or(0)], line: 0 }.take(WINDOW_TOKENS)
}

/// The number of moves that a word stands for, right or wrong, or `None` for prose.
fn moves_in(word: &str) -> Option<usize> {
    let letters = || word.bytes().filter(u8::is_ascii_alphabetic);
    let turns = letters().zip(letters().skip(1));
    let changes = turns.filter(|(a, b)| a.is_ascii_uppercase() != b.is_ascii_uppercase()).count();
    let marks = skip(word, |c| c.is_ascii_alphanumeric());
    match plain(word).as_bytes() {
        _ if skip_marks(word).is_empty() => Some(0),
        // The sides take turns in Oware, and so do the cases: `FfBe` is moves and `Cafe` is not.
        _ if changes >= 3 && changes * 4 >= letters().count() * 3 - 3 => Some(changes + 1),
        [_, _, ..] if oware_moves(word) > Some(1) => {
            (changes + 1 == letters().count()).then_some(changes + 1)
        }
        _ if matches!(word, "v" | "v." | "as") => None,
        [b'a'..=b'z', b'0'..=b'9', b'-' | b'x', ..] => Some(1),
        _ if word.len() - marks.len() == 1 && skip_marks(marks).is_empty() => Some(1),
        _ => variant_of(word, Side::First).map(|_| 1),
    }
}

impl Look {
    /// At the line that a text starts with.
    pub(super) fn at(text: &str) -> Look {
        let mut look = Look::default();
        for (index, token) in window(text).take_while(|token| token.line == 0).enumerate() {
            let moves = match token.kind {
                Kind::Word => moves_in(token.text),
                Kind::FirstNumber | Kind::Number => Some(0),
                Kind::Tag(..) | Kind::UnclosedTag => break,
                _ => continue,
            };
            look.is_numbered |= index == 0 && token.kind != Kind::Word;
            look.moves += moves.unwrap_or(0);
            let weight = moves.map_or(0, |n| if n < SURELY_MOVES { n.min(1) } else { n });
            look.weight += weight;
            look.prose += usize::from(moves.is_none());
            look.leading += if look.prose == 0 { weight.max(1) } else { 0 };
        }
        look
    }

    /// A line that is mostly moves is taken as moves, so that its one wrong word is refused.
    pub(super) fn is_prose(&self) -> bool {
        let starts_as_moves = self.leading >= 2 && self.weight >= self.prose;
        let is_mostly_moves = self.weight > 2 * self.prose;
        let is_numbered_play = self.is_numbered && self.weight > self.prose;
        self.prose > 0 && !(starts_as_moves || is_mostly_moves || is_numbered_play)
    }

    /// Whether the line could be a title that merely spells moves, such as `Ed` or `1 A`.
    pub(super) fn is_doubtful(&self) -> bool {
        (!self.is_numbered || self.prose > 0) && self.moves < SURELY_MOVES
    }
}

/// What follows the line that a text starts with, within so many lines that are not blank.
pub(super) fn after_line(text: &str, mut lines: usize) -> Next {
    let (mut moves, mut depth, mut number) = (0, 0, None);
    for token in window(text) {
        let Some(left) = lines.checked_sub(token.breaks.min(1)) else { return Next::Other };
        lines = left;
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close => depth -= 1,
            Kind::Tag(..) => return Next::Tags,
            Kind::Word => match (moves_in(token.text), number) {
                // A date such as `25.12.2026` has numbers too, but no move after them.
                (Some(1..), Some(true)) => return Next::LaterMove,
                (Some(1..), Some(false)) => return Next::Other,
                (count, _) => moves += count.unwrap_or(0),
            },
            Kind::Result if moves > 0 => return Next::Other,
            _ if token.line == 0 => {}
            Kind::FirstNumber if depth <= 0 => return Next::FirstMove,
            Kind::Result if token.breaks > 0 => return Next::Other,
            _ => {}
        }
        if moves >= SURELY_MOVES {
            return Next::Other;
        }
        number = (token.kind == Kind::Number && token.line > 0).then(|| token.is_later_number());
    }
    let has_moves = |token: Token| {
        token.breaks > 0 && token.kind == Kind::Word && moves_in(token.text).is_some()
    };
    if text.len() <= WINDOW_BYTES && !window(text).any(has_moves) { Next::End } else { Next::Other }
}

/// Whether a text starts with a tag, comments apart.
pub(super) fn starts_with_tag(text: &str) -> bool {
    let first = window(text).find(|token| !matches!(token.kind, Kind::Comment(_)));
    first.is_some_and(|token| matches!(token.kind, Kind::Tag(..)))
}
