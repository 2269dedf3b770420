//! Lines from another program, read by a thread so that nobody has to wait for them.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver};

use anyhow::{Result, ensure};

/// Room for the moves of the longest game.
const LONGEST_LINE: usize = 64 << 10;
/// Reading pauses while this many lines wait, so that an endless input cannot fill the memory.
pub const MOST_WAITING: usize = 4096;

/// The lines of `source`, trimmed. They end with it, or with the first error.
pub fn read_in_background(source: impl Read + Send + 'static) -> Receiver<Result<String>> {
    let (sender, lines) = mpsc::sync_channel(MOST_WAITING);
    std::thread::spawn(move || {
        let mut source = BufReader::new(source);
        while let Some(line) = next_line(&mut source).transpose() {
            let is_last = line.is_err();
            if sender.send(line).is_err() || is_last {
                break;
            }
        }
    });
    lines
}

fn next_line(source: impl BufRead) -> Result<Option<String>> {
    let mut line = Vec::new();
    source.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
    ensure!(line.len() <= LONGEST_LINE, "a line is longer than {} KB", LONGEST_LINE >> 10);
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).trim().to_owned()))
}
