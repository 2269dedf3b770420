//! Oware Abapa, the tournament game on the 2×6 board.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;

use crate::pits::{Laps, MAJORITY, Pit, Position};
use crate::rules::sealed::Sealed;
use crate::{Ending, Events, NotationError, Outcome, Refusal, Rules, Side};

/// The seeds in one store that end the game.
pub const SEEDS_TO_WIN: u8 = MAJORITY;
const PIT_NAMES: &[u8; 12] = b"ABCDEFabcdef";
static LAPS: Laps = Laps::new(true);

/// An Oware move: sow all the seeds of this pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(pub Pit);

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Move, NotationError> {
        match *text.as_bytes() {
            [name] => Pit::named(PIT_NAMES, name).map(Move),
            _ => Err(NotationError),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(PIT_NAMES[self.0.index()]).fmt(f)
    }
}

/// Oware Abapa, which has no options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Oware;

/// A byte for each pit of the mover's row, which is 1 if the pit can be played.
#[inline]
fn playable(position: &Position) -> u64 {
    const ONES: u64 = 0x0101_0101_0101;
    const DISTANCES_TO_OTHER_ROW: u64 = 0x0102_0304_0506;
    let mover = position.side_to_move();
    let must_feed = position.row(mover.other()) == 0;
    let needed = if must_feed { DISTANCES_TO_OTHER_ROW } else { ONES };
    // A byte's top bit survives the subtraction only where the pit has the seeds needed.
    ((position.row(mover) | ONES << 7) - needed) >> 7 & ONES
}

/// The position after a move, and whether the move was a grand slam.
#[inline]
fn play(position: &Position, from: Pit) -> (Position, bool) {
    let seeds = position.seeds(from);
    let sown = LAPS.sow(position, from, seeds);
    let last = LAPS.last(from, seeds);
    if last.owner() == from.owner() || !sown.holds_two_or_three(last) {
        return (sown.with_turn_passed(), false);
    }
    let mut harvested = sown;
    std::iter::successors(Some(last), |pit| pit.previous_in_row())
        .take_while(|&pit| sown.holds_two_or_three(pit))
        .for_each(|pit| harvested.capture(pit));
    let grand_slam = harvested.in_row(last.owner()) == 0;
    (if grand_slam { sown } else { harvested }.with_turn_passed(), grand_slam)
}

impl Sealed for Oware {}

impl Rules for Oware {
    type Position = Position;
    type Move = Move;
    type Moves = ArrayVec<Move, 6>;

    const REPETITIONS: u8 = 2;
    const QUIET_LIMIT: Option<u32> = None;

    fn start(self) -> Position {
        Position::START
    }

    #[inline]
    fn side_to_move(position: &Position) -> Side {
        position.side_to_move()
    }

    #[inline]
    fn moves(self, position: &Position) -> Self::Moves {
        // Every pit is written and only the playable ones are kept, which needs no branch.
        let mut moves = ArrayVec::from([Move(Pit::FIRST); 6]);
        let mut count = 0;
        let flags = playable(position).to_le_bytes();
        for (pit, is_playable) in Pit::row(position.side_to_move()).zip(flags) {
            moves[count] = Move(pit);
            count += usize::from(is_playable);
        }
        moves.truncate(count);
        moves
    }

    fn check(self, position: &Position, Move(pit): Move) -> Result<(), Refusal> {
        position.own_seeds(pit)?;
        let feeds = playable(position).to_le_bytes()[pit.index() % 6] == 1;
        if feeds { Ok(()) } else { Err(Refusal::MustFeed) }
    }

    #[inline]
    fn play_unchecked(self, position: &Position, Move(from): Move) -> Position {
        play(position, from).0
    }

    fn events(self, position: &Position, Move(from): Move) -> Events {
        let (after, grand_slam) = play(position, from);
        let mut events = LAPS.events(position, from, position.seeds(from), &after);
        events.grand_slam = grand_slam;
        Events::Pits(events)
    }

    #[inline]
    fn is_progress(before: &Position, after: &Position) -> bool {
        before.in_play() != after.in_play()
    }

    #[inline]
    fn outcome(self, position: &Position) -> Option<Outcome> {
        if Side::BOTH.into_iter().any(|side| position.store(side) >= SEEDS_TO_WIN) {
            Some(position.scored_by_stores(Ending::Majority))
        } else {
            (playable(position) == 0).then(|| position.collected(Ending::NoMove))
        }
    }

    #[inline]
    fn stopped(position: &Position, ending: Ending) -> Outcome {
        position.collected(ending)
    }
}
