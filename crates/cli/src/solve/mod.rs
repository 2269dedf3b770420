//! `siege-sow solve`.

mod ringo;
mod sowing;

use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use siege_sow_rules::Ruleset;

pub use self::ringo::{name, what_is_proved};
pub use self::sowing::MEMORY;
use crate::setup::Setup;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,

    #[command(flatten, next_help_heading = "Ringo with more than five pieces")]
    proof: ringo::Proof,
}

pub fn run(Args { setup, proof }: &Args) -> Result<()> {
    let line = match setup.rules {
        Ruleset::Ringo(rules) => ringo::solve(rules, &setup.game()?, proof)?,
        Ruleset::Sowing(_) => {
            ensure!(proof.certificate.is_none(), "only ringo has certificates");
            sowing::solve(&setup.game()?)?
        }
        Ruleset::Oware(_) => bail!("only ringo and sowing can be solved, not oware"),
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}
