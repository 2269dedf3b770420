//! One position's analysis, and when to tell the page of it. The analysis board, the review,
//! "Try again" and hints all get their verdicts here.

use std::time::Duration;

use siege_sow_engine::endgame::{Scope, Tables, Value};
use siege_sow_engine::{Engine, Report, Score};
use siege_sow_protocol::{Findings, Outlook, RatedLine};
use siege_sow_rules::ringo::{ATTACKER, DEFENDER};
use siege_sow_rules::{Game, Position, Ringo, Ruleset, Variant};

use super::SLICE;

/// Lines that change faster than this cannot be read.
const SHORTEST_SILENCE: Duration = Duration::from_millis(200);
/// The page takes a long silence for a failure.
const LONGEST_SILENCE: Duration = Duration::from_secs(2);
/// A fifth piece takes twenty times the work and the memory.
const TABLE_PIECES: u8 = 4;
/// Entries of the tables to solve between two checks for new messages.
const TABLE_SLICE: usize = 30_000;

pub struct Analyser {
    game: Game,
    lines: usize,
    is_live: bool,
    /// The tables to build for an exact answer.
    wanted: Option<(Ringo, Scope)>,
    /// The time and depth of the last answer.
    last_answer: Option<(Duration, u32)>,
}

impl Analyser {
    pub fn new(game: Game, lines: usize, is_live: bool) -> Self {
        let wanted = tables_for(&game);
        Self { game, lines: lines.max(1), is_live, wanted, last_answer: None }
    }

    /// Builds a little of the tables, runs a slice of the search that `engine` has started, and
    /// answers if an answer is due.
    pub fn advance(
        &mut self,
        engine: &mut Engine,
        tables: &mut Tables,
        now: Duration,
    ) -> Option<Findings> {
        if let Some((rules, scope)) = &self.wanted {
            if tables.rules() != *rules {
                *tables = Tables::new(*rules);
            }
            tables.advance(scope, TABLE_SLICE);
        }
        if let Some(analysis) = self.exact(tables) {
            return Some(analysis);
        }
        let is_final = engine.advance(SLICE) && self.wanted.is_none();
        let report = engine.settled_report();
        let depth = report.lines[0].depth;
        (is_final || self.is_due(now, depth)).then(|| {
            self.last_answer = Some((now, depth));
            Findings { lines: self.lines(&report), depth, is_exact: false, is_final }
        })
    }

    fn exact(&self, tables: &Tables) -> Option<Findings> {
        let lines = tables.lines(&self.game, self.lines)?.into_iter().map(|line| {
            let (chance, outlook) = match line.value {
                Value::WinIn(plies) => (1000, Outlook::WinIn(plies)),
                Value::Draw => (500, Outlook::Draw),
                Value::LossIn(plies) => (0, Outlook::LossIn(plies)),
            };
            RatedLine {
                moves: line.moves.iter().map(ToString::to_string).collect(),
                chance,
                outlook,
            }
        });
        let lines: Vec<RatedLine> = lines.collect();
        Some(Findings { depth: lines[0].moves.len() as u32, lines, is_exact: true, is_final: true })
    }

    fn is_due(&self, now: Duration, depth: u32) -> bool {
        self.is_live
            && self.last_answer.is_none_or(|(time, told)| {
                now >= time + if depth > told { SHORTEST_SILENCE } else { LONGEST_SILENCE }
            })
    }

    fn lines(&self, report: &Report) -> Vec<RatedLine> {
        let lines = report.lines.iter().map(|line| RatedLine {
            moves: line.moves.iter().map(ToString::to_string).collect(),
            chance: (1000.0 * line.score.chance(&self.game)).round() as u16,
            outlook: match line.score {
                _ if line.is_proved_draw => Outlook::Draw,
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

fn tables_for(game: &Game) -> Option<(Ringo, Scope)> {
    let (Ruleset::Ringo(rules), Position::Ringo(position)) = (game.rules(), game.position()) else {
        return None;
    };
    let pieces = position.count(ATTACKER) + position.count(DEFENDER);
    (pieces <= TABLE_PIECES).then(|| Scope::of(&position))?.map(|scope| (rules, scope))
}
