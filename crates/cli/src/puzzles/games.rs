//! The engine's part in mining: it plays the games, and checks that it would play each solution.

use std::ops::RangeInclusive;

use fastrand::Rng;
use siege_sow_engine::{Engine, Level, Limit, Player, Score, Settings};
use siege_sow_puzzles::Puzzle;
use siege_sow_rules::pits::{NORTH, PositionBuilder, SOUTH};
use siege_sow_rules::{Game, Move, Position, Ruleset, Variant};

const OPINION_NODES: u64 = 50_000;
/// The level that the grades are checked against, and its attempts at each puzzle.
pub const EXAMINEE: u8 = 4;
const ATTEMPTS: u64 = 20;

/// Each side's levels: good enough to reach natural positions, and careless enough to allow a
/// combination. Ringo's attacker needs an edge to get near the citadel.
fn levels(variant: Variant) -> [RangeInclusive<u8>; 2] {
    match variant {
        Variant::Ringo => [4..=5, 1..=3],
        Variant::Sowing | Variant::Oware => [2..=5, 2..=5],
    }
}

fn choose(engine: &mut Engine, game: &Game, level: u8, seed: u64) -> Option<Move> {
    let player = Player::Level(Level::new(level)?);
    engine.search(game, Settings::default().player(player).seed(seed)).best_move()
}

/// A position that a game went through.
pub struct Sample {
    /// A game of its own, which starts there.
    pub start: Game,
    /// How much longer the first game went on.
    pub plies_left: usize,
}

/// Plays a game between two random levels, and returns its positions in a random order.
pub fn play(rules: Ruleset, engine: &mut Engine, rng: &mut Rng) -> Vec<Sample> {
    let (levels, seed) = (levels(rules.variant()).map(|range| rng.u8(range)), rng.u64(..));
    let mut game = Game::new(rules);
    while let Some(mv) = choose(engine, &game, levels[game.ply() % 2], seed) {
        game.play(mv).expect("the engine plays legal moves");
    }
    let sample = |(plies_left, position)| {
        let start = Game::starting_at(rules, seen_from_south(position));
        Sample { start: start.expect("a position of this game"), plies_left }
    };
    let mut samples: Vec<_> = game.positions().rev().enumerate().map(sample).collect();
    // `Rng::shuffle` draws a `usize`, which would tie the order to the platform.
    samples.sort_by_cached_key(|_| rng.u64(..));
    samples
}

/// The 2×6 board is turned so that the solver always has the near row.
fn seen_from_south(position: Position) -> Position {
    match position {
        Position::Pits(position) if position.side_to_move() == NORTH => {
            let mut turned = PositionBuilder::from(position);
            turned.pits.rotate_left(6);
            turned.stores.reverse();
            turned.side_to_move = SOUTH;
            turned.build().expect("the same seeds").into()
        }
        Position::Pits(_) | Position::Ringo(_) => position,
    }
}

/// The engine's score for a move, if it would play that move itself.
pub fn endorsement(engine: &mut Engine, game: &Game, mv: Move) -> Option<Score> {
    let report = engine.search(game, Settings::default().limit(Limit::Nodes(OPINION_NODES)));
    (report.best_move()? == mv).then(|| report.lines[0].score)
}

/// The share of attempts in which the examinee plays every move of the solution.
pub fn percent_solved(engine: &mut Engine, puzzles: &[Puzzle]) -> usize {
    let attempts = puzzles.iter().flat_map(|puzzle| (0..ATTEMPTS).map(move |seed| (puzzle, seed)));
    let solved = attempts.filter(|&(puzzle, seed)| {
        puzzle.turns().all(|(game, mv)| choose(engine, &game, EXAMINEE, seed) == Some(mv))
    });
    100 * solved.count() / (puzzles.len() * ATTEMPTS as usize)
}
