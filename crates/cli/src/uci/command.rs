//! The arguments of `position` and `go`.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use siege_sow_engine::Limit;
use siege_sow_rules::{Game, Ruleset, Side};

use crate::move_list;

/// With a clock, a move takes this share of the time left, and its increment.
const MOVES_TO_PLAN_FOR: u64 = 30;
/// The time for a `go` that names no limit.
const DEFAULT_TIME: Duration = Duration::from_secs(2);

/// The game that `position` describes.
pub fn position(rules: Ruleset, words: &[&str]) -> Result<Game> {
    let (mut game, rest) = match words {
        ["startpos", rest @ ..] => (Game::new(rules), rest),
        ["fen", text, rest @ ..] => {
            let game = Game::from_position(rules, text);
            (game.with_context(|| format!("invalid position {text:?}"))?, rest)
        }
        _ => bail!("`position` needs `startpos`, or `fen` and a position"),
    };
    match rest {
        [] => {}
        ["moves", moves @ ..] => crate::setup::play(&mut game, &move_list::split(rules, moves))?,
        [word, ..] => bail!("expected `moves`, not {word:?}"),
    }
    Ok(game)
}

/// The limit that `go` sets for `mover`. A level needs none: it has its own.
pub fn limit(words: &[&str], mover: Side, has_level: bool) -> Result<Limit> {
    let number = |name: &str| -> Result<Option<u64>> {
        let Some(place) = words.iter().position(|&word| word == name) else { return Ok(None) };
        let value = words.get(place + 1).and_then(|text| text.parse().ok());
        value.with_context(|| format!("`{name}` needs a whole number")).map(Some)
    };
    let (clock, increment) = [("wtime", "winc"), ("btime", "binc")][mover.index()];
    Ok(if words.contains(&"infinite") {
        Limit::None
    } else if let Some(time) = number("movetime")? {
        Limit::Time(Duration::from_millis(time))
    } else if let Some(nodes) = number("nodes")? {
        Limit::Nodes(nodes)
    } else if let Some(depth) = number("depth")? {
        Limit::Depth(depth.try_into().unwrap_or(u32::MAX))
    } else if let Some(left) = number(clock)? {
        let share = (left / MOVES_TO_PLAN_FOR).saturating_add(number(increment)?.unwrap_or(0));
        Limit::Time(Duration::from_millis(share.min(left / 2)))
    } else if has_level {
        Limit::None
    } else {
        Limit::Time(DEFAULT_TIME)
    })
}
