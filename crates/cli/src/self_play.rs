//! `siege-sow self-play`.

use std::collections::HashSet;
use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::value_parser;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use siege_sow_engine::{Engine, Level, Limit, Player, Score, Settings};
use siege_sow_rules::{Game, Ruleset, Side};

use crate::matches::openings::Openings;
use crate::matches::tally::Tally;
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// A game and its options, such as `oware` or `ringo,must-capture`.
    rules: Ruleset,

    /// Each game has an opening of its own.
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,

    /// Nodes for each position's search.
    #[arg(long, default_value_t = 20_000, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,

    /// Let this level, from 1 to 8, choose the moves. The search then only gives the estimates.
    #[arg(long, value_parser = level)]
    level: Option<Level>,

    /// The random moves of an opening, counting both sides'.
    #[arg(long, default_value_t = 4)]
    opening: u8,

    /// Decides the openings, and a level's mistakes.
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// Add the games to this file, for `fit-chances`. Those that it holds already are not repeated.
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("a level is from 1 to 8")
}

/// A line of the log.
#[derive(Serialize, Deserialize)]
pub struct Played {
    pub rules: String,
    pub moves: Vec<String>,
    /// The mover's estimate before each move. None in the opening, or of a forced win or loss.
    pub estimates: Vec<Option<i32>>,
    /// For the side that moves first: 1, 0.5 or 0.
    pub points: f64,
}

/// An open log, and the text that it held.
struct Log(File, String);

impl Log {
    /// Refuses a file that holds anything but games.
    fn open(path: &Path) -> Result<Log> {
        let name = path.display();
        let file = OpenOptions::new().read(true).append(true).create(true).open(path);
        let file = file.with_context(|| format!("cannot write {name}"))?;
        // Only a plain file is read back: a pipe or a terminal would never end.
        let text = if path.is_file() { io::read_to_string(&file) } else { Ok(String::new()) };
        let text = text.with_context(|| format!("cannot read {name}"))?;
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            serde_json::from_str::<Played>(line)
                .with_context(|| format!("line {number} of {name} is not a game of self-play"))?;
        }
        Ok(Log(file, text))
    }

    fn add(self, games: &[Played]) -> Result<()> {
        let Log(mut file, old) = self;
        let known: HashSet<&str> = old.lines().collect();
        let mut new = String::from(if old.is_empty() || old.ends_with('\n') { "" } else { "\n" });
        for game in games {
            let line = serde_json::to_string(game)?;
            if !known.contains(&*line) {
                new.extend([&line, "\n"]);
            }
        }
        file.write_all(new.as_bytes()).context("cannot write to the log")
    }
}

pub fn run(args: &Args) -> Result<()> {
    let log = args.log.as_deref().map(Log::open).transpose()?;
    let mut openings = Openings::new(args.rules, args.opening, args.seed);
    let openings: Vec<Game> = (0..args.games).map(|_| openings.draw()).collect();

    let bar = progress::bar(args.games.into());
    let games: Vec<Played> = openings
        .into_par_iter()
        .enumerate()
        .map_init(Engine::new, |engine, (number, opening)| play(args, engine, opening, number))
        .inspect(|game| {
            progress::step(&bar, format!("{} after {} moves", game.points, game.moves.len()))
        })
        .collect();
    bar.finish_and_clear();

    log.map_or(Ok(()), |log| log.add(&games))?;
    let tally = Tally(games.iter().map(|game| game.points).collect());
    let length = games.iter().map(|game| game.moves.len()).sum::<usize>() / games.len();
    let drawn = 100.0 * tally.count(0.5) as f64 / games.len() as f64;
    Ok(writeln!(io::stdout(), "{tally}\n{length} moves a game\n{drawn:.1}% drawn")?)
}

fn play(args: &Args, engine: &mut Engine, mut game: Game, number: usize) -> Played {
    let analysis = Settings::default().limit(Limit::Nodes(args.nodes));
    let seed = args.seed.rotate_left(20) ^ number as u64;
    let player =
        args.level.map(|level| Settings::default().player(Player::Level(level)).seed(seed));
    let mut estimates = vec![None; game.ply()];
    while let Some(best) = engine.search(&game, analysis).best_move() {
        // Analysis shows the settled score, so that is the one to learn the meaning of.
        estimates.push(match engine.settled_report().lines[0].score {
            Score::Estimate(estimate) => Some(estimate),
            Score::WinIn(_) | Score::LossIn(_) => None,
        });
        let chosen = player.and_then(|player| engine.search(&game, player).best_move());
        game.play(chosen.unwrap_or(best)).expect("the engine's move is legal");
    }
    let outcome = game.outcome().expect("only a finished game has no best move");
    Played {
        rules: game.rules().to_string(),
        moves: game.moves().map(|mv| mv.to_string()).collect(),
        estimates,
        points: outcome.winner().map_or(0.5, |winner| f64::from(winner == Side::First)),
    }
}
