//! `siege-sow self-play`.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::value_parser;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use siege_sow_engine::{Engine, Limit, Score, Settings};
use siege_sow_rules::{Game, Ruleset, Side};

use crate::matches::openings::Openings;
use crate::matches::tally::Tally;
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// A game and its options, such as `oware` or `ringo,must-capture`.
    rules: Ruleset,

    /// Each game has an opening of its own.
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,

    /// Nodes for each move.
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,

    /// The random moves of an opening, counting both sides'.
    #[arg(long, default_value_t = 4)]
    opening: u8,

    /// Decides the openings.
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// Write the games to this file, for `fit-chances`.
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

/// A line of the log.
#[derive(Serialize, Deserialize)]
pub struct Played {
    pub rules: String,
    pub nodes: u64,
    pub moves: Vec<String>,
    /// The mover's estimate before each move. None in the opening, or of a forced win or loss.
    pub estimates: Vec<Option<i32>>,
    /// For the side that moves first: 1, 0.5 or 0.
    pub points: f64,
}

pub fn run(args: &Args) -> Result<()> {
    let create = |path: &PathBuf| {
        File::create(path).with_context(|| format!("cannot write {}", path.display()))
    };
    let log = args.log.as_ref().map(create).transpose()?;
    let mut openings = Openings::new(args.rules, args.opening, args.seed);
    let openings: Vec<Game> = (0..args.games).map(|_| openings.draw()).collect();

    let bar = progress::bar(args.games.into());
    let games: Vec<Played> = openings
        .into_par_iter()
        .map_init(Engine::new, |engine, opening| play(engine, opening, args.nodes, &bar))
        .collect();
    bar.finish_and_clear();

    if let Some(mut log) = log {
        for game in &games {
            writeln!(log, "{}", serde_json::to_string(game)?).context("cannot write to the log")?;
        }
    }
    let tally = Tally(games.iter().map(|game| game.points).collect());
    let length = games.iter().map(|game| game.moves.len()).sum::<usize>() / games.len();
    Ok(writeln!(io::stdout(), "{tally}\n{length} moves a game")?)
}

fn play(engine: &mut Engine, mut game: Game, nodes: u64, bar: &ProgressBar) -> Played {
    let mut estimates = vec![None; game.ply()];
    while let Some(mv) =
        engine.search(&game, Settings::default().limit(Limit::Nodes(nodes))).best_move()
    {
        // Analysis shows the settled score, so that is the one to learn the meaning of.
        estimates.push(match engine.settled_report().lines[0].score {
            Score::Estimate(estimate) => Some(estimate),
            Score::WinIn(_) | Score::LossIn(_) => None,
        });
        game.play(mv).expect("the engine's move is legal");
    }
    let outcome = game.outcome().expect("only a finished game has no best move");
    progress::step(bar, outcome.to_string());
    Played {
        rules: game.rules().to_string(),
        nodes,
        moves: game.moves().map(|mv| mv.to_string()).collect(),
        estimates,
        points: outcome.winner().map_or(0.5, |winner| f64::from(winner == Side::First)),
    }
}
