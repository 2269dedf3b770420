//! Why a file, or one game in it, is refused.

use std::fmt;

use super::{MAX_BYTES, MAX_DEPTH};
use crate::{Move, PositionError, Refusal, Variant};

const EXCERPT_CHARS: usize = 60;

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
}

/// The cause of an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The text is longer than [`MAX_BYTES`].
    TooLarge,
    /// Variations nest deeper than [`MAX_DEPTH`].
    TooDeep,
    /// The text holds neither tags nor moves.
    NoGame,
    /// A tag, comment or variation is never closed.
    Unclosed,
    /// A variation has no move before it to replace, or a bracket closes none.
    StrayBracket,
    /// A tag that defines the game stands twice, with different values.
    ConflictingTag,
    /// `Variant` names none of the three games, or is missing and nothing else tells the game.
    UnknownVariant,
    /// `Options` names something that is no option of this game.
    UnknownOption(Variant),
    /// `FEN` is not a valid position.
    Position(PositionError),
    /// A word among the moves is not in the game's notation.
    NotAMove,
    /// A move breaks this rule.
    Illegal(Refusal),
    /// A Ringo move given by origin and landing cell could be any of these.
    Ambiguous(Vec<Move>),
}

impl Error {
    pub(super) fn new(line: usize, text: &str, kind: ErrorKind) -> Error {
        Error { line, move_number: None, text: excerpt(text), kind }
    }
}

/// The start of a text's first line.
pub(super) fn excerpt(text: &str) -> String {
    let mut chars = text.chars().take_while(|c| !matches!(c, '\n' | '\r'));
    let mut start: String = chars.by_ref().take(EXCERPT_CHARS).collect();
    if start.chars().count() == EXCERPT_CHARS && chars.next().is_some() {
        start.pop();
        start.push('…');
    }
    start
}

/// Quotes a file's text, whose control characters must not reach a terminal.
pub(super) fn quote(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    if text.is_empty() {
        return Ok(());
    }
    let visible = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    write!(f, ", \"{}\"", text.chars().map(visible).collect::<String>())
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.kind == ErrorKind::TooLarge {
            return self.kind.fmt(f);
        }
        write!(f, "line {}", self.line)?;
        if let Some(number) = self.move_number {
            write!(f, ", move {number}")?;
        }
        quote(f, &self.text)?;
        write!(f, ": {}", self.kind)
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "the file is larger than {} MB", MAX_BYTES >> 20),
            Self::TooDeep => write!(f, "variations are nested more than {MAX_DEPTH} deep"),
            Self::NoGame => f.write_str("no game was found: expected tags or moves, in UTF-8"),
            Self::Unclosed => f.write_str("this tag, comment or variation is never closed"),
            Self::StrayBracket => {
                f.write_str("a variation opens after the move that it replaces, and closes once")
            }
            Self::ConflictingTag => f.write_str("this tag was already given another value"),
            Self::UnknownVariant => {
                f.write_str("unknown game: expected a Variant of Ringo, Sowing or Oware Abapa")
            }
            Self::UnknownOption(variant) => write!(f, "{variant} has no such option"),
            Self::Position(error) => write!(f, "invalid position: {error}"),
            Self::NotAMove => f.write_str("this is not a move in the game's notation"),
            Self::Illegal(refusal) => write!(f, "illegal move: {refusal}"),
            Self::Ambiguous(moves) => {
                f.write_str("ambiguous move: write one of")?;
                moves.iter().try_for_each(|mv| write!(f, " {mv}"))
            }
        }
    }
}

impl std::error::Error for Error {}
