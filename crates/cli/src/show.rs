//! `siege-sow show`.

use std::io::{self, Write};

use anyhow::Result;
use serde_json::{Value, json};
use siege_sow_rules::Game;

use crate::setup::{self, Setup};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,

    /// Moves to play first.
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut game = args.setup.game()?;
    setup::play(&mut game, &args.moves)?;
    Ok(writeln!(io::stdout(), "{}", summary(&game))?)
}

/// The position, result and legal moves at the game's cursor.
pub fn summary(game: &Game) -> Value {
    let mut legal: Vec<String> = game.legal_moves().iter().map(ToString::to_string).collect();
    legal.sort();
    json!({
        "position": game.position().to_string(),
        "result": game.outcome().map_or("*".to_owned(), |outcome| outcome.to_string()),
        "legal": legal,
    })
}
