//! `siege-sow replay`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};
use siege_sow_rules::record::{ErrorKind, MAX_BYTES, Reader, Record};

use crate::progress;
use crate::show::summary;

#[derive(clap::Args)]
pub struct Args {
    /// A record file in UTF-8, or `-` for standard input.
    file: PathBuf,
}

/// Prints every game that can be read, and fails if any cannot.
pub fn run(args: &Args) -> Result<()> {
    let bytes = read(&args.file).with_context(|| format!("cannot read {:?}", args.file))?;
    ensure!(bytes.len() <= MAX_BYTES, ErrorKind::TooLarge);
    let text = String::from_utf8_lossy(&bytes);
    let mut last_refusal = None;
    for (number, game) in (1..).zip(Reader::new(&text)?) {
        match game {
            Ok(parsed) => {
                for warning in &parsed.warnings {
                    progress::tell(&format!("warning: game {number}, {warning}"));
                }
                writeln!(io::stdout(), "{}", describe(&parsed.record))?;
            }
            // The last refusal is returned for `main` to print, so it is not printed here too.
            Err(error) => {
                if let Some(earlier) = last_refusal.replace(format!("game {number}, {error}")) {
                    progress::tell(&format!("error: {earlier}"));
                }
            }
        }
    }
    last_refusal.map_or(Ok(()), |refusal| Err(anyhow::Error::msg(refusal)))
}

/// Stops just past the limit, so that an endless input is refused too.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn describe(record: &Record) -> Value {
    let mut tags = Map::new();
    for (name, value) in record.all_tags() {
        tags.entry(name).or_insert(value.into());
    }
    let mut line = summary(&record.game);
    line["rules"] = record.game.rules().to_string().into();
    line["moves"] = record.game.main_line().map(|mv| mv.to_string()).collect();
    line["tags"] = tags.into();
    line
}
