//! `siege-sow check`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use siege_sow_rules::ringo::Position;
use siege_sow_rules::{Ruleset, Side};

use crate::setup::Setup;
use crate::solve::{name, what_is_proved};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,

    /// The certificate, for one side or both.
    file: PathBuf,
}

pub fn run(Args { setup, file }: &Args) -> Result<()> {
    let Ruleset::Ringo(rules) = setup.rules else { bail!("only ringo has certificates") };
    let start = Position::try_from(setup.game()?.position())?;
    let text =
        fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let claims = Side::BOTH.map(|side| text.lines().any(|line| line.starts_with(name(side))));
    ensure!(claims.contains(&true), "{} is not a certificate: it names no side", file.display());
    for side in Side::BOTH.into_iter().filter(|side| claims[side.index()]) {
        let count = siege_sow_checker::check(rules, &start, side, &text)
            .map_err(|fault| anyhow!("the {}'s proof is refused: {fault}", name(side)))?;
        writeln!(io::stdout(), "the {}'s proof is sound ({count} positions)", name(side))?;
    }
    Ok(writeln!(io::stdout(), "{}", what_is_proved(claims))?)
}
