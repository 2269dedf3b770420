//! The engine: JavaScript's options in, and its report out.

use std::cell::RefCell;
use std::time::Duration;

use serde::Serialize;
use siege_sow_engine::{Engine, Level, Limit, Player, ScoredLine, Settings};
use siege_sow_rules::{Game, Refusal};
use wasm_bindgen::JsValue;

use crate::input::{Options, type_error};
use crate::{Result, refusal, spell};

thread_local! {
    /// Its table is large, so all games share one, which the first search allocates.
    static ENGINE: RefCell<Engine> = RefCell::default();
}

#[derive(Serialize)]
pub struct Report {
    #[serde(rename = "move")]
    mv: String,
    lines: Vec<ReportedLine>,
    nodes: u64,
}

#[derive(Serialize)]
struct ReportedLine {
    moves: Vec<String>,
    score: Score,
    depth: u32,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Score {
    Estimate { value: i32 },
    Win { plies: u32 },
    Loss { plies: u32 },
}

impl From<ScoredLine> for ReportedLine {
    fn from(line: ScoredLine) -> ReportedLine {
        let score = match line.score {
            siege_sow_engine::Score::Estimate(value) => Score::Estimate { value },
            siege_sow_engine::Score::WinIn(plies) => Score::Win { plies },
            siege_sow_engine::Score::LossIn(plies) => Score::Loss { plies },
        };
        ReportedLine { moves: spell(line.moves), score, depth: line.depth }
    }
}

pub fn run(game: &Game, options: JsValue) -> Result<Report> {
    let settings = settings(options)?;
    let report = ENGINE.with_borrow_mut(|engine| engine.search(game, settings));
    Ok(Report {
        mv: report.best_move().ok_or_else(|| refusal(Refusal::GameOver))?.to_string(),
        nodes: report.nodes,
        lines: report.lines.into_iter().map(ReportedLine::from).collect(),
    })
}

fn settings(options: JsValue) -> Result<Settings> {
    let options =
        Options::new(options, &["level", "nodes", "depth", "milliseconds", "lines", "seed"])?;
    let count = |name| options.integer(name, 1..=u32::MAX);
    let level = options.integer("level", 1..=8)?.and_then(|number| Level::new(number as u8));
    let limits = [
        count("nodes")?.map(|nodes| Limit::Nodes(nodes.into())),
        options.integer("depth", 1..=63)?.map(Limit::Depth),
        count("milliseconds")?.map(|time| Limit::Time(Duration::from_millis(time.into()))),
    ];
    let limit = match Vec::from_iter(limits.into_iter().flatten())[..] {
        [limit] => limit,
        [] if level.is_some() => Limit::None,
        // Nothing could stop a search that has no end of its own.
        [] => return Err(type_error("a search needs a level, nodes, depth or milliseconds")),
        _ => return Err(type_error("a search takes only one of nodes, depth and milliseconds")),
    };
    Ok(Settings::default()
        .player(level.map_or(Player::Strongest, Player::Level))
        .limit(limit)
        .lines(count("lines")?.unwrap_or(1) as usize)
        .seed(options.integer("seed", 0..=u32::MAX)?.unwrap_or(0).into()))
}
