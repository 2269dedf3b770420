//! Learns a game's network from random weights, and its winning chances, by self-play alone.

mod adam;
mod chances;
mod model;
mod self_play;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;

use fastrand::Rng;
use siege_sow_rules::{Game, RuleOption, Ruleset, Variant};

use self::adam::Adam;
pub use self::chances::fit;
use self::model::Model;
use self::self_play::{Sample, sigmoid};
pub use crate::chance::{Curve, Prospect};
use crate::network::Network;
use crate::table::Table;
use crate::weights;

const BATCH: usize = 512;
/// Samples drawn for each new position.
const REUSE: usize = 10;
const FIRST_RATE: f32 = 3e-3;
const LAST_RATE: f32 = 5e-5;

/// How long a network is trained.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    /// Rounds of self-play, each followed by learning.
    pub rounds: u32,
    /// New positions in each round.
    pub positions: usize,
    /// Nodes a move in the last round. Earlier rounds, whose networks know less, get fewer.
    pub nodes: u64,
    /// Decides the first weights, the random moves and the order of the samples.
    pub seed: u64,
}

/// Trains a game's network for all its options, and returns the weights file. The result depends
/// on `schedule` alone. After each round, `on_round` gets the error on that round's new games.
pub fn train(variant: Variant, schedule: Schedule, mut on_round: impl FnMut(f32)) -> Vec<u8> {
    let mut rng = Rng::with_seed(schedule.seed);
    let features = weights::features(variant);
    let mut model = Model::random(features, &mut rng);
    let mut adam = Adam::new(&model);
    let mut table = Table::new();
    let (mut recent, mut forgotten) = (VecDeque::new(), 0);
    let mut weights = model.to_bytes();

    for round in 1..=schedule.rounds {
        let progress = round as f32 / schedule.rounds as f32;
        let nodes = (schedule.nodes as f32 * (0.1 + 0.9 * progress)) as u64;
        let network = Arc::new(Network::from_bytes(&weights));
        let mut samples = Vec::new();
        while samples.len() < schedule.positions {
            let game = Game::new(random_options(variant, &mut rng));
            let (table, rng) = (&mut table, &mut rng);
            samples.extend(match game.rules() {
                Ruleset::Ringo(rules) => self_play::play(rules, game, &network, nodes, table, rng),
                Ruleset::Sowing(rules) => self_play::play(rules, game, &network, nodes, table, rng),
                Ruleset::Oware(rules) => self_play::play(rules, game, &network, nodes, table, rng),
            });
        }
        let error = mean_error(&model, &samples);

        // The older half of all games were played by weaker networks.
        recent.extend(samples);
        let stale = (forgotten + recent.len()) / 2 - forgotten;
        recent.drain(..stale);
        forgotten += stale;

        let rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1.0 - progress);
        let mut gradient = Model::zeroed(features);
        for _ in 0..(REUSE * schedule.positions).div_ceil(BATCH) {
            // Copied first, so that the reads from memory overlap.
            let draw = |_| recent[rng.u32(..recent.len() as u32) as usize].clone();
            for sample in &(0..BATCH).map(draw).collect::<Vec<_>>() {
                let seen = model.forward(&sample.features);
                // The slope of the cross-entropy by the output.
                let error = sigmoid(sample.material + seen.output) - sample.target;
                model.backward(&sample.features, &seen, error, &mut gradient);
            }
            adam.step(&mut model, &mut gradient, rate);
        }
        weights = model.to_bytes();
        on_round(error);
    }
    weights
}

/// Most games are played under the rulesets that most people choose.
fn random_options(variant: Variant, rng: &mut Rng) -> Ruleset {
    variant.options().iter().fold(Ruleset::new(variant), |rules, &option| {
        let percent = match option {
            RuleOption::MustCapture => 55,
            RuleOption::Sanctuary => 30,
            RuleOption::SafePair => 20,
            _ => 15,
        };
        rules.with(option, rng.u32(..100) < percent)
    })
}

/// The root mean square error of the expected results.
fn mean_error(model: &Model, samples: &[Sample]) -> f32 {
    let squares = samples.iter().map(|sample| {
        let error =
            sigmoid(sample.material + model.forward(&sample.features).output) - sample.target;
        error * error
    });
    (squares.sum::<f32>() / samples.len() as f32).sqrt()
}
