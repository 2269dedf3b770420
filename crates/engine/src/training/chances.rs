//! Fits the curve of winning chances to the results of games, by maximum likelihood.

use std::array;

use crate::chance::{Curve, Prospect};

const ROUNDS: usize = 40;
/// Keeps a round from leaping away where the games say little.
const LONGEST_STEP: f64 = 0.5;

type Vector = [f64; 3];

/// The curve that best foretells the points that the side to move went on to get.
///
/// This is Fisher scoring on the slope's logarithm, the power and the growth, in which the
/// logarithm of the log-odds is linear.
pub fn fit(samples: &[(Prospect, f32)]) -> Curve {
    let mut curve = Curve { slope: 0.3, power: 1.0, growth: 0.0 };
    let is_open = |prospect: &Prospect| prospect.units != 0.0 && prospect.least < prospect.most;
    for _ in 0..ROUNDS {
        let mut gradient = [0.0; 3];
        // Starting from the identity keeps it invertible.
        let mut information = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
        for &(prospect, points) in samples.iter().filter(|(prospect, _)| is_open(prospect)) {
            let (chance, log_odds) = (curve.chance(prospect), curve.log_odds(prospect));
            let terms = [1.0, prospect.units.abs().ln(), -prospect.in_play.ln()];
            let slopes = terms.map(|term| f64::from(term * log_odds));
            for (row, slope) in slopes.into_iter().enumerate() {
                gradient[row] += f64::from(points - chance) * slope;
                for (cell, other) in information[row].iter_mut().zip(slopes) {
                    *cell += f64::from(chance * (1.0 - chance)) * slope * other;
                }
            }
        }
        let step = solve(information, gradient);
        let length = step.iter().fold(LONGEST_STEP, |longest, part| part.abs().max(longest));
        let [slope, power, growth] = step.map(|part| (part * LONGEST_STEP / length) as f32);
        curve.slope *= slope.exp();
        curve.power += power;
        curve.growth += growth;
    }
    curve
}

/// Cramer's rule, for a symmetric matrix.
fn solve(matrix: [Vector; 3], right: Vector) -> Vector {
    let determinant = |[a, b, c]: [Vector; 3]| -> f64 {
        let minor = |i: usize, j: usize| b[i % 3] * c[j % 3] - b[j % 3] * c[i % 3];
        (0..3).map(|i| a[i] * minor(i + 1, i + 2)).sum()
    };
    array::from_fn(|unknown| {
        let mut replaced = matrix;
        replaced[unknown] = right;
        determinant(replaced) / determinant(matrix)
    })
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::{Curve, Prospect, fit};

    #[test]
    fn the_curve_that_drew_the_results_is_found_again() {
        let truth = Curve { slope: 0.12, power: 1.3, growth: 0.7 };
        let mut rng = Rng::with_seed(1);
        let mut sample = |_| {
            let (units, in_play) = (20.0 * rng.f32() - 10.0, 0.1 + 0.9 * rng.f32());
            let prospect = Prospect { units, in_play, least: 0.0, most: 1.0 };
            (prospect, f32::from(rng.f32() < truth.chance(prospect)))
        };
        let found = fit(&(0..30_000).map(&mut sample).collect::<Vec<_>>());
        let errors = [
            found.slope / truth.slope - 1.0,
            found.power - truth.power,
            found.growth - truth.growth,
        ];
        assert!(errors.iter().all(|error| error.abs() < 0.1), "{found:?}");
    }
}
