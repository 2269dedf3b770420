//! `siege-sow best-moves`: how often each level of the sowing game plays a move that the solver
//! proves best. A match says little there, since the random opening often decides it.

use std::collections::HashSet;
use std::io::{self, Write};

use anyhow::Result;
use clap::value_parser;
use fastrand::Rng;
use siege_sow_engine::solver::{Book, MoveSolver, PerfectPlayer};
use siege_sow_engine::{Engine, Level, PERFECT_LEVEL, Player, Settings};
use siege_sow_rules::{Game, Move, Ruleset, Sowing};

use crate::matches::openings::Openings;
use crate::matches::tally::wilson_interval;
use crate::progress;
use crate::solve::MEMORY;

/// The positions come from this level's games against itself, which hold good moves and bad.
const SAMPLING_LEVEL: u8 = 5;
/// As in a match. Earlier positions would also take the solver too long.
const OPENING_MOVES: u8 = 4;

#[derive(clap::Args)]
pub struct Args {
    /// Each comes from a game of its own, and has a move that is not best.
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..=100_000))]
    positions: u32,

    /// The levels to judge, from 1 to 9, with commas between. By default all.
    #[arg(long, value_delimiter = ',', value_parser = value_parser!(u8).range(1..=i64::from(PERFECT_LEVEL)))]
    levels: Vec<u8>,

    /// Decides the positions, and the levels' mistakes.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Default)]
struct Players {
    engine: Engine,
    perfect: Option<PerfectPlayer>,
}

impl Players {
    /// `None` in a finished game.
    fn choose(&mut self, game: &Game, level: u8, seed: u64) -> Option<Move> {
        if let Some(level) = Level::new(level) {
            // What one level has searched would help the next.
            self.engine.forget();
            let settings = Settings::default().player(Player::Level(level)).seed(seed);
            return self.engine.search(game, settings).best_move();
        }
        let player = self.perfect.get_or_insert_with(|| PerfectPlayer::new(Book::included()));
        player.start(game, seed);
        player.advance(u64::MAX);
        player.solution()?.best
    }

    /// Plays `game` to its end, and returns one of the positions on the way, without its past.
    fn sample(&mut self, mut game: Game, rng: &mut Rng) -> Result<Game> {
        let mut positions = Vec::new();
        while let Some(mv) = self.choose(&game, SAMPLING_LEVEL, rng.u64(..)) {
            positions.push(game.position());
            game.play(mv)?;
        }
        let position = rng.choice(positions).unwrap_or(game.position());
        Ok(Game::from_position(game.rules(), &position.to_string())?)
    }
}

pub fn run(args: &Args) -> Result<()> {
    let is_asked = |level: &u8| args.levels.is_empty() || args.levels.contains(level);
    let levels = Vec::from_iter((1..=PERFECT_LEVEL).filter(is_asked));
    let mut openings = Openings::new(Ruleset::Sowing(Sowing::default()), OPENING_MOVES, args.seed);
    let (mut players, mut solver) = (Players::default(), MoveSolver::new(MEMORY));
    let (mut rng, mut seen) = (Rng::with_seed(args.seed), HashSet::new());
    let (mut hits, mut hits_by_chance) = (vec![0; levels.len()], 0.0);

    let bar = progress::bar(args.positions.into());
    while bar.position() < args.positions.into() {
        let (game, seed) = (players.sample(openings.draw(), &mut rng)?, rng.u64(..));
        if !seen.insert(game.position()) {
            continue;
        }
        solver.start(&game);
        let legal = game.legal_moves().len();
        // Where every move is best, there is nothing to judge.
        let Some(best) = solver.best_moves().filter(|best| best.len() < legal) else { continue };
        hits_by_chance += best.len() as f64 / legal as f64;
        let mut missed = Vec::new();
        for (&level, hits) in levels.iter().zip(&mut hits) {
            match players.choose(&game, level, seed) {
                Some(mv) if best.contains(&mv) => *hits += 1,
                _ => missed.push(level),
            }
        }
        progress::step(&bar, format!("{} missed by {missed:?}", game.position()));
    }
    bar.finish_and_clear();

    let (mut out, positions) = (io::stdout(), f64::from(args.positions));
    writeln!(out, "a random move: {:.1}%", 100.0 * hits_by_chance / positions)?;
    for (level, hits) in levels.iter().zip(hits) {
        let share = f64::from(hits) / positions;
        let (low, high) = wilson_interval(share, positions);
        let [share, low, high] = [share, low, high].map(|share| 100.0 * share);
        let interval = format!("95% interval {low:.1} to {high:.1}");
        writeln!(out, "level {level}: {share:.1}% ({interval}), {hits} of {positions}")?;
    }
    Ok(())
}
