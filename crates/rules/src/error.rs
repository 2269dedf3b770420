use thiserror::Error;

use crate::{Refusal, Variant};

/// Why a text is not a ruleset.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum RulesetError {
    /// The first word names no game.
    #[error("unknown game {0:?}: expected ringo, sowing or oware")]
    UnknownGame(String),
    /// The game has no option of this name.
    #[error("{0} has no option {1:?}")]
    UnknownOption(Variant, String),
}

/// Why a text is not a valid position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[expect(missing_docs, reason = "each variant's message is its documentation")]
pub enum PositionError {
    #[error(
        "expected six rings of eight cells (A, D or .) joined by /, \
         the attackers in the citadel, and A or D to move"
    )]
    RingoSyntax,
    #[error("there are {0} attackers, and at most 7 are allowed")]
    TooManyAttackers(u32),
    #[error("there are {0} defenders, and at most 4 are allowed")]
    TooManyDefenders(u32),
    #[error("the citadel holds {0} attackers, and at most 2 are allowed")]
    CitadelOverfull(u32),
    #[error("expected twelve pits, two stores, and S or N to move, joined by -")]
    PitsSyntax,
    #[error("the seeds add up to {0}, not 48")]
    SeedCount(u32),
}

/// A text is not in the game's notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("it is not in this game's notation")]
pub struct NotationError;

/// Why a move given as text was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum MoveError {
    /// The text is not a move.
    #[error(transparent)]
    Notation(#[from] NotationError),
    /// The move breaks a rule.
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// Reads plain digits: `str::parse` alone would also take a sign.
pub(crate) fn parse_count(text: &str) -> Option<u16> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}
