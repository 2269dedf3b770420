//! Positions and moves of whichever game, for code that picks its game at run time.

use std::fmt;

use crate::{
    Ending, NotationError, Outcome, PositionError, Refusal, Rules, Side, oware, pits, ringo, sowing,
};

/// A position on either board.
///
/// ```
/// use siege_sow_rules::{Game, Position, Side};
///
/// match Game::new("oware".parse()?).position() {
///     Position::Pits(position) => assert_eq!(position.in_row(Side::First), 24),
///     Position::Ringo(_) => unreachable!("Oware is played on pits"),
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Position {
    /// On the circular board.
    Ringo(ringo::Position),
    /// On the 2×6 board.
    Pits(pits::Position),
}

impl Position {
    /// Whose turn it is.
    pub fn side_to_move(&self) -> Side {
        match self {
            Position::Ringo(position) => position.side_to_move(),
            Position::Pits(position) => position.side_to_move(),
        }
    }
}

/// A move of any game.
///
/// ```
/// use siege_sow_rules::Game;
///
/// let mut game = Game::new("ringo".parse()?);
/// let mv = game.rules().parse_move("a6-a5")?;
/// assert!(game.legal_moves().contains(&mv));
/// game.play(mv)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Move {
    /// In Ringo.
    Ringo(ringo::Move),
    /// In the sowing game.
    Sowing(sowing::Move),
    /// In Oware.
    Oware(oware::Move),
}

impl Move {
    /// Whether this is the sowing game's forced pass.
    pub fn is_pass(self) -> bool {
        self == Move::Sowing(sowing::Move::Pass)
    }
}

/// What a move does, for animating or describing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Events {
    /// A piece travels.
    Ringo(ringo::Events),
    /// Seeds are sown.
    Pits(pits::Events),
    /// Nothing moves.
    Pass,
}

macro_rules! wraps {
    ($any:ident: $($variant:ident($typed:ty)),+) => {
        $(
            impl From<$typed> for $any {
                fn from(typed: $typed) -> $any {
                    $any::$variant(typed)
                }
            }

            impl TryFrom<$any> for $typed {
                type Error = Refusal;

                fn try_from(any: $any) -> Result<$typed, Refusal> {
                    let $any::$variant(typed) = any else { return Err(Refusal::WrongGame) };
                    Ok(typed)
                }
            }
        )+

        impl fmt::Display for $any {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $($any::$variant(typed) => typed.fmt(f),)+
                }
            }
        }
    };
}

wraps!(Position: Ringo(ringo::Position), Pits(pits::Position));
wraps!(Move: Ringo(ringo::Move), Sowing(sowing::Move), Oware(oware::Move));

/// [`Rules`] with its types erased, so that history and records are compiled once.
pub(crate) trait AnyRules {
    fn start(&self) -> Position;
    fn parse_position(&self, text: &str) -> Result<Position, PositionError>;
    fn parse_move(&self, text: &str) -> Result<Move, NotationError>;
    fn moves(&self, position: Position) -> Vec<Move>;
    /// The next position, and whether the move made progress.
    fn play(&self, position: Position, mv: Move) -> Result<(Position, bool), Refusal>;
    fn events(&self, position: Position, legal: Move) -> Events;
    fn outcome(&self, position: Position, occurrences: u8, quiet: u32) -> Option<Outcome>;
    fn stopped(&self, position: Position, ending: Ending) -> Outcome;
}

/// A game holds only positions and moves that its own rules made, so this cannot fail.
fn typed<Any, Typed: TryFrom<Any>>(any: Any) -> Typed {
    Typed::try_from(any).ok().expect("a value of the game's own rules")
}

impl<R: Rules> AnyRules for R {
    fn start(&self) -> Position {
        Rules::start(*self).into()
    }

    fn parse_position(&self, text: &str) -> Result<Position, PositionError> {
        text.parse::<R::Position>().map(Into::into)
    }

    fn parse_move(&self, text: &str) -> Result<Move, NotationError> {
        text.parse::<R::Move>().map(Into::into)
    }

    fn moves(&self, position: Position) -> Vec<Move> {
        Rules::moves(*self, &typed(position)).iter().map(|&mv| mv.into()).collect()
    }

    fn play(&self, position: Position, mv: Move) -> Result<(Position, bool), Refusal> {
        let before = typed(position);
        let mv = R::Move::try_from(mv).map_err(|_| Refusal::WrongGame)?;
        self.check(&before, mv)?;
        let after = self.play_unchecked(&before, mv);
        Ok((after.into(), R::is_progress(&before, &after)))
    }

    fn events(&self, position: Position, legal: Move) -> Events {
        Rules::events(*self, &typed(position), typed(legal))
    }

    fn outcome(&self, position: Position, occurrences: u8, quiet: u32) -> Option<Outcome> {
        let position = typed(position);
        let stalled = if occurrences >= R::REPETITIONS {
            Some(Ending::Repetition)
        } else {
            R::QUIET_LIMIT.filter(|&limit| quiet >= limit).map(|_| Ending::QuietLimit)
        };
        Rules::outcome(*self, &position).or(stalled.map(|ending| R::stopped(&position, ending)))
    }

    fn stopped(&self, position: Position, ending: Ending) -> Outcome {
        R::stopped(&typed(position), ending)
    }
}
