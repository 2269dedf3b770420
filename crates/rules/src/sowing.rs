//! The sowing game: pairs may be split, and captures come from anywhere along the way.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;

use crate::RuleOption::{MustSplit, PlayOut};
use crate::pits::{Laps, Pit, Position, SOUTH};
use crate::rules::sealed::Sealed;
use crate::ruleset::Options;
use crate::{Ending, Events, NotationError, Outcome, Refusal, Rules, Side};

/// The names of South's and North's stores.
pub const STORE_NAMES: [&str; 2] = ["7", "G"];
const PIT_NAMES: &[u8; 12] = b"123456ABCDEF";
static LAPS: Laps = Laps::new(false);

/// A move of the sowing game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Sow all the seeds of a pit.
    Sow(Pit),
    /// Move one seed of a pair into the next pit.
    Split(Pit),
    /// The only move of a player whose row is empty.
    Pass,
}

impl Move {
    /// The pit and the number of seeds taken from it.
    #[inline]
    fn handful(self, position: &Position) -> Option<(Pit, u8)> {
        match self {
            Move::Sow(pit) => Some((pit, position.seeds(pit))),
            Move::Split(pit) => Some((pit, 1)),
            Move::Pass => None,
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Move, NotationError> {
        match text.as_bytes() {
            b"pass" => Ok(Move::Pass),
            &[name] => Pit::named(PIT_NAMES, name).map(Move::Sow),
            &[name, b's'] => Pit::named(PIT_NAMES, name).map(Move::Split),
            _ => Err(NotationError),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Move::Sow(pit) => write!(f, "{}", char::from(PIT_NAMES[pit.index()])),
            Move::Split(pit) => write!(f, "{}s", Move::Sow(pit)),
            Move::Pass => f.write_str("pass"),
        }
    }
}

/// The sowing game with a choice of options, which a [`Ruleset`](crate::Ruleset) sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sowing(pub(crate) Options);

impl Sealed for Sowing {}

impl Rules for Sowing {
    type Position = Position;
    type Move = Move;
    type Moves = ArrayVec<Move, 12>;

    const REPETITIONS: u8 = 3;
    const QUIET_LIMIT: Option<u32> = Some(100);

    fn start(self) -> Position {
        Position::START
    }

    #[inline]
    fn side_to_move(position: &Position) -> Side {
        position.side_to_move()
    }

    #[inline]
    fn moves(self, position: &Position) -> Self::Moves {
        let mut moves = ArrayVec::new();
        for pit in Pit::row(position.side_to_move()) {
            match position.seeds(pit) {
                0 => {}
                2 if self.0.has(MustSplit) => moves.push(Move::Split(pit)),
                2 => moves.extend([Move::Sow(pit), Move::Split(pit)]),
                _ => moves.push(Move::Sow(pit)),
            }
        }
        if moves.is_empty() {
            moves.push(Move::Pass);
        }
        moves
    }

    fn check(self, position: &Position, mv: Move) -> Result<(), Refusal> {
        match mv {
            Move::Sow(pit) if position.own_seeds(pit)? == 2 && self.0.has(MustSplit) => {
                Err(Refusal::MustSplit)
            }
            Move::Split(pit) if position.own_seeds(pit)? != 2 => Err(Refusal::NotAPair),
            Move::Pass if position.in_row(position.side_to_move()) > 0 => Err(Refusal::CannotPass),
            _ => Ok(()),
        }
    }

    #[inline]
    fn play_unchecked(self, position: &Position, mv: Move) -> Position {
        let Some((from, seeds)) = mv.handful(position) else {
            return position.with_turn_passed();
        };
        let mut next = LAPS.sow(position, from, seeds);
        if next.holds_two_or_three(LAPS.last(from, seeds)) {
            for pit in (1..=seeds.min(12)).map(|seed| LAPS.last(from, seed)) {
                if next.holds_two_or_three(pit) {
                    next.capture(pit);
                }
            }
        }
        next.with_turn_passed()
    }

    fn events(self, position: &Position, mv: Move) -> Events {
        mv.handful(position).map_or(Events::Pass, |(from, seeds)| {
            Events::Pits(LAPS.events(position, from, seeds, &self.play_unchecked(position, mv)))
        })
    }

    #[inline]
    fn is_progress(before: &Position, after: &Position) -> bool {
        before.in_play() != after.in_play()
    }

    #[inline]
    fn outcome(self, position: &Position) -> Option<Outcome> {
        match position.in_play() {
            3.. => None,
            2 if position.in_row(SOUTH) == 1 => {
                (!self.0.has(PlayOut)).then(|| position.scored_by_stores(Ending::LastSeeds))
            }
            _ => Some(position.collected(Ending::LastSeeds)),
        }
    }

    #[inline]
    fn stopped(position: &Position, ending: Ending) -> Outcome {
        position.collected(ending)
    }
}
