//! What the engine makes of one line of play.

use siege_sow_rules::{Ending, Game, Move, Side, Variant};

use crate::endgame::{self, Value};
use crate::{Score, ScoredLine};

/// All the points, in the thousandths that chances are counted in.
pub const CERTAIN: u16 = 1000;
/// An estimate stays this far from certainty, so that only a proof reads as 0% or 100%.
const LEAST_DOUBT: u16 = 10;

/// Where a line is heading, for the side that begins it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outlook {
    /// In Ringo or Oware, an estimated advantage in hundredths of an attacker or a seed.
    Advantage(i16),
    /// The sowing game's estimated final margin, in tenths of a seed.
    Seeds(i16),
    /// The sowing game's proved final margin under best play, in seeds.
    ProvedSeeds(i8),
    /// A forced win after so many moves, counting both sides'.
    WinIn(u16),
    /// A forced loss after so many moves, counting both sides'.
    LossIn(u16),
    /// A proved draw in Ringo or Oware.
    Draw,
}

impl Outlook {
    /// The proved result: 1 for a win, 0 for a draw and -1 for a loss. `None` for an estimate.
    pub fn proved_result(self) -> Option<i8> {
        match self {
            Outlook::Advantage(_) | Outlook::Seeds(_) => None,
            Outlook::ProvedSeeds(seeds) => Some(seeds.signum()),
            Outlook::WinIn(_) => Some(1),
            Outlook::LossIn(_) => Some(-1),
            Outlook::Draw => Some(0),
        }
    }

    /// The lead in hundredths of a seed or an attacker. A forced win or loss has none.
    pub(crate) fn lead(self) -> Option<i32> {
        match self {
            Outlook::Advantage(hundredths) => Some(hundredths.into()),
            Outlook::Seeds(tenths) => Some(10 * i32::from(tenths)),
            Outlook::ProvedSeeds(seeds) => Some(100 * i32::from(seeds)),
            Outlook::Draw => Some(0),
            Outlook::WinIn(_) | Outlook::LossIn(_) => None,
        }
    }
}

/// A line of play, and what it is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rating {
    /// The side to move, from whose side the other fields are seen.
    pub side: Side,
    /// The share of the points to expect, out of [`CERTAIN`].
    pub chance: u16,
    /// What else is known.
    pub outlook: Outlook,
    /// The expected moves. Empty only in a finished game.
    pub line: Vec<Move>,
}

impl Rating {
    /// A line from the game's cursor. The chance follows from the outlook.
    pub fn new(game: &Game, outlook: Outlook, line: Vec<Move>) -> Rating {
        let estimated = |lead| (1000.0 * Score::Estimate(lead).chance(game)).round() as u16;
        let chance = match (outlook, outlook.lead()) {
            (Outlook::Draw, _) => CERTAIN / 2,
            // A proved margin is on the estimates' scale too, so that a review sees no loss at the
            // move where the solver first succeeds.
            (_, Some(lead)) => estimated(lead).clamp(LEAST_DOUBT, CERTAIN - LEAST_DOUBT),
            (Outlook::WinIn(_), None) => CERTAIN,
            (_, None) => 0,
        };
        Rating { side: game.position().side_to_move(), chance, outlook, line }
    }

    pub(super) fn of_search(game: &Game, line: ScoredLine) -> Rating {
        let outlook = match (line.score, game.rules().variant()) {
            _ if line.is_proved_draw => Outlook::Draw,
            (Score::WinIn(plies), _) => Outlook::WinIn(plies as u16),
            (Score::LossIn(plies), _) => Outlook::LossIn(plies as u16),
            (Score::Estimate(lead), Variant::Sowing) => Outlook::Seeds((lead / 10) as i16),
            (Score::Estimate(lead), Variant::Ringo | Variant::Oware) => {
                Outlook::Advantage(lead as i16)
            }
        };
        Rating::new(game, outlook, line.moves)
    }

    pub(super) fn of_tables(game: &Game, line: endgame::SolvedLine) -> Rating {
        let outlook = match line.value {
            Value::WinIn(plies) => Outlook::WinIn(plies),
            Value::Draw => Outlook::Draw,
            Value::LossIn(plies) => Outlook::LossIn(plies),
        };
        Rating::new(game, outlook, line.moves.into_iter().map(Move::from).collect())
    }

    /// The rating of a game that is over at its cursor.
    pub fn of_result(game: &Game) -> Option<Rating> {
        let (side, outcome) = (game.position().side_to_move(), game.outcome()?);
        let (chance, outlook) = match outcome.winner() {
            Some(winner) if winner == side => (CERTAIN, Outlook::WinIn(0)),
            Some(_) => (0, Outlook::LossIn(0)),
            None => (CERTAIN / 2, Outlook::Draw),
        };
        let is_counted = game.rules().variant() == Variant::Sowing
            && !matches!(outcome.ending(), Ending::Early(_));
        let outlook = outcome.scores().filter(|_| is_counted).map_or(outlook, |scores| {
            Outlook::ProvedSeeds(scores[side.index()] as i8 - scores[side.other().index()] as i8)
        });
        Some(Rating { side, chance, outlook, line: Vec::new() })
    }

    /// Whether the outlook is proved, and no estimate.
    pub fn is_proved(&self) -> bool {
        self.outlook.proved_result().is_some()
    }

    /// The share of the points that a side can expect, out of [`CERTAIN`].
    pub fn chance_of(&self, side: Side) -> u16 {
        if side == self.side { self.chance } else { CERTAIN - self.chance }
    }

    /// The same rating as seen one move earlier, with that move at the head of its line.
    pub(crate) fn before(&self, mv: Move) -> Rating {
        let side = self.side.other();
        let outlook = match self.outlook {
            Outlook::Advantage(lead) => Outlook::Advantage(-lead),
            Outlook::Seeds(tenths) => Outlook::Seeds(-tenths),
            Outlook::ProvedSeeds(seeds) => Outlook::ProvedSeeds(-seeds),
            Outlook::WinIn(plies) => Outlook::LossIn(plies + 1),
            Outlook::LossIn(plies) => Outlook::WinIn(plies + 1),
            Outlook::Draw => Outlook::Draw,
        };
        let line = [&[mv], &self.line[..]].concat();
        Rating { side, chance: self.chance_of(side), outlook, line }
    }
}
