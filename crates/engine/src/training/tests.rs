use fastrand::Rng;
use siege_sow_rules::Variant;

use super::model::Model;
use super::{Schedule, train};
use crate::Weights;
use crate::network::{NEURON_ONE, Network};

const FEATURES: [u16; 4] = [0, 3, 4, 9];

#[test]
fn the_gradient_is_the_slope_of_the_output() {
    let mut model = Model::random(10, &mut Rng::with_seed(1));
    let mut gradient = Model::zeroed(10);
    let seen = model.forward(&FEATURES);
    model.backward(&FEATURES, &seen, 1.0, &mut gradient);
    for (index, &slope) in gradient.parameters.iter().enumerate() {
        let weight = model.parameters[index];
        model.parameters[index] += 1e-3;
        let measured = (model.forward(&FEATURES).output - seen.output) / 1e-3;
        model.parameters[index] = weight;
        assert!((measured - slope).abs() < 1e-3, "parameter {index}: {slope} for {measured}");
    }
}

#[test]
fn the_integer_network_agrees_with_the_model() {
    for seed in 0..20 {
        let model = Model::random(10, &mut Rng::with_seed(seed));
        let output = Network::from_bytes(&model.to_bytes()).evaluate(&FEATURES);
        let error = output as f32 / f32::from(NEURON_ONE).powi(2) - model.forward(&FEATURES).output;
        assert!(error.abs() < 0.01, "seed {seed}: {error}");
    }
}

#[test]
fn a_schedule_always_gives_the_same_weights_in_the_shape_that_the_engine_reads() {
    for variant in Variant::ALL {
        let weights =
            |seed| train(variant, Schedule { rounds: 2, positions: 200, nodes: 50, seed }, drop);
        assert_eq!(Weights::from_bytes(variant, &weights(1)).err(), None);
        assert!(weights(1) == weights(1) && weights(1) != weights(2));
    }
}
