//! What makes a player prefer one move to another, apart from their values.

use fastrand::Rng;

use super::Plan;
use crate::games::Searchable;
use crate::score::Value;

/// What is added to the value of each of `moves` in choosing among them. No report includes it.
pub(super) fn of_moves<R: Searchable>(
    rules: R,
    position: &R::Position,
    moves: &[R::Move],
    plan: Plan,
) -> Vec<Value> {
    let mut rng = Rng::with_seed(plan.seed);
    let bias = |&mv| {
        let is_progress = R::is_progress(position, &rules.play_unchecked(position, mv));
        noise(&mut rng, plan.noise) + if is_progress { plan.progress_bonus } else { 0 }
    };
    let mut biases: Vec<Value> = moves.iter().map(bias).collect();
    biases[rng.u32(..moves.len() as u32) as usize] += plan.variety_bonus;
    biases
}

/// A bell-shaped random value. The sum of three uniform values from -d to d has a standard
/// deviation of d.
fn noise(rng: &mut Rng, deviation: Value) -> Value {
    (0..3).map(|_| rng.i32(-deviation..=deviation)).sum()
}
