//! What `setoption` sets.

use anyhow::{Context, Result, bail, ensure};
use siege_sow_engine::{Level, PERFECT_LEVEL, Player, Settings, top_level};
use siege_sow_rules::Ruleset;

const SOLVED: &str =
    ": 9 plays `sowing` without options, and `ringo` without `must-capture` or `short-reach`";

/// The options as `uci` lists them.
pub fn declarations(rules: Ruleset) -> String {
    let top = top_level(rules);
    format!(
        "option name Level type spin default 0 min 0 max {top}\n\
         option name MultiPV type spin default 1 min 1 max 52\n\
         option name Seed type spin default 0 min 0 max 2147483647\n\
         option name Player type combo default engine var engine var alpha-beta var one-move var random"
    )
}

#[derive(Default)]
pub struct Options {
    level: Option<Level>,
    is_perfect: bool,
    yardstick: Option<Player>,
    lines: usize,
    seed: u32,
}

impl Options {
    /// Reads the words after `setoption`. An unknown option is ignored.
    pub fn set(&mut self, rules: Ruleset, words: &[&str]) -> Result<()> {
        let ["name", name, ref rest @ ..] = *words else { return Ok(()) };
        let value = &*rest.strip_prefix(&["value"]).unwrap_or(rest).join(" ");
        let number = || value.parse::<u32>().with_context(|| format!("{name} cannot be {value:?}"));
        match name.to_lowercase().as_str() {
            "level" => {
                let (level, top) = (number()?, u32::from(top_level(rules)));
                let is_perfect = level == u32::from(PERFECT_LEVEL);
                let only = if is_perfect { SOLVED } else { "" };
                ensure!(level <= top, "Level is from 1 to {top}, or 0 for full strength{only}");
                (self.level, self.is_perfect) = (Level::new(level as u8), is_perfect);
            }
            "multipv" => self.lines = number()? as usize,
            "seed" => self.seed = number()?,
            "player" => {
                self.yardstick = match value {
                    "engine" => None,
                    "alpha-beta" => Some(Player::AlphaBeta),
                    "one-move" => Some(Player::OneMove),
                    "random" => Some(Player::Random),
                    _ => bail!("Player is engine, alpha-beta, one-move or random, not {value:?}"),
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub fn has_level(&self) -> bool {
        self.level.is_some() && self.yardstick.is_none() || self.is_perfect()
    }

    pub fn is_perfect(&self) -> bool {
        self.is_perfect && self.yardstick.is_none()
    }

    pub fn seed(&self) -> u64 {
        self.seed.into()
    }

    pub fn has_several_lines(&self) -> bool {
        self.lines > 1
    }

    pub fn settings(&self) -> Settings {
        let player = self.yardstick.or(self.level.map(Player::Level)).unwrap_or_default();
        Settings::default().player(player).lines(self.lines).seed(self.seed())
    }
}
