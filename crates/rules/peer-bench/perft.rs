//! Oware perft here and in the `board-game` crate. Both use no cache, and count the last ply's
//! moves without playing them.

use std::hint::black_box;
use std::time::Instant;

use board_game::games::oware::OwareBoard;
use board_game::util::game_stats::perft_naive;
use siege_sow_rules::{Oware, Rules, perft};

const DEPTH: u32 = 11;
const RUNS: usize = 5;

/// Prints the count and the speed of the fastest run, and returns that speed.
fn measure(name: &str, count: impl Fn(u32) -> u64) -> f64 {
    let run = |_| {
        let started = Instant::now();
        let sequences = count(black_box(DEPTH));
        (started.elapsed(), sequences)
    };
    let (time, sequences) = (0..RUNS).map(run).min().unwrap_or_default();
    let speed = sequences as f64 / time.as_secs_f64();
    println!("{name}\t{sequences} sequences\t{:.0} million a second", speed / 1e6);
    speed
}

fn main() {
    let ours = measure("siege-sow", |depth| perft(Oware, &Oware.start(), depth));
    let theirs = measure("board-game", |depth| perft_naive(&OwareBoard::<6>::default(), depth));
    println!("{:.1} times as fast", ours / theirs);
}
