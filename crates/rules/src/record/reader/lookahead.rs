//! Counts the moves on the next few lines, without playing them.

use super::lexer::{Kind, Lexer, Token};
use crate::spelling::{moves_in, resembles_a_pit};

/// How far to look. All are small, so that the time for a file of many lines stays linear.
const WINDOW_BYTES: usize = 400;
const WINDOW_TOKENS: usize = 48;
const WINDOW_LINES: usize = 6;

/// Fewer moves than this may be a title, such as `Ed` or `1 A`.
const SHORTEST_GAME: usize = 4;

/// The words of one line.
#[derive(Default)]
pub(super) struct Words<'a> {
    first: Option<Token<'a>>,
    pub(super) moves: usize,
    /// The words that are moves. A run as long as a game counts once for each of its moves.
    move_words: usize,
    other_words: usize,
    /// Those of the other words that could be mistyped moves.
    near_misses: usize,
    opens_with_two_moves: bool,
    moves_before_result: Option<usize>,
}

fn window(text: &str) -> impl Iterator<Item = Token<'_>> {
    let end = (0..=WINDOW_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end));
    let tokens = Lexer::new(&text[..end.unwrap_or(0)]).take(WINDOW_TOKENS);
    tokens.filter(|token| !matches!(token.kind, Kind::Comment(_)))
}

/// The lines in the window. A tag counts as the start of a line.
fn lines(text: &str) -> impl Iterator<Item = Words<'_>> {
    let mut tokens = window(text).peekable();
    std::iter::from_fn(move || {
        let first = tokens.next()?;
        let mut words = Words { first: Some(first), ..Words::default() };
        let is_on_line =
            |next: &Token| next.span.line == first.span.line && next.kind.is_movetext();
        for token in std::iter::successors(Some(first), |_| tokens.next_if(is_on_line)) {
            if token.kind == Kind::Result {
                words.moves_before_result = Some(words.moves);
            }
            match (token.kind == Kind::Word).then(|| moves_in(token.span.text)) {
                Some(Some(moves)) => {
                    words.moves += moves;
                    words.move_words += if moves < SHORTEST_GAME { 1 } else { moves };
                }
                Some(None) => {
                    words.other_words += 1;
                    words.near_misses += usize::from(resembles_a_pit(token.span.text));
                }
                None => {}
            }
            words.opens_with_two_moves |= words.move_words > 1 && words.other_words == 0;
        }
        Some(words)
    })
}

impl Words<'_> {
    /// Those of a text's first line.
    pub(super) fn of(text: &str) -> Words<'_> {
        lines(text).next().unwrap_or_default()
    }

    pub(super) fn is_numbered(&self) -> bool {
        self.first.is_some_and(|first| matches!(first.kind, Kind::FirstNumber | Kind::Number))
    }

    /// A line that is mostly moves is not text, so that its one wrong word is refused.
    pub(super) fn are_text(&self) -> bool {
        if self.near_misses == self.other_words && self.moves < SHORTEST_GAME {
            false
        } else if self.is_numbered() || self.opens_with_two_moves {
            self.other_words > self.move_words
        } else {
            self.other_words > 0 && 2 * self.other_words >= self.move_words
        }
    }

    /// Whether this line and the moves before it are too much for a title.
    fn complete_a_game(&self, earlier: usize) -> bool {
        let has_result = self.moves_before_result.is_some_and(|moves| earlier + moves > 0);
        has_result || earlier + self.moves >= SHORTEST_GAME
    }

    pub(super) fn are_too_few_for_a_game(&self) -> bool {
        self.moves < SHORTEST_GAME && (!self.is_numbered() || self.other_words > 0)
    }
}

/// The tag or `1.` that follows a text's first line, if fewer moves than make a game come first.
pub(super) fn next_start(text: &str) -> Option<Kind<'_>> {
    let mut moves = 0;
    for (index, words) in lines(text).take(1 + WINDOW_LINES).enumerate() {
        match words.first?.kind {
            _ if index == 0 => {}
            start @ (Kind::Tag(..) | Kind::FirstNumber) => return Some(start),
            Kind::Number | Kind::Result if !words.are_text() => return None,
            _ => {}
        }
        if words.complete_a_game(moves) {
            return None;
        }
        moves += words.moves;
    }
    None
}

/// Whether a text's second line holds moves that are numbered above 1.
pub(super) fn has_later_moves_next(text: &str) -> bool {
    let is_later =
        |words: Words| words.first.is_some_and(Token::is_later_number) && !words.are_text();
    lines(text).nth(1).is_some_and(is_later)
}

/// Whether the file ends soon after a text's first line, with no more tags or moves.
pub(super) fn is_the_end(text: &str) -> bool {
    let is_plain = |words: Words| match words.first.map(|first| (first.kind, first.span.text)) {
        Some((Kind::Word, word)) => moves_in(word).is_none(),
        Some((Kind::Tag(..) | Kind::FirstNumber | Kind::Result, _)) => false,
        _ => words.moves == 0 || words.are_text(),
    };
    text.len() <= WINDOW_BYTES
        && !Words::of(text).complete_a_game(0)
        && lines(text).skip(1).all(is_plain)
}

/// Whether a text starts with a tag, comments apart.
pub(super) fn starts_with_tag(text: &str) -> bool {
    window(text).next().is_some_and(|token| matches!(token.kind, Kind::Tag(..)))
}
