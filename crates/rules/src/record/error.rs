//! Why a game is refused, and what was left out or assumed in one that is accepted.

use std::fmt;

use super::{MAX_BYTES, MAX_DEPTH};
use crate::{Move, PositionError, Refusal, Variant};

const EXCERPT_CHARS: usize = 60;

const PIT_NAMES: &str = "write Oware's pits as letters, A to F for South and a to f for North \
    (in the sowing game they are 1 to 6 and A to F)";

/// More warnings than this of one kind in one game tell nothing new.
const MOST_OF_A_KIND: usize = 10;

/// A refusal, and where its cause stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The line, counted from 1.
    pub line: usize,
    /// The number of the move at fault, if a move is.
    pub move_number: Option<usize>,
    /// The text at fault, cut to 60 characters. Empty where no one piece of text is.
    pub text: String,
    /// The cause.
    pub kind: ErrorKind,
    /// Whether the text is a number where a pit's letter belongs. The message then names the pits.
    pub is_pit_number: bool,
}

/// The cause of an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message is its documentation")]
pub enum ErrorKind {
    #[error("the file is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("variations are nested more than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("no game was found: expected tags or moves, in UTF-8")]
    NoGame,
    #[error("this tag, comment or variation is never closed")]
    Unclosed,
    #[error("a variation opens after the move that it replaces, and closes once")]
    StrayBracket,
    #[error("this tag was already given another value")]
    ConflictingTag,
    #[error("unknown game: expected a Variant of Ringo, Sowing or Oware Abapa")]
    UnknownVariant,
    #[error("{0} has no such option")]
    UnknownOption(Variant),
    #[error("invalid position: {0}")]
    Position(PositionError),
    #[error("this is not a move in the game's notation")]
    NotAMove,
    #[error("illegal move: {0}")]
    Illegal(Refusal),
    #[error("ambiguous move: write one of{}", String::from_iter(.0.iter().map(|mv| format!(" {mv}"))))]
    Ambiguous(Vec<Move>),
}

/// A doubt about a game that was read, and where its cause stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The line, counted from 1.
    pub line: usize,
    /// The text in question, cut to 60 characters.
    pub text: String,
    /// The cause.
    pub kind: WarningKind,
}

/// The cause of a [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message is its documentation")]
pub enum WarningKind {
    #[error("this text is no part of a game and was left out")]
    TextSkipped,
    #[error("moves after the end of the game were left out")]
    MovesAfterEnd,
    #[error("the moves do not give this result")]
    ResultDiffers,
    #[error("the moves stop short, and an early end was assumed")]
    EndAssumed,
    #[error("some characters were lost, as the file is not UTF-8")]
    NotUtf8,
}

/// A piece of a file, and the line on which it starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span<'a> {
    pub(super) text: &'a str,
    pub(super) line: usize,
}

impl Span<'_> {
    pub(super) fn error(self, kind: ErrorKind) -> Error {
        Error {
            line: self.line,
            move_number: None,
            text: self.excerpt(),
            kind,
            is_pit_number: false,
        }
    }

    pub(super) fn warn(self, warnings: &mut Vec<Warning>, kind: WarningKind) {
        if warnings.iter().filter(|warning| warning.kind == kind).count() < MOST_OF_A_KIND {
            warnings.push(Warning { line: self.line, text: self.excerpt(), kind });
        }
    }

    /// The start of the text's first line.
    fn excerpt(self) -> String {
        let chars = self.text.chars().take_while(|c| !matches!(c, '\n' | '\r'));
        match chars.clone().nth(EXCERPT_CHARS) {
            Some(_) => chars.take(EXCERPT_CHARS - 1).chain(['…']).collect(),
            None => chars.collect(),
        }
    }
}

/// Quotes a file's text, whose control characters must not reach a terminal.
fn quoted(text: &str) -> String {
    let visible = text.replace(char::is_control, "\u{fffd}");
    if text.is_empty() { visible } else { format!(", \"{visible}\"") }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.kind == ErrorKind::TooLarge {
            return self.kind.fmt(f);
        }
        let number = self.move_number.map_or(String::new(), |number| format!(", move {number}"));
        let cause: &dyn fmt::Display = if self.is_pit_number { &PIT_NAMES } else { &self.kind };
        write!(f, "line {}{number}{}: {cause}", self.line, quoted(&self.text))
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}{}: {}", self.line, quoted(&self.text), self.kind)
    }
}
