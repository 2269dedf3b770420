//! A UCI engine in another process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use siege_sow_rules::Side;

/// How long an engine may take to start, to get ready, or beyond its time for a move.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// A running engine. Dropping it ends the process.
pub struct Process {
    command: String,
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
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
        // A thread reads, so that waiting for a line can time out.
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(stdout)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });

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
        let answer = self.read_through("bestmove", wait)?.pop().unwrap_or_default();
        Ok((answer.split_whitespace().nth(1).unwrap_or_default().to_owned(), started.elapsed()))
    }

    fn send(&mut self, line: &str) -> Result<()> {
        let sent = self.input.write_all(format!("{line}\n").as_bytes());
        // The I/O error is dropped, because `main` takes a broken pipe to mean that our own output
        // was closed, and exits quietly.
        sent.map_err(|_| anyhow!("`{}` has exited", self.command))
    }

    /// The lines up to and including the first that starts with `word`.
    fn read_through(&mut self, word: &str, wait: Duration) -> Result<Vec<String>> {
        let started = Instant::now();
        let mut lines = Vec::new();
        while !lines.last().is_some_and(|line: &String| line.starts_with(word)) {
            match self.output.recv_timeout(wait.saturating_sub(started.elapsed())) {
                Ok(line) => lines.push(line),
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
