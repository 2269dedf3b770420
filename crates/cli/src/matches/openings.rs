//! The random openings of a match.

use std::collections::HashSet;

use fastrand::Rng;
use siege_sow_rules::{Game, Position, Ruleset};

/// How often to try for an opening that is new and leaves the game unfinished. With few random
/// moves there may be no new one left.
const TRIES: usize = 1000;

/// A sequence of openings that depends on the seed alone.
pub struct Openings {
    rules: Ruleset,
    length: u8,
    rng: Rng,
    used: HashSet<Position>,
}

impl Openings {
    pub fn new(rules: Ruleset, length: u8, seed: u64) -> Self {
        Self { rules, length, rng: Rng::with_seed(seed), used: HashSet::new() }
    }

    pub fn draw(&mut self) -> Game {
        for _ in 1..TRIES {
            let game = self.random_game();
            if game.outcome().is_none() && self.used.insert(game.position()) {
                return game;
            }
        }
        self.random_game()
    }

    fn random_game(&mut self) -> Game {
        let mut game = Game::new(self.rules);
        for _ in 0..self.length {
            if let Some(mv) = self.rng.choice(game.legal_moves()) {
                game.play(mv).expect("the move is legal");
            }
        }
        game
    }
}
