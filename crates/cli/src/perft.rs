//! `siege-sow perft`.

use std::io::{self, Write};

use anyhow::Result;
use siege_sow_rules::{Ruleset, perft};

use crate::setup::Setup;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,

    /// The length of the sequences, at most 200.
    #[arg(value_parser = clap::value_parser!(u32).range(..=200))]
    depth: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let position = args.setup.game()?.position();
    let count = match args.setup.rules {
        Ruleset::Ringo(rules) => perft(rules, &position.try_into()?, args.depth),
        Ruleset::Sowing(rules) => perft(rules, &position.try_into()?, args.depth),
        Ruleset::Oware(rules) => perft(rules, &position.try_into()?, args.depth),
    };
    Ok(writeln!(io::stdout(), "{count}")?)
}
