use siege_sow_rules::pits::{Position, SEEDS};
use siege_sow_rules::{Game, Ruleset, Side, Variant};

use crate::{comma_list, items, parse_pair};

pub const MAX_GAMES: usize = 20;

/// Sowing games played as one contest. The players keep their rows, and take turns to move first.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub games: usize,
    /// The scores of the games before this one, South's first.
    pub earlier: Vec<[u8; 2]>,
}

impl Series {
    pub fn parse(variant: Variant, games: &str, scores: &str) -> Option<Series> {
        let games = games.parse().ok().filter(|games| (1..=MAX_GAMES).contains(games))?;
        let score = |text| {
            parse_pair::<u8>(text, '-')
                .filter(|&[south, north]| south.saturating_add(north) <= SEEDS)
        };
        let earlier: Vec<_> = items(scores).map(score).collect::<Option<_>>()?;
        (variant != Variant::Ringo && earlier.len() < games).then_some(Series { games, earlier })
    }

    pub fn scores_text(&self) -> String {
        comma_list(self.earlier.iter().map(|[south, north]| format!("{south}-{north}")))
    }

    /// The number of the game being played, from 1.
    pub fn number(&self) -> usize {
        self.earlier.len() + 1
    }

    pub fn is_last_game(&self) -> bool {
        self.number() == self.games
    }

    pub fn first_mover(number: usize) -> Side {
        Side::BOTH[(number + 1) % 2]
    }

    /// The board set up for the game being played.
    pub fn opening(&self, rules: Ruleset) -> Game {
        let start = Position::opening(Series::first_mover(self.number()));
        Game::starting_at(rules, start.into()).expect("only the 2×6 games have series")
    }

    /// Each side's seeds over the earlier games, and this one once it has a score.
    pub fn totals(&self, current: Option<[u8; 2]>) -> [u32; 2] {
        let scores = || self.earlier.iter().chain(&current);
        [0, 1].map(|side| scores().map(|score| u32::from(score[side])).sum())
    }

    pub fn leader(&self, current: Option<[u8; 2]>) -> Option<Side> {
        let totals = self.totals(current);
        Side::BOTH.into_iter().find(|side| totals[side.index()] > totals[side.other().index()])
    }
}
