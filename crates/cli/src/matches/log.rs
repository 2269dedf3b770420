//! The file that lets a match resume: a line of JSON for its terms, then one for each game.

use std::fs::{File, OpenOptions};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

/// A finished game. Pairs are the first engine's, then the second's.
#[derive(Serialize, Deserialize)]
pub struct Played {
    pub moves: String,
    pub result: String,
    /// The first engine's: 1, 0.5 or 0.
    pub points: f64,
    pub turns: [u32; 2],
    pub seconds: [f64; 2],
}

/// An open log.
pub struct Log(File);

impl Log {
    /// Opens or creates the log of the match with these `terms`, and returns its games.
    pub fn open(path: &Path, terms: &impl Serialize) -> Result<(Self, Vec<Played>)> {
        let name = path.display();
        let mut text = String::new();
        let opened = OpenOptions::new().read(true).append(true).create(true).open(path);
        let mut log = Self(opened.with_context(|| format!("cannot open {name}"))?);
        log.0.read_to_string(&mut text).with_context(|| format!("cannot read {name}"))?;
        if text.is_empty() {
            log.append(terms)?;
            return Ok((log, Vec::new()));
        }

        // A last line with no line break was cut short by an interruption, and is dropped.
        let whole = text.rfind('\n').map_or("", |end| &text[..=end]);
        let mut lines = whole.lines();
        ensure!(
            lines.next() == Some(&serde_json::to_string(terms)?),
            "{name} is not the log of this match: its first line has other terms"
        );
        let games = lines.zip(2..).map(|(line, number)| {
            serde_json::from_str(line)
                .with_context(|| format!("line {number} of {name} is not a game"))
        });
        let games = games.collect::<Result<_>>()?;
        log.0.set_len(whole.len() as u64).with_context(|| format!("cannot repair {name}"))?;
        Ok((log, games))
    }

    pub fn append(&mut self, entry: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(entry)? + "\n";
        self.0.write_all(line.as_bytes()).context("cannot write to the log")
    }
}
