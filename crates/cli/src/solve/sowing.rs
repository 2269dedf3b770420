//! `solve` for the sowing game.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use serde_json::json;
use siege_sow_engine::solver::Solver;
use siege_sow_rules::Game;

use crate::progress;

/// The most that the sowing solver's tables and cache may grow to.
pub const MEMORY: u64 = 3 << 30;
/// The work between two drawings of the progress bar: a fraction of a second.
const SLICE: u64 = 1 << 18;
const PERCENT: u64 = 100;

pub fn solve(game: &Game) -> Result<String> {
    let mut solver = Solver::new(game, MEMORY).context("not a sowing game")?;
    let style = ProgressStyle::with_template("{bar:20} {elapsed}  {msg}")?;
    let bar = ProgressBar::new(PERCENT).with_style(style);
    while !solver.advance(SLICE) {
        let solution = solver.solution();
        let ((lower, upper), nodes) = (solution.margins.into_inner(), HumanCount(solution.nodes));
        bar.set_message(format!("margin {lower} to {upper}, {nodes} nodes"));
        bar.set_position(bar.position().max((solution.progress * PERCENT as f32) as u64));
    }
    bar.finish_and_clear();
    let solution = solver.solution();
    if solution.margin().is_none() {
        let cause = "repetition or the 100-move limit may decide it";
        progress::tell(&format!("warning: the bounds on the margin do not meet: {cause}"));
    }
    Ok(sowing_line(solution.margins, solution.best.map(|mv| mv.to_string())))
}

/// What the bounds leave open is `null`.
fn sowing_line(margins: RangeInclusive<i32>, best: Option<String>) -> String {
    let (lower, upper) = margins.into_inner();
    let value = json!(match (lower, upper) {
        (1.., _) => Some("win"),
        (0, 0) => Some("draw"),
        (_, ..0) => Some("loss"),
        _ => None,
    });
    let margin = if lower == upper {
        lower.to_string()
    } else {
        format!(r#"null, "bounds": [{lower}, {upper}]"#)
    };
    format!(r#"{{"value": {value}, "margin": {margin}, "best": {}}}"#, json!(best))
}

#[cfg(test)]
mod tests {
    use super::sowing_line;

    #[test]
    fn bounds_that_do_not_meet_give_no_margin() {
        let line = |margins| sowing_line(margins, Some("2s".to_owned()));
        let open = |value, bounds| {
            format!(r#"{{"value": {value}, "margin": null, "bounds": {bounds}, "best": "2s"}}"#)
        };
        assert_eq!(line(2..=6), open(r#""win""#, "[2, 6]"));
        assert_eq!(line(0..=2), open("null", "[0, 2]"));
        assert_eq!(line(-2..=0), open("null", "[-2, 0]"));
        assert_eq!(line(-4..=-2), open(r#""loss""#, "[-4, -2]"));
    }
}
