//! The levels' ratings, worked out from the matches that they have played.

use model::seats::MAX_LEVEL;
use siege_sow_rules::{Side, Variant};

use super::matches::{Match, OWARE, RINGO, SOWING};

const LEVELS: usize = MAX_LEVEL as usize;

/// A difference in rating, and its variance in any one unit.
#[derive(Clone, Copy)]
struct Lead {
    points: f64,
    variance: f64,
}

/// How far one level is ahead of another, if they have played. In Ringo the first of them attacks.
fn lead(matches: &[Match], level: u8, opponent: u8) -> Option<Lead> {
    let &(.., score, games) = matches.iter().find(|it| (it.0, it.1) == (level, opponent))?;
    // Half a point more for each player keeps a clean sweep finite.
    let (won, lost) = (score + 0.5, f64::from(games) - score + 0.5);
    Some(Lead { points: 400.0 * (won / lost).log10(), variance: 1.0 / won + 1.0 / lost })
}

/// As [`lead`], for a level that plays on `side`.
fn lead_on(variant: Variant, side: Side, level: u8, opponent: u8) -> Option<Lead> {
    let ahead = |matches| lead(matches, level, opponent);
    let behind =
        |matches| lead(matches, opponent, level).map(|it| Lead { points: -it.points, ..it });
    match (variant, side) {
        (Variant::Ringo, Side::First) => ahead(RINGO),
        (Variant::Ringo, Side::Second) => behind(RINGO),
        (Variant::Sowing | Variant::Oware, _) if level == opponent => {
            Some(Lead { points: 0.0, variance: 0.0 })
        }
        (Variant::Sowing, _) => ahead(SOWING).or(behind(SOWING)),
        (Variant::Oware, _) => ahead(OWARE).or(behind(OWARE)),
    }
}

/// How much better a level does than the one below, against the opponents that both have met.
/// Each opponent weighs by how precisely it tells them apart.
fn gap(variant: Variant, side: Side, level: u8) -> Option<f64> {
    let (mut sum, mut weights) = (0.0, 0.0);
    for opponent in 1..=MAX_LEVEL {
        if let Some(upper) = lead_on(variant, side, level, opponent)
            && let Some(lower) = lead_on(variant, side, level - 1, opponent)
        {
            let weight = 1.0 / (upper.variance + lower.variance);
            sum += weight * (upper.points - lower.points);
            weights += weight;
        }
    }
    (weights > 0.0).then(|| sum / weights)
}

/// Each level's rating on Elo's scale, with level 1 at 0.
#[derive(Debug)]
pub struct Scale([f64; LEVELS]);

impl Scale {
    /// The levels as opponents of a player on this side.
    pub fn facing(variant: Variant, side: Side) -> Scale {
        let (mut ratings, mut step) = ([0.0; LEVELS], 0.0);
        for index in 1..LEVELS {
            // A level that has played no match is taken to be one more step of the same size.
            step = gap(variant, side.other(), index as u8 + 1).unwrap_or(step);
            ratings[index] = ratings[index - 1] + step;
        }
        Scale(ratings)
    }

    pub fn rating(&self, level: u8) -> f64 {
        self.0[usize::from(level - 1)]
    }

    /// Where a rating lies among the levels: 3.5 is halfway between 3 and 4.
    pub fn level(&self, rating: f64) -> f64 {
        let below = (2..MAX_LEVEL).rfind(|&level| self.rating(level) <= rating).unwrap_or(1);
        let (lower, upper) = (self.rating(below), self.rating(below + 1));
        f64::from(below) + (rating - lower) / (upper - lower)
    }
}
