//! What the reader left out or assumed in a game that it accepts.

use std::fmt;

use super::error::{excerpt, quote};

/// More than this of one kind in one game tell a reader nothing new.
const MOST_OF_A_KIND: usize = 10;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WarningKind {
    /// A title, or other text that is no part of a game, was left out.
    TextSkipped,
    /// Moves after the end of the game were left out.
    MovesAfterEnd,
    /// The moves do not give the stated result, and no early end does.
    ResultDiffers,
    /// The moves stop with no result after them, as in a file cut short, and the early end
    /// that gives the `Result` tag was assumed.
    EndAssumed,
    /// A tag or comment holds U+FFFD, the trace of bytes that were not UTF-8.
    NotUtf8,
}

#[derive(Debug, Default)]
pub(super) struct Warnings(pub(super) Vec<Warning>);

impl Warnings {
    pub(super) fn add(&mut self, line: usize, text: &str, kind: WarningKind) {
        if self.0.iter().filter(|warning| warning.kind == kind).count() < MOST_OF_A_KIND {
            self.0.push(Warning { line, text: excerpt(text), kind });
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        quote(f, &self.text)?;
        f.write_str(match self.kind {
            WarningKind::TextSkipped => ": this text is no part of a game and was left out",
            WarningKind::MovesAfterEnd => ": moves after the end of the game were left out",
            WarningKind::ResultDiffers => ": the moves do not give this result",
            WarningKind::EndAssumed => ": the moves stop short, and an early end was assumed",
            WarningKind::NotUtf8 => ": some characters were lost, as the file is not UTF-8",
        })
    }
}
