//! `siege-sow uci`.

mod command;
mod info;
mod input;
mod options;
mod perfect;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use siege_sow_engine::{Engine, Limit, Settings};
use siege_sow_rules::{Game, Move, Ruleset};

use self::input::Input;
use self::options::Options;
use self::perfect::Perfect;
use crate::progress;

/// Nodes between two looks at the input: about two milliseconds.
const SLICE: u64 = 8192;
/// A search may run this long even if `quit` arrives: a script sends it right after `go`.
const QUIT_GRACE: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    /// A game and its options, such as `oware` or `ringo,must-capture`.
    rules: Ruleset,
}

/// What a search waits for before it is answered. `stop` ends any of them.
#[derive(Clone, Copy, PartialEq)]
enum Until {
    Limit,
    Stop,
    Ponderhit,
}

struct Session {
    rules: Ruleset,
    engine: Engine,
    /// Level 9, once it has been asked for.
    perfect: Option<Perfect>,
    options: Options,
    input: Input,
    /// `None` after a refused `position`, so that no move is given for the wrong one.
    game: Option<Game>,
}

pub fn run(&Args { rules }: &Args) -> Result<()> {
    let (engine, options, input) = (Engine::new(), Options::default(), Input::open());
    let game = Some(Game::new(rules));
    let mut session = Session { rules, engine, perfect: None, options, input, game };
    while let Some(line) = session.input.next_command()? {
        if session.obey(&line.split_whitespace().collect::<Vec<_>>())?.is_break() {
            break;
        }
    }
    Ok(())
}

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

fn say_best(best: Option<Move>) -> io::Result<()> {
    say(&format!("bestmove {}", best.map_or("0000".to_owned(), |mv| mv.to_string())))
}

/// Reads what has arrived during a search, and answers each `isready`.
fn listen(input: &mut Input) -> io::Result<()> {
    input.poll();
    while input.take("isready") {
        say("readyok")?;
    }
    Ok(())
}

fn is_told_to_stop(input: &mut Input, started: Instant) -> bool {
    input.take("stop") || input.has("quit") && started.elapsed() > QUIT_GRACE
}

/// A refused command is reported, and the session goes on.
fn or_warn<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(|error| progress::tell(&format!("warning: {error:#}"))).ok()
}

impl Session {
    fn obey(&mut self, words: &[&str]) -> io::Result<ControlFlow<()>> {
        match words {
            ["uci", ..] => {
                say(concat!("id name Siege & Sow ", env!("CARGO_PKG_VERSION")))?;
                say("id author the Siege & Sow project")?;
                say(&options::declarations(self.rules))?;
                say("uciok")?;
            }
            ["isready", ..] => say("readyok")?,
            ["ucinewgame", ..] => self.engine.forget(),
            ["setoption", rest @ ..] => self.set_option(rest),
            ["position", rest @ ..] => self.game = or_warn(command::position(self.rules, rest)),
            ["go", rest @ ..] => self.go(rest)?,
            ["quit", ..] => return Ok(ControlFlow::Break(())),
            _ => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    fn set_option(&mut self, words: &[&str]) {
        or_warn(self.options.set(self.rules, words));
        if self.options.is_perfect() {
            // Its tables are built now, before any clock runs.
            self.perfect.get_or_insert_with(|| Perfect::new(self.rules));
        }
    }

    fn go(&mut self, words: &[&str]) -> io::Result<()> {
        let has_level = self.options.has_level();
        let Some((game, limits)) = self.game.clone().and_then(|game| {
            let limits = command::limits(words, game.position().side_to_move(), has_level);
            Some((game, or_warn(limits)?))
        }) else {
            return say_best(None);
        };
        if let Some(player) = self.perfect.as_mut().filter(|_| self.options.is_perfect()) {
            let seed = self.options.seed();
            return say_best(player.search(&game, seed, &mut self.input, words, &limits)?);
        }
        let is_timed = limits.iter().any(|limit| matches!(limit, Limit::Time(_)));
        let unlimited = self.options.settings().avoid_draws(has_level || is_timed);

        // The limits of a pondering search count from `ponderhit`.
        if !words.contains(&"ponder") || self.search(&game, unlimited, Until::Ponderhit)? {
            let is_infinite = words.contains(&"infinite") && game.outcome().is_none();
            let settings = limits.into_iter().fold(unlimited, Settings::and_limit);
            self.search(&game, settings, if is_infinite { Until::Stop } else { Until::Limit })?;
        }
        say_best(self.engine.report().best_move())
    }

    /// Searches, and prints what it finds. Tells whether it was `ponderhit` that ended it.
    fn search(&mut self, game: &Game, settings: Settings, until: Until) -> io::Result<bool> {
        let started = Instant::now();
        self.engine.start(game, settings);
        let mut shown = Vec::new();
        loop {
            let has_ended = self.engine.advance(SLICE);
            listen(&mut self.input)?;
            if until == Until::Ponderhit && self.input.take("ponderhit") {
                return Ok(true);
            }
            let is_over = is_told_to_stop(&mut self.input, started)
                || if until == Until::Limit { has_ended } else { self.input.has_moved_on() };
            let report = self.engine.report();
            if is_over || report.lines != shown {
                info::print(game, &report, started.elapsed(), self.options.has_several_lines())?;
            }
            if is_over {
                return Ok(false);
            }
            shown = report.lines;
            if has_ended {
                self.input.wait();
            }
        }
    }
}
