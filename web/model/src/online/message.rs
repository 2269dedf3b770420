//! What a seat sends: its statement, and the friend's statement that it builds on.
//!
//! Each statement has a mark that only its own seat can make or check. A reader recognises its own
//! statement in the echo by that mark, and checks the sender's steps from there. So one message is
//! enough for a device that has missed all the others.

use super::format::game_text;
use super::statement::{ReadError, Statement};
use crate::merge::{Progress, progress};

/// In bytes. Encrypted and encoded, this still fits a relay's usual 64 KB.
pub const MAX_MESSAGE: usize = 44_000;
const MAX_MARK: usize = 64;

#[derive(Clone, Debug)]
pub struct MarkedStatement {
    pub statement: Statement,
    /// As its seat wrote it, which may be with parts that this release does not know.
    pub text: String,
    pub mark: String,
}

#[derive(Clone, Debug)]
pub struct Message {
    pub own: MarkedStatement,
    /// `None` until the two seats have met.
    pub echo: Option<MarkedStatement>,
}

impl Message {
    pub fn parse(text: &str) -> Result<Message, ReadError> {
        if text.len() > MAX_MESSAGE {
            return Err(ReadError::Damaged);
        }
        let mut lines = text.lines();
        let mut marked = || {
            let Some(text) = lines.next() else { return Ok(None) };
            let statement = Statement::parse(text)?;
            let mark =
                lines.next().filter(|mark| mark.len() <= MAX_MARK).ok_or(ReadError::Damaged)?;
            Ok(Some(MarkedStatement { statement, text: text.into(), mark: mark.into() }))
        };
        Ok(Message { own: marked()?.ok_or(ReadError::Damaged)?, echo: marked()? })
    }

    pub fn rank(&self) -> Rank {
        Rank::of(&self.own.statement, self.echo.as_ref())
    }
}

pub fn write(own: &str, mark: &str, echo: Option<&MarkedStatement>) -> String {
    let echo = echo.map(|echo| format!("\n{}\n{}", echo.text, echo.mark));
    format!("{own}\n{mark}{}", echo.unwrap_or_default())
}

/// Of two versions of a room's game, every device keeps the one of higher rank.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    has_guest: bool,
    round: u32,
    /// Both seats have stated the same finished game, and nothing can change it any more.
    pub is_settled: bool,
    progress: Progress,
    /// Both seats have stated these moves, so a move that the friend has seen stays.
    is_confirmed: bool,
    /// Arbitrary, but the same on every device.
    tie_break: (Option<String>, String),
}

impl Rank {
    pub fn of(statement: &Statement, echo: Option<&MarkedStatement>) -> Rank {
        let echo = echo.map(|echo| &echo.statement);
        Rank {
            has_guest: statement.guest.is_some(),
            round: statement.round,
            is_settled: statement.game().outcome().is_some()
                && echo.is_some_and(|echo| echo.has_same_game(statement)),
            progress: progress(&statement.session),
            is_confirmed: echo.is_some_and(|echo| echo.has_same_moves(statement)),
            tie_break: (statement.guest.clone(), game_text(&statement.session)),
        }
    }
}
