//! Ringo: seven attackers besiege a citadel that four defenders guard.

mod builder;
mod cell;
mod generate;
mod legality;
mod moves;
mod position;
mod threats;

pub use builder::PositionBuilder;
pub use cell::Cell;
pub use moves::{Events, Move};
pub use position::Position;
pub use threats::ExposedAttackers;

use crate::rules::sealed::Sealed;
use crate::ruleset::Options;
use crate::{EarlyEnd, Ending, Outcome, Refusal, RuleOption, Rules, Side};

/// The dark side, which moves first.
pub const ATTACKER: Side = Side::First;
/// The light side.
pub const DEFENDER: Side = Side::Second;
/// The attackers that the defender has to capture: the one that is left cannot win.
pub const CAPTURES_TO_WIN: u8 = 6;

/// Ringo with a choice of options, which a [`Ruleset`](crate::Ruleset) sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ringo(pub(crate) Options);

impl Ringo {
    /// Whether two attackers are in the citadel and the defender can still capture one.
    #[inline]
    pub fn is_pair_breakable(self, position: &Position) -> bool {
        position.in_citadel() == 2
            && position.side_to_move() == DEFENDER
            && !self.0.has(RuleOption::SafePair)
            && self.is_citadel_exposed(position)
    }
}

impl Sealed for Ringo {}

impl Rules for Ringo {
    type Position = Position;
    type Move = Move;
    type Moves = generate::Moves;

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
        self.generate(position)
    }

    fn check(self, position: &Position, mv: Move) -> Result<(), Refusal> {
        self.route(position, mv).map(drop)
    }

    #[inline]
    fn play_unchecked(self, position: &Position, mv: Move) -> Position {
        position.after(mv)
    }

    fn events(self, position: &Position, mv: Move) -> crate::Events {
        let way = self.route(position, mv).unwrap_or_default();
        let path = [&[mv.from], &way[..], &[mv.to]].concat();
        crate::Events::Ringo(Events { path, victim: mv.victim })
    }

    #[inline]
    fn is_progress(before: &Position, after: &Position) -> bool {
        let mover = before.side_to_move();
        let travelled = before.bitboard(mover) ^ after.bitboard(mover);
        let changed_ring = travelled.trailing_zeros() / 8 != (travelled | 1).ilog2() / 8;
        before.in_citadel() != after.in_citadel()
            || before.bitboard(mover.other()) != after.bitboard(mover.other())
            || (mover == ATTACKER && changed_ring)
    }

    #[inline]
    fn outcome(self, position: &Position) -> Option<Outcome> {
        let (ending, winner) = if position.in_citadel() == 2 && !self.is_pair_breakable(position) {
            (Ending::CitadelTaken, ATTACKER)
        } else if position.count(ATTACKER) < 2 {
            (Ending::SiegeBroken, DEFENDER)
        } else if position.bitboard(DEFENDER) == 0 {
            (Ending::NoDefenders, ATTACKER)
        } else if !self.has_move(position) {
            (Ending::NoMove, position.side_to_move().other())
        } else {
            return None;
        };
        Some(Outcome::decided(ending, Some(winner)))
    }

    #[inline]
    fn stopped(_: &Position, ending: Ending) -> Outcome {
        let winner = match ending {
            Ending::Early(EarlyEnd::Resignation(loser) | EarlyEnd::Timeout(loser)) => {
                Some(loser.other())
            }
            _ => None,
        };
        Outcome::decided(ending, winner)
    }
}
