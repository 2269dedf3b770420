//! A score as a chance of winning.

use siege_sow_rules::{Game, Variant};

use crate::Score;

impl Score {
    /// The share of the points that the side to move in `game` can expect, from 0 to 1.
    pub fn chance(self, game: &Game) -> f32 {
        let scale = if game.rules().variant() == Variant::Sowing { 400.0 } else { 300.0 };
        match self {
            Score::WinIn(_) => 1.0,
            Score::LossIn(_) => 0.0,
            Score::Estimate(estimate) => 1.0 / (1.0 + (-estimate as f32 / scale).exp()),
        }
    }
}
