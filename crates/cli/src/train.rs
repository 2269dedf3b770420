//! `siege-sow train`.

use std::fs::{self, OpenOptions};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use siege_sow_engine::training::{Schedule, train};
use siege_sow_rules::Ruleset;

use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// `ringo`, `sowing` or `oware`. One network serves all of a game's options.
    game: Ruleset,

    /// Where to write the weights.
    output: PathBuf,

    /// Rounds of self-play, each followed by learning.
    #[arg(long, default_value_t = 120, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,

    /// New positions in each round.
    #[arg(long, default_value_t = 50_000, value_parser = value_parser!(u32).range(1..=10_000_000))]
    positions: u32,

    /// Nodes a move in the last round.
    #[arg(long, default_value_t = 800)]
    nodes: u32,

    /// Decides the first weights and the random moves.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let variant = args.game.variant();
    ensure!(
        args.game == Ruleset::new(variant),
        "one network serves all options: train `{variant}`"
    );
    let cannot_write = || format!("cannot write {}", args.output.display());
    // Fail now rather than after the training, and leave any old weights whole until then.
    OpenOptions::new().append(true).create(true).open(&args.output).with_context(cannot_write)?;

    let schedule = Schedule {
        rounds: args.rounds,
        positions: args.positions as usize,
        nodes: args.nodes.into(),
        seed: args.seed,
    };
    let bar = progress::bar(args.rounds.into());
    let weights = train(variant, schedule, |error| {
        progress::step(&bar, format!("error {error:.4}"));
    });
    bar.finish_and_clear();
    fs::write(&args.output, weights).with_context(cannot_write)
}
