//! `siege-sow uci`.

mod command;
mod info;
mod input;
mod options;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use siege_sow_engine::Engine;
use siege_sow_rules::{Game, Ruleset};

use self::input::Input;
use self::options::Options;

/// Nodes between two looks at the input: about two milliseconds.
const SLICE: u64 = 8192;
/// `quit` spares a search this young, because a script sends it right behind its `go`.
const QUIT_GRACE: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    /// A game and its options, such as `oware` or `ringo,must-capture`.
    rules: Ruleset,
}

struct Session {
    rules: Ruleset,
    engine: Engine,
    options: Options,
    input: Input,
    /// `None` after a refused `position`, so that no move is given for the wrong one.
    game: Option<Game>,
}

pub fn run(&Args { rules }: &Args) -> Result<()> {
    let (engine, options, input) = (Engine::new(), Options::default(), Input::open());
    let mut session = Session { rules, engine, options, input, game: Some(Game::new(rules)) };
    while let Some(line) = session.input.next_command() {
        if session.obey(&line.split_whitespace().collect::<Vec<_>>())?.is_break() {
            break;
        }
    }
    Ok(())
}

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// A refused command is reported, and the session goes on.
fn or_warn<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(|error| eprintln!("warning: {error:#}")).ok()
}

impl Session {
    fn obey(&mut self, words: &[&str]) -> io::Result<ControlFlow<()>> {
        match words {
            ["uci", ..] => {
                say(concat!("id name Siege & Sow ", env!("CARGO_PKG_VERSION")))?;
                say("id author the Siege & Sow project")?;
                say(options::DECLARATIONS)?;
                say("uciok")?;
            }
            ["isready", ..] => say("readyok")?,
            ["ucinewgame", ..] => self.engine.forget(),
            ["setoption", rest @ ..] => _ = or_warn(self.options.set(rest)),
            ["position", rest @ ..] => self.game = or_warn(command::position(self.rules, rest)),
            ["go", rest @ ..] => return self.go(rest),
            ["quit", ..] => return Ok(ControlFlow::Break(())),
            _ => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    fn go(&mut self, words: &[&str]) -> io::Result<ControlFlow<()>> {
        let Some((game, limit)) = self.game.as_ref().and_then(|game| {
            let mover = game.position().side_to_move();
            Some((game, or_warn(command::limit(words, mover, self.options.has_level()))?))
        }) else {
            return say("bestmove 0000").map(ControlFlow::Continue);
        };
        let started = Instant::now();
        self.engine.start(game, self.options.settings().limit(limit));
        let is_infinite = words.contains(&"infinite") && game.outcome().is_none();

        let mut shown = Vec::new();
        loop {
            let has_ended = self.engine.advance(SLICE);
            self.input.poll();
            while self.input.take("isready") {
                say("readyok")?;
            }
            let is_over = self.input.take("stop")
                || self.input.has("quit") && started.elapsed() > QUIT_GRACE
                || if is_infinite { self.input.has_moved_on() } else { has_ended };
            let report = self.engine.report();
            if is_over || report.lines != shown {
                info::print(
                    self.rules,
                    &report,
                    started.elapsed(),
                    self.options.has_several_lines(),
                )?;
            }
            if is_over {
                let best = report.best_move().map_or("0000".to_owned(), |mv| mv.to_string());
                return say(&format!("bestmove {best}")).map(ControlFlow::Continue);
            }
            shown = report.lines;
            if has_ended {
                self.input.wait();
            }
        }
    }
}
