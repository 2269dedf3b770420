//! The `info` lines of a search.

use std::io::{self, Write};
use std::time::Duration;

use siege_sow_engine::{Report, Score};
use siege_sow_rules::Ruleset;

use crate::move_list;

/// A win is this score less its length, since Oware programs read `cp` and not `mate`.
const WIN: i32 = 10_000;

pub fn print(rules: Ruleset, report: &Report, time: Duration, is_numbered: bool) -> io::Result<()> {
    for (line, number) in report.lines.iter().zip(1..) {
        let score = match line.score {
            Score::Estimate(hundredths) => hundredths,
            Score::WinIn(plies) => WIN - plies as i32,
            Score::LossIn(plies) => plies as i32 - WIN,
        };
        writeln!(
            io::stdout(),
            "info depth {}{} score cp {score} nodes {} time {} pv {}",
            line.depth,
            if is_numbered { format!(" multipv {number}") } else { String::new() },
            report.nodes,
            time.as_millis(),
            move_list::write(rules, line.moves.iter().copied()),
        )?;
    }
    Ok(())
}
