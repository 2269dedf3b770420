//! `siege-sow bench`.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Context, Result};
use serde::Deserialize;
use siege_sow_engine::{Engine, Limit, Settings};
use siege_sow_rules::Game;

/// Shared with the browser's benchmark, which must search the same nodes.
const SUITE: &str = include_str!("bench.json");

#[derive(clap::Args)]
pub struct Args {
    /// Nodes for each position.
    #[arg(long, default_value_t = 2_000_000)]
    nodes: u64,
    /// Search each position to this depth instead. The node counts then show any change in the search.
    #[arg(long, conflicts_with = "nodes", value_parser = clap::value_parser!(u32).range(1..=63))]
    depth: Option<u32>,
}

#[derive(Deserialize)]
struct Case {
    rules: String,
    positions: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut engine = Engine::new();
    let limit = args.depth.map_or(Limit::Nodes(args.nodes), Limit::Depth);
    let settings = Settings::default().limit(limit);
    for case in serde_json::from_str::<Vec<Case>>(SUITE)? {
        let (started, mut nodes, mut choices) = (Instant::now(), 0, Vec::new());
        for position in &case.positions {
            let report =
                engine.search(&Game::from_position(case.rules.parse()?, position)?, settings);
            nodes += report.nodes;
            let best = report.best_move().context("a benchmark's game is over")?;
            choices.push(format!("{best}@{}", report.lines[0].depth));
        }
        let speed = nodes as f64 / started.elapsed().as_secs_f64();
        let (rules, choices) = (case.rules, choices.join(" "));
        writeln!(io::stdout(), "{rules}\t{nodes} nodes\t{speed:.0} nodes/s\t{choices}")?;
    }
    Ok(())
}
