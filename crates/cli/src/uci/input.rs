//! Standard input, read by a thread so that a search can look at it without waiting.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver, TryRecvError};

/// The commands that have arrived and not been obeyed.
pub struct Input {
    lines: Receiver<String>,
    waiting: VecDeque<String>,
    is_closed: bool,
}

impl Input {
    pub fn open() -> Self {
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().to_owned()))
        });
        Self { lines, waiting: VecDeque::new(), is_closed: false }
    }

    /// Waits for the next command.
    pub fn next_command(&mut self) -> Option<String> {
        self.waiting.pop_front().or_else(|| self.lines.recv().ok())
    }

    /// Collects what has arrived.
    pub fn poll(&mut self) {
        loop {
            match self.lines.try_recv() {
                Ok(line) => self.waiting.push_back(line),
                Err(error) => return self.is_closed = error == TryRecvError::Disconnected,
            }
        }
    }

    /// Waits for one more command, or for the end of the input.
    pub fn wait(&mut self) {
        self.waiting.extend(self.lines.recv());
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

    /// Whether the input has closed, or holds a `go` or `quit`. No `stop` can then come for this
    /// search.
    pub fn has_moved_on(&self) -> bool {
        let moves_on =
            |line: &String| matches!(line.split_whitespace().next(), Some("go" | "quit"));
        self.is_closed || self.waiting.iter().any(moves_on)
    }
}
