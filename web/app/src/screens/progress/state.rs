//! What the page shows of the saved games.

use model::Time;
use model::library::{RatedGame, Summary};
use siege_sow_rules::{Side, Variant};

use super::levels::Scale;
use super::strength::{self, ENOUGH_GAMES};

/// A chart has at most this many points, so that a long history costs no more than a short one.
const MOST_POINTS: usize = 32;

/// The player's strength after one of their games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// The game's number, from 1.
    pub games: usize,
    pub time: Time,
    /// 3.5 is halfway between levels 3 and 4.
    pub level: f64,
}

#[derive(Debug, PartialEq)]
pub enum Strength {
    /// After so many games, which are not enough.
    Unknown(usize),
    /// Every game was lost, and this was the lowest level played.
    Below(u8),
    /// The last point is that of the latest game.
    Measured(Vec<Point>),
}

impl Strength {
    fn of(games: &[RatedGame], times: &[Time], scale: &Scale) -> Strength {
        let count = games.len();
        if count < ENOUGH_GAMES {
            return Strength::Unknown(count);
        }
        if games.iter().all(|game| game.result.is_lt()) {
            return Strength::Below(games.iter().map(|game| game.level).min().unwrap_or(1));
        }
        let points = count.min(MOST_POINTS);
        let point = |number: usize| {
            let played = number * count / points;
            let level = strength::level_after(&games[..played], scale);
            Point { games: played, time: times[played - 1], level }
        };
        Strength::Measured((1..=points).map(point).collect())
    }
}

/// The strength on one of Ringo's sides, or else in a whole game.
#[derive(Debug, PartialEq)]
pub struct Track {
    pub side: Option<Side>,
    pub strength: Strength,
}

#[derive(Debug, Default, PartialEq)]
pub struct History {
    /// The games that have been played, latest first.
    pub played: Vec<Variant>,
    /// Only those with a rated game.
    tracks: Vec<(Variant, Track)>,
}

/// The sides that are counted apart.
pub fn sides(variant: Variant) -> &'static [Option<Side>] {
    match variant {
        Variant::Ringo => &[Some(Side::First), Some(Side::Second)],
        Variant::Sowing | Variant::Oware => &[None],
    }
}

fn track(saved: &[Summary], variant: Variant, side: Option<Side>) -> Option<Track> {
    let (mut games, mut times) = (Vec::new(), Vec::new());
    for summary in saved.iter().filter(|summary| summary.variant == variant) {
        if let Some(game) = summary.rated.filter(|game| side.is_none_or(|side| side == game.side)) {
            games.push(game);
            times.push(summary.updated);
        }
    }
    let scale = Scale::facing(variant, games.first()?.side);
    Some(Track { side, strength: Strength::of(&games, &times, &scale) })
}

impl History {
    /// `saved` is oldest first.
    pub fn of(saved: &[Summary]) -> History {
        let mut history = History::default();
        for &Summary { variant, .. } in saved.iter().rev() {
            if !history.played.contains(&variant) {
                history.played.push(variant);
                let tracks = sides(variant).iter().filter_map(|&side| track(saved, variant, side));
                history.tracks.extend(tracks.map(|track| (variant, track)));
            }
        }
        history
    }

    pub fn tracks(&self, variant: Variant) -> impl Iterator<Item = &Track> {
        self.tracks.iter().filter(move |(of, _)| *of == variant).map(|(_, track)| track)
    }
}
