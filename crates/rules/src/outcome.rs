use std::cmp::Ordering;
use std::fmt;

use crate::Side;

/// A way for the players to stop before the rules do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlyEnd {
    /// This side resigned.
    Resignation(Side),
    /// This side ran out of time.
    Timeout(Side),
    /// Both agreed to stop.
    Agreement,
}

/// The rule that ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Ringo: two attackers are safe in the citadel.
    CitadelTaken,
    /// Ringo: fewer than two attackers are left.
    SiegeBroken,
    /// Ringo: no defender is left.
    NoDefenders,
    /// Ringo and Oware: the side to move has no legal move.
    NoMove,
    /// Sowing: two seeds or fewer are left in the pits.
    LastSeeds,
    /// Oware: a store holds 25 seeds or more.
    Majority,
    /// A position came back too often.
    Repetition,
    /// Too many moves in a row made no progress.
    QuietLimit,
    /// The players stopped early.
    Early(EarlyEnd),
}

/// How a game ended. It displays as the result: `1-0`, `0-1`, `1/2-1/2`, or the scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    ending: Ending,
    winner: Option<Side>,
    scores: Option<[u8; 2]>,
}

impl Outcome {
    #[inline]
    pub(crate) fn decided(ending: Ending, winner: Option<Side>) -> Outcome {
        Outcome { ending, winner, scores: None }
    }

    #[inline]
    pub(crate) fn scored(ending: Ending, scores: [u8; 2]) -> Outcome {
        let winner = match scores[0].cmp(&scores[1]) {
            Ordering::Greater => Some(Side::First),
            Ordering::Less => Some(Side::Second),
            Ordering::Equal => None,
        };
        Outcome { ending, winner, scores: Some(scores) }
    }

    /// The rule that ended the game.
    #[inline]
    pub fn ending(self) -> Ending {
        self.ending
    }

    /// The winner, or `None` in a draw.
    #[inline]
    pub fn winner(self) -> Option<Side> {
        self.winner
    }

    /// The final seeds of South and North, collected rows included. `None` in Ringo.
    #[inline]
    pub fn scores(self) -> Option<[u8; 2]> {
        self.scores
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.scores, self.winner) {
            (Some([south, north]), _) => write!(f, "{south}-{north}"),
            (None, Some(Side::First)) => f.write_str("1-0"),
            (None, Some(Side::Second)) => f.write_str("0-1"),
            (None, None) => f.write_str("1/2-1/2"),
        }
    }
}
