//! `siege-sow solve`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use serde_json::json;
use siege_sow_engine::endgame::{MAX_PIECES, Scope, Value};
use siege_sow_rules::Ruleset;
use siege_sow_rules::ringo::{ATTACKER, DEFENDER, Position};

use crate::tables;

#[derive(clap::Args)]
pub struct Args {
    /// Ringo and its options, such as `ringo,must-capture`.
    rules: Ruleset,

    /// The position to solve.
    #[arg(long, value_name = "P")]
    position: String,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = tables::ringo(args.rules)?;
    let text = &args.position;
    let position: Position = text.parse().with_context(|| format!("invalid position {text:?}"))?;
    let scope = Scope::of(&position).with_context(|| {
        let pieces = position.count(ATTACKER) + position.count(DEFENDER);
        format!("the position has {pieces} pieces, and at most {MAX_PIECES} can be solved")
    })?;
    let tables = tables::build(rules, &scope);
    let value = tables.value(&position).expect("a position lies in its own scope");
    let word = match value {
        Value::WinIn(_) => "win",
        Value::Draw => "draw",
        Value::LossIn(_) => "loss",
    };
    let plies = json!(value.plies());
    let best = json!(tables.best_move(&position).map(|mv| mv.to_string()));
    Ok(writeln!(io::stdout(), r#"{{"value": "{word}", "plies": {plies}, "best": {best}}}"#)?)
}
