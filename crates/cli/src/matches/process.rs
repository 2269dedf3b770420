//! A UCI engine in another process.

use std::collections::VecDeque;
use std::io::Write;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use siege_sow_rules::Side;

use crate::lines::{self, MOST_WAITING};

/// How long an engine may take to start, to get ready, or beyond its time for a move.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// A running engine. Dropping it ends the process.
pub struct Process {
    command: String,
    child: Child,
    input: ChildStdin,
    output: Receiver<Result<String>>,
    /// Whether it has `EngineTurn`, by which Oware engines are told their side.
    wants_side: bool,
    /// Whether it has a `Seed` that nobody has set, which then changes with each game.
    wants_seed: bool,
}

impl Process {
    /// Starts `command` and sets its options, each a name and a value.
    pub fn start(command: &str, options: &[(String, String)]) -> Result<Self> {
        let words = shlex::split(command).unwrap_or_default();
        let Some((program, arguments)) = words.split_first() else {
            bail!("the engine command `{command}` is empty or has an open quote");
        };
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start `{command}`"))?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let output = lines::read_in_background(stdout);

        let mut process = Self {
            command: command.to_owned(),
            child,
            input,
            output,
            wants_side: false,
            wants_seed: false,
        };
        process.send("uci")?;
        let greeting = process.read_through("uciok", PATIENCE)?;
        let has_option = |name: &str| {
            let declaration = format!("option name {name} type").to_lowercase();
            greeting.iter().any(|line| line.to_lowercase().starts_with(&declaration))
        };
        process.wants_side = has_option("EngineTurn");
        process.wants_seed = has_option("Seed")
            && !options.iter().any(|(name, _)| name.eq_ignore_ascii_case("Seed"));
        for (name, value) in options {
            if !has_option(name) {
                bail!("`{command}` has no option `{name}`");
            }
            process.send(&format!("setoption name {name} value {value}"))?;
        }
        Ok(process)
    }

    /// Announces a game in which this engine plays `side`.
    pub fn new_game(&mut self, side: Side, seed: usize) -> Result<()> {
        self.send("ucinewgame")?;
        if self.wants_side {
            let side = ["south", "north"][side.index()];
            self.send(&format!("setoption name EngineTurn value {side}"))?;
        }
        if self.wants_seed {
            self.send(&format!("setoption name Seed value {seed}"))?;
        }
        Ok(())
    }

    /// The engine's move after `moves`, and how long it thought.
    pub fn best_move(
        &mut self,
        moves: &str,
        go: &str,
        wait: Duration,
    ) -> Result<(String, Duration)> {
        let keyword = if moves.is_empty() { "" } else { " moves " };
        self.send(&format!("position startpos{keyword}{moves}\nisready"))?;
        self.read_through("readyok", PATIENCE)?;
        let started = Instant::now();
        self.send(go)?;
        let answer = self.read_through("bestmove", wait)?.pop_back().unwrap_or_default();
        Ok((answer.split_whitespace().nth(1).unwrap_or_default().to_owned(), started.elapsed()))
    }

    fn send(&mut self, line: &str) -> Result<()> {
        let sent = self.input.write_all(format!("{line}\n").as_bytes());
        // The I/O error is dropped, because `main` takes a broken pipe to mean that our own output
        // was closed, and exits quietly.
        sent.map_err(|_| anyhow!("`{}` has exited", self.command))
    }

    /// The lines up to and including the first that starts with `word`: only the last of them, if
    /// the engine floods its output.
    fn read_through(&mut self, word: &str, wait: Duration) -> Result<VecDeque<String>> {
        let started = Instant::now();
        let mut lines = VecDeque::new();
        while !lines.back().is_some_and(|line: &String| line.starts_with(word)) {
            if lines.len() == MOST_WAITING {
                lines.pop_front();
            }
            let left = wait.checked_sub(started.elapsed()).ok_or(RecvTimeoutError::Timeout);
            match left.and_then(|left| self.output.recv_timeout(left)) {
                Ok(line) => {
                    lines.push_back(
                        line.with_context(|| format!("cannot read `{}`", self.command))?,
                    );
                }
                Err(RecvTimeoutError::Timeout) => {
                    bail!("`{}` sent no `{word}` in {} s", self.command, wait.as_secs())
                }
                Err(RecvTimeoutError::Disconnected) => {
                    bail!("`{}` has exited without a `{word}`", self.command)
                }
            }
        }
        Ok(lines)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Each step fails only if the engine is gone already. Its output closes when it quits.
        let _ = self.send("quit");
        let _ = self.output.recv_timeout(Duration::from_secs(1));
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
