//! `siege-sow tables`.

use std::io::{self, Write};

use anyhow::{Context, Result, anyhow, bail};
use clap::value_parser;
use siege_sow_engine::endgame::{Census, MAX_PIECES, Scope, Tables};
use siege_sow_rules::{Ringo, Ruleset};

use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// Ringo and its options, such as `ringo,must-capture`.
    rules: Ruleset,

    /// The most pieces, counting both sides'.
    #[arg(long, default_value_t = MAX_PIECES, value_parser = value_parser!(u8).range(3..=MAX_PIECES.into()))]
    pieces: u8,

    /// Compare each entry with those that its moves lead to.
    #[arg(long)]
    check: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let scope = Scope::up_to(args.pieces).context("too many pieces")?;
    let tables = build(ringo(args.rules)?, &scope);
    let mut out = io::stdout();
    print_census(&mut out, &tables.census())?;
    if args.check {
        let bar = progress::bar(scope.entries() as u64).with_message("checking");
        let verdict = tables.check(&|entries| bar.inc(entries as u64));
        bar.finish_and_clear();
        verdict.map_err(|position| anyhow!("{position} disagrees with its successors"))?;
        writeln!(out, "\nEvery entry agrees with its successors.")?;
    }
    Ok(())
}

pub fn ringo(rules: Ruleset) -> Result<Ringo> {
    match rules {
        Ruleset::Ringo(rules) => Ok(rules),
        Ruleset::Sowing(_) | Ruleset::Oware(_) => {
            bail!("only ringo has endgame tables, not {}", rules.variant())
        }
    }
}

pub fn build(rules: Ringo, scope: &Scope) -> Tables {
    let mut tables = Tables::new(rules);
    let bar = progress::bar(scope.entries() as u64).with_message("solving");
    tables.build(scope, &|entries| bar.inc(entries as u64));
    bar.finish_and_clear();
    tables
}

fn print_census(out: &mut impl Write, materials: &[Census]) -> io::Result<()> {
    let name = |census: &Census| format!("{} v {}", census.pieces[0], census.pieces[1]);
    writeln!(out, "Material   Positions  Attacker wins   Drawn  Defender wins")?;
    for census in materials {
        let counts = [census.wins[0].count, census.draws, census.wins[1].count];
        let total: u64 = counts.iter().sum();
        let [won, drawn, lost] = counts.map(|count| 100.0 * count as f64 / total as f64);
        writeln!(out, "{:8} {total:11} {won:13.1}% {drawn:6.1}% {lost:13.1}%", name(census))?;
    }
    writeln!(out, "\nMaterial  Longest win  Plies  Position")?;
    for census in materials {
        for (winner, wins) in ["attacker", "defender"].iter().zip(&census.wins) {
            if let Some((plies, position)) = wins.longest {
                writeln!(out, "{:8}  {winner:11}  {plies:5}  {position}", name(census))?;
            }
        }
    }
    Ok(())
}
