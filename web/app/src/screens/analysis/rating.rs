//! The engine's verdict on a line of play.

use siege_sow_protocol::{Findings, Outlook};
use siege_sow_rules::{Ending, Game, Move, Ruleset, Side, Variant};

/// All the points, in thousandths.
pub const CERTAIN: u16 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// The side to move, from whose side the other fields are seen.
    pub side: Side,
    pub chance: u16,
    pub outlook: Outlook,
    /// Empty in a finished game.
    pub line: Vec<Move>,
}

impl Rating {
    /// An answer's lines, best first.
    pub fn all(findings: &Findings, rules: Ruleset, side: Side) -> Vec<Rating> {
        let rating = |line: &siege_sow_protocol::RatedLine| Rating {
            side,
            chance: line.chance.min(CERTAIN),
            outlook: line.outlook,
            line: line.moves.iter().map_while(|text| rules.parse_move(text).ok()).collect(),
        };
        findings.lines.iter().map(rating).filter(|rating| !rating.line.is_empty()).collect()
    }

    /// A finished game needs no engine.
    pub fn of_result(game: &Game) -> Option<Rating> {
        let side = game.position().side_to_move();
        let outcome = game.outcome()?;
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

    /// The sowing game's final margin under best play, if it is proved.
    pub fn proved_seeds(&self) -> Option<i8> {
        let Outlook::ProvedSeeds(seeds) = self.outlook else { return None };
        Some(seeds)
    }

    /// Whether this move is proved to give up the win or the draw that `better` keeps. `None`
    /// unless both margins are proved.
    pub fn spoils_result_of(&self, better: &Rating) -> Option<bool> {
        Some(self.proved_seeds()?.signum() < better.proved_seeds()?.signum())
    }

    pub fn chance_of(&self, side: Side) -> u16 {
        if side == self.side { self.chance } else { CERTAIN - self.chance }
    }

    /// The same verdict from one move earlier, with that move at the head of its line.
    pub fn before(&self, mv: Move) -> Rating {
        let side = self.side.other();
        Rating {
            side,
            chance: self.chance_of(side),
            outlook: match self.outlook {
                Outlook::WinIn(plies) => Outlook::LossIn(plies + 1),
                Outlook::LossIn(plies) => Outlook::WinIn(plies + 1),
                Outlook::Seeds(tenths) => Outlook::Seeds(-tenths),
                Outlook::ProvedSeeds(seeds) => Outlook::ProvedSeeds(-seeds),
                other => other,
            },
            line: [&[mv], &self.line[..]].concat(),
        }
    }
}

/// Players count a win in moves of their own.
pub fn turns(plies: u16) -> u16 {
    plies.div_ceil(2)
}

pub fn percent(chance: u16) -> u16 {
    (chance + 5) / 10
}
