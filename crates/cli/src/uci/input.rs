//! Standard input, which a search can look at without waiting.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{Receiver, TryRecvError};

use anyhow::{Context, Error, Result};

use crate::lines::{self, MOST_WAITING};

/// The commands that have arrived and not been obeyed.
pub struct Input {
    lines: Receiver<Result<String>>,
    waiting: VecDeque<String>,
    is_closed: bool,
    /// Why the input closed, if it did not simply end.
    failure: Option<Error>,
}

impl Input {
    pub fn open() -> Self {
        let lines = lines::read_in_background(io::stdin());
        Self { lines, waiting: VecDeque::new(), is_closed: false, failure: None }
    }

    /// Waits for the next command.
    pub fn next_command(&mut self) -> Result<Option<String>> {
        if self.waiting.is_empty() {
            self.wait();
        }
        match self.waiting.pop_front() {
            None => self.failure.take().map(Err).transpose().context("cannot read the input"),
            command => Ok(command),
        }
    }

    /// Collects what has arrived.
    pub fn poll(&mut self) {
        while self.waiting.len() < MOST_WAITING {
            match self.lines.try_recv() {
                Ok(line) => self.keep(line),
                Err(error) => return self.is_closed = error == TryRecvError::Disconnected,
            }
        }
    }

    /// Waits for one more command, or for the end of the input.
    pub fn wait(&mut self) {
        if let Ok(line) = self.lines.recv() {
            self.keep(line);
        }
    }

    fn keep(&mut self, line: Result<String>) {
        match line {
            Ok(command) => self.waiting.push_back(command),
            Err(failure) => self.failure = Some(failure),
        }
    }

    /// Whether `command` has come for the running search.
    pub fn has(&self, command: &str) -> bool {
        self.place_of(command).is_some()
    }

    /// As `has`, and removes the command.
    pub fn take(&mut self, command: &str) -> bool {
        self.place_of(command).and_then(|place| self.waiting.remove(place)).is_some()
    }

    /// Commands that follow a waiting `go` are meant for that later search, and are not looked at.
    fn place_of(&self, command: &str) -> Option<usize> {
        let is_go = |line: &str| line.split_whitespace().next() == Some("go");
        self.waiting.iter().take_while(|line| !is_go(line)).position(|line| line == command)
    }

    /// Whether the input has closed, is full, or holds a `go` or `quit`. No `stop` can then come
    /// for this search.
    pub fn has_moved_on(&self) -> bool {
        let moves_on =
            |line: &String| matches!(line.split_whitespace().next(), Some("go" | "quit"));
        self.is_closed || self.waiting.len() >= MOST_WAITING || self.waiting.iter().any(moves_on)
    }
}
