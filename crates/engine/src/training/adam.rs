//! The Adam optimiser, with decoupled weight decay.

use super::model::{MAX_WEIGHT, Model};

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.999;
const WEIGHT_DECAY: f32 = 0.01;
/// Added to each slope. An unused feature's averages would otherwise decay into subnormal
/// numbers, on which arithmetic is many times slower.
const FLOOR: f32 = 1e-12;

/// The running mean and mean square of each parameter's slope.
pub(super) struct Adam {
    moments: Vec<(f32, f32)>,
}

impl Adam {
    pub fn new(model: &Model) -> Self {
        // A mean square of one makes the first steps short, in place of a bias correction.
        Self { moments: vec![(0.0, 1.0); model.parameters.len()] }
    }

    /// Moves `model` against `gradient`, and zeroes the gradient for the next batch.
    pub fn step(&mut self, model: &mut Model, gradient: &mut Model, rate: f32) {
        let parameters = model.parameters.iter_mut().zip(&mut gradient.parameters);
        for ((weight, slope), (mean, square)) in parameters.zip(&mut self.moments) {
            let slope = std::mem::take(slope) + FLOOR;
            *mean += (1.0 - MEAN_MEMORY) * (slope - *mean);
            *square += (1.0 - SQUARE_MEMORY) * (slope * slope - *square);
            let step = *mean / (square.sqrt() + 1e-4) + WEIGHT_DECAY * *weight;
            *weight = (*weight - rate * step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
    }
}
