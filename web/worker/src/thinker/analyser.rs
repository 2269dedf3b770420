//! One position's analysis, and when to tell the page of it.

use std::time::Duration;

use siege_sow_engine::{Engine, Report, Score};
use siege_sow_protocol::{Analysis, Line, Outlook};
use siege_sow_rules::{Game, Variant};

use super::SLICE;

/// Lines that change faster than this cannot be read.
const SHORTEST_SILENCE: Duration = Duration::from_millis(200);
/// The page takes a long silence for a failure.
const LONGEST_SILENCE: Duration = Duration::from_secs(2);

pub struct Analyser {
    game: Game,
    is_live: bool,
    /// The time and depth of the last answer.
    last_answer: Option<(Duration, u32)>,
}

impl Analyser {
    pub fn new(game: Game, is_live: bool) -> Self {
        Self { game, is_live, last_answer: None }
    }

    /// Runs a slice of the search that `engine` has started, and answers if an answer is due.
    pub fn advance(&mut self, engine: &mut Engine, now: Duration) -> Option<Analysis> {
        let is_final = engine.advance(SLICE);
        let report = engine.settled_report();
        let depth = report.lines[0].depth;
        (is_final || self.is_due(now, depth)).then(|| {
            self.last_answer = Some((now, depth));
            Analysis { lines: self.lines(&report), depth, is_exact: false, is_final }
        })
    }

    fn is_due(&self, now: Duration, depth: u32) -> bool {
        self.is_live
            && self.last_answer.is_none_or(|(time, told)| {
                now >= time + if depth > told { SHORTEST_SILENCE } else { LONGEST_SILENCE }
            })
    }

    fn lines(&self, report: &Report) -> Vec<Line> {
        let lines = report.lines.iter().map(|line| Line {
            moves: line.moves.iter().map(ToString::to_string).collect(),
            chance: (1000.0 * line.score.chance(&self.game)).round() as u16,
            outlook: match line.score {
                Score::WinIn(plies) => Outlook::WinIn(plies as u16),
                Score::LossIn(plies) => Outlook::LossIn(plies as u16),
                Score::Estimate(hundredths) if self.game.rules().variant() == Variant::Sowing => {
                    Outlook::Seeds((hundredths / 10) as i16)
                }
                Score::Estimate(_) => Outlook::Open,
            },
        });
        lines.collect()
    }
}
