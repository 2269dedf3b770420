//! What decides a match's games, and so must not change when it resumes.

use std::time::Duration;

use serde::{Serialize, Serializer};
use siege_sow_rules::Ruleset;

use super::process::PATIENCE;

/// How long a move may take when it is not limited by time.
const UNTIMED_WAIT: Duration = Duration::from_secs(3600);

#[derive(clap::Args, Serialize)]
pub struct Terms {
    /// A game and its options, such as `oware` or `ringo,must-capture`.
    #[serde(serialize_with = "notation")]
    pub rules: Ruleset,

    /// The command of the engine whose score is printed, such as "siege-sow uci oware".
    pub first: String,

    /// Its opponent's command.
    pub second: String,

    /// Milliseconds a move. With no limit given, each engine chooses its own.
    #[arg(long, value_name = "MS", group = "limit")]
    movetime: Option<u32>,

    /// Nodes a move.
    #[arg(long, group = "limit")]
    nodes: Option<u64>,

    /// Plies a move.
    #[arg(long, group = "limit")]
    depth: Option<u32>,

    /// Set a UCI option of the first engine.
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    pub first_option: Vec<(String, String)>,

    /// Set a UCI option of the second engine.
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    pub second_option: Vec<(String, String)>,

    /// Random moves that open each pair of games, counting both sides'.
    #[arg(long, value_name = "MOVES", default_value_t = 4)]
    pub opening: u8,

    /// Decides the openings.
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

impl Terms {
    /// The command that asks for a move.
    pub fn go(&self) -> String {
        match (self.movetime, self.nodes, self.depth) {
            (Some(time), ..) => format!("go movetime {time}"),
            (_, Some(nodes), _) => format!("go nodes {nodes}"),
            (.., Some(depth)) => format!("go depth {depth}"),
            _ => "go".to_owned(),
        }
    }

    /// After this long without its move, an engine is taken to have hung.
    pub fn longest_wait(&self) -> Duration {
        self.movetime.map_or(UNTIMED_WAIT, |time| Duration::from_millis(time.into()) + PATIENCE)
    }
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.to_owned(), value.to_owned()))
}

fn notation<S: Serializer>(rules: &Ruleset, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(rules)
}
