//! What `setoption` sets.

use anyhow::{Context, Result, bail};
use siege_sow_engine::{Level, Player, Settings};

/// The options as `uci` lists them.
pub const DECLARATIONS: &str = "\
option name Level type spin default 0 min 0 max 8
option name MultiPV type spin default 1 min 1 max 52
option name Seed type spin default 0 min 0 max 2147483647
option name Player type combo default engine var engine var alpha-beta var one-move";

#[derive(Default)]
pub struct Options {
    level: Option<Level>,
    yardstick: Option<Player>,
    lines: usize,
    seed: u32,
}

impl Options {
    /// Reads the words after `setoption`. An unknown option is ignored.
    pub fn set(&mut self, words: &[&str]) -> Result<()> {
        let ["name", name, ref rest @ ..] = *words else { return Ok(()) };
        let value = &*rest.strip_prefix(&["value"]).unwrap_or(rest).join(" ");
        let number = || value.parse::<u32>().with_context(|| format!("{name} cannot be {value:?}"));
        match name.to_lowercase().as_str() {
            "level" if number()? == 0 => self.level = None,
            "level" => {
                let level = number()?.try_into().ok().and_then(Level::new);
                self.level = Some(level.context("Level is from 1 to 8, or 0 for full strength")?);
            }
            "multipv" => self.lines = number()? as usize,
            "seed" => self.seed = number()?,
            "player" => {
                self.yardstick = match value {
                    "engine" => None,
                    "alpha-beta" => Some(Player::AlphaBeta),
                    "one-move" => Some(Player::OneMove),
                    _ => bail!("Player is engine, alpha-beta or one-move, not {value:?}"),
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub fn has_level(&self) -> bool {
        self.level.is_some() && self.yardstick.is_none()
    }

    pub fn has_several_lines(&self) -> bool {
        self.lines > 1
    }

    pub fn settings(&self) -> Settings {
        let player = self.yardstick.or(self.level.map(Player::Level)).unwrap_or_default();
        Settings::default().player(player).lines(self.lines).seed(self.seed.into())
    }
}
