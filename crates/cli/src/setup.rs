//! The arguments that name a game and its starting position.

use anyhow::{Context, Result};
use siege_sow_rules::{Game, Ruleset};

#[derive(clap::Args)]
pub struct Setup {
    /// A game and its options, such as `oware` or `ringo,must-capture`.
    pub rules: Ruleset,

    /// Start from this position instead of the usual one.
    #[arg(long, value_name = "P")]
    position: Option<String>,
}

impl Setup {
    pub fn game(&self) -> Result<Game> {
        match &self.position {
            Some(position) => Game::from_position(self.rules, position)
                .with_context(|| format!("invalid position {position:?}")),
            None => Ok(Game::new(self.rules)),
        }
    }
}

/// Plays moves given in the notation, and names the first that is refused.
pub fn play(game: &mut Game, moves: &[String]) -> Result<()> {
    (1..).zip(moves).try_for_each(|(number, text)| {
        game.play_text(text).with_context(|| format!("move {number}, {text:?}, is refused"))
    })
}
