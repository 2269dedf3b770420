//! The arguments of `position` and `go`.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use siege_sow_engine::Limit;
use siege_sow_rules::{Game, Ruleset, Side};

use crate::move_list;

/// With a clock, a move takes this share of the time left, and its increment.
const MOVES_TO_PLAN_FOR: u32 = 30;
/// The time for a `go` that names no limit.
const DEFAULT_TIME: Duration = Duration::from_secs(2);

/// The game that `position` describes.
pub fn position(rules: Ruleset, words: &[&str]) -> Result<Game> {
    let (start, moves) = match words.iter().position(|&word| word == "moves") {
        Some(place) => (&words[..place], &words[place + 1..]),
        None => (words, &[][..]),
    };
    let mut game = match start {
        ["startpos"] => Game::new(rules),
        ["startpos", word, ..] => bail!("expected `moves`, not {word:?}"),
        ["fen", fields @ ..] => {
            let text = fields.join(" ");
            Game::from_position(rules, &text)
                .with_context(|| format!("invalid position {text:?}"))?
        }
        _ => bail!("`position` needs `startpos`, or `fen` and a position"),
    };
    crate::setup::play(&mut game, &move_list::split(rules, moves))?;
    Ok(game)
}

/// The limits that `go` sets for `mover`. A level needs none: it has its own.
pub fn limits(words: &[&str], mover: Side, has_level: bool) -> Result<Vec<Limit>> {
    if words.contains(&"infinite") {
        return Ok(Vec::new());
    }
    let number = |name: &str| -> Result<Option<i128>> {
        let Some(place) = words.iter().position(|&word| word == name) else { return Ok(None) };
        let value = words.get(place + 1).and_then(|text| text.parse().ok());
        value.with_context(|| format!("`{name}` needs a whole number")).map(Some)
    };
    let count = |name| -> Result<Option<u64>> {
        let count = number(name)?.map(u64::try_from).transpose();
        count.ok().with_context(|| format!("`{name}` needs a whole number from 0 up"))
    };
    // A clock that has run out may be sent as a negative time.
    let time = |name| -> Result<Option<Duration>> {
        Ok(number(name)?.map(|time| Duration::from_millis(time.clamp(0, u64::MAX.into()) as u64)))
    };
    let (clock, increment) = [("wtime", "winc"), ("btime", "binc")][mover.index()];
    let increment = time(increment)?.unwrap_or_default();
    let limits = [
        time("movetime")?.map(Limit::Time),
        time(clock)?.map(|left| Limit::Time((left / MOVES_TO_PLAN_FOR + increment).min(left / 2))),
        count("nodes")?.map(Limit::Nodes),
        count("depth")?.map(|depth| Limit::Depth(depth.min(u32::MAX.into()) as u32)),
    ];
    let limits = Vec::from_iter(limits.into_iter().flatten());
    Ok(if limits.is_empty() && !has_level { vec![Limit::Time(DEFAULT_TIME)] } else { limits })
}
