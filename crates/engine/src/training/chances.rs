//! Fits the curve of winning chances to the results of games, by maximum likelihood.

use crate::chance::{Curve, Prospect};

const ROUNDS: usize = 40;
/// Limits each step of the fit, which could diverge when there are few games.
const LONGEST_STEP: f64 = 0.5;

/// The curve that best foretells the points that the side to move went on to get.
///
/// This is Fisher scoring on the slope's logarithm and the growth, in which the logarithm of the
/// log-odds is linear.
pub fn fit(samples: &[(Prospect, f32)]) -> Curve {
    let mut curve = Curve { slope: 0.3, growth: 0.0 };
    for _ in 0..ROUNDS {
        let mut gradient = [0.0; 2];
        // Starting from the identity keeps it invertible.
        let mut information = [[1.0, 0.0], [0.0, 1.0]];
        for &(prospect, points) in samples {
            let (chance, log_odds) = (curve.chance(prospect), curve.log_odds(prospect));
            let effects = [log_odds, -log_odds * prospect.in_play.ln()].map(f64::from);
            for (row, effect) in effects.into_iter().enumerate() {
                gradient[row] += f64::from(points - chance) * effect;
                for (cell, other) in information[row].iter_mut().zip(effects) {
                    *cell += f64::from(chance * (1.0 - chance)) * effect * other;
                }
            }
        }
        let ([[a, b], [c, d]], [x, y]) = (information, gradient);
        let step = [d * x - b * y, a * y - c * x].map(|part| part / (a * d - b * c));
        let length = step.iter().fold(LONGEST_STEP, |longest, part| part.abs().max(longest));
        let [slope, growth] = step.map(|part| (part * LONGEST_STEP / length) as f32);
        curve = Curve { slope: curve.slope * slope.exp(), growth: curve.growth + growth };
    }
    curve
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::{Curve, Prospect, fit};

    #[test]
    fn the_curve_that_drew_the_results_is_found_again() {
        let truth = Curve { slope: 0.12, growth: 0.7 };
        let mut rng = Rng::with_seed(1);
        let mut sample = |_| {
            let (units, in_play) = (20.0 * rng.f32() - 10.0, 0.1 + 0.9 * rng.f32());
            let prospect = Prospect { units, in_play, least: 0.0, most: 1.0 };
            (prospect, f32::from(rng.f32() < truth.chance(prospect)))
        };
        let found = fit(&(0..30_000).map(&mut sample).collect::<Vec<_>>());
        let errors = [found.slope / truth.slope - 1.0, found.growth - truth.growth];
        assert!(errors.iter().all(|error| error.abs() < 0.1), "{found:?}");
    }
}
