//! Positions and moves of whichever game, for code that picks its game at run time.

use std::fmt;

use crate::{
    Capture, Ending, NotationError, Outcome, PositionError, Refusal, Rules, Side, Spot, oware,
    pits, ringo, sowing,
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

    /// The same board with the other side to move.
    #[must_use]
    pub fn with_turn_passed(&self) -> Position {
        match self {
            Position::Ringo(position) => position.with_turn_passed().into(),
            Position::Pits(position) => position.with_turn_passed().into(),
        }
    }

    /// The pieces or seeds that a side has captured.
    #[inline]
    pub fn captured_by(&self, side: Side) -> u8 {
        match self {
            Position::Ringo(position) => position.lost(side.other()),
            Position::Pits(position) => position.store(side),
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

    /// Whether this moves one seed of a pair, in the sowing game.
    pub fn is_split(self) -> bool {
        matches!(self, Move::Sowing(sowing::Move::Split(_)))
    }

    /// The cell or pit that the move starts from. A pass has none.
    pub fn origin(self) -> Option<Spot> {
        match self {
            Move::Ringo(mv) => Some(Spot::Cell(mv.from)),
            Move::Sowing(sowing::Move::Sow(pit) | sowing::Move::Split(pit))
            | Move::Oware(oware::Move(pit)) => Some(Spot::Pit(pit)),
            Move::Sowing(sowing::Move::Pass) => None,
        }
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

impl Events {
    /// The cell or pit that the move starts from.
    pub fn origin(&self) -> Option<Spot> {
        match self {
            Events::Ringo(events) => Some(Spot::Cell(events.mv().from)),
            Events::Pits(events) => Some(Spot::Pit(events.from)),
            Events::Pass => None,
        }
    }

    /// Where the piece lands, or the last seed drops.
    pub fn landing(&self) -> Option<Spot> {
        match self {
            Events::Ringo(events) => Some(Spot::Cell(events.mv().to)),
            Events::Pits(events) => Some(Spot::Pit(events.landing())),
            Events::Pass => None,
        }
    }

    /// What the move captures, and how.
    pub fn capture(&self) -> Option<Capture> {
        match self {
            Events::Ringo(events) => events.mv().capture(),
            Events::Pits(events) => {
                let (gain, pit, made) = (events.gain(), events.landing(), events.made);
                (gain > 0).then_some(Capture::Seeds { gain, pit, made })
            }
            Events::Pass => None,
        }
    }

    /// The pieces or seeds that the mover captures. A row collected at the end is not counted.
    pub fn gain(&self) -> u8 {
        self.capture().map_or(0, Capture::gain)
    }

    /// Whether an attacker steps or leaps into Ringo's citadel.
    pub fn enters_citadel(&self) -> bool {
        self.landing() == Some(Spot::Cell(ringo::Cell::CITADEL))
    }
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
