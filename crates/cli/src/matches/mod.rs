//! `siege-sow match`.

mod log;
pub mod openings;
mod process;
pub mod tally;
mod terms;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use siege_sow_rules::{Game, Side};

use self::log::{Log, Played};
use self::openings::Openings;
use self::process::Process;
use self::tally::Tally;
use self::terms::Terms;
use crate::{move_list, progress};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    terms: Terms,

    /// An even number: each opening is played twice, with the sides swapped.
    #[arg(long, default_value_t = 200)]
    games: usize,

    /// Record each game in this file, and resume from the games already in it.
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

pub fn run(Args { terms, games, log }: &Args) -> Result<()> {
    ensure!(*games > 0 && games % 2 == 0, "--games must be even and above 0, not {games}");
    // The engines start first, so that a mistyped command leaves no log with its terms.
    let mut engines = [
        Process::start(&terms.first, &terms.first_option)?,
        Process::start(&terms.second, &terms.second_option)?,
    ];
    let (mut log, mut played) = match log {
        Some(path) => Log::open(path, terms).map(|(log, played)| (Some(log), played))?,
        None => (None, Vec::new()),
    };
    played.truncate(*games);

    let bar = progress::bar(*games as u64).with_position(played.len() as u64);
    let mut openings = Openings::new(terms.rules, terms.opening, terms.seed);
    let pairs = std::iter::repeat_with(|| openings.draw());
    let schedule = pairs.flat_map(|opening| Side::BOTH.map(|side| (opening.clone(), side)));
    for (opening, side) in schedule.take(*games).skip(played.len()) {
        let number = played.len() + 1;
        let game = play(terms, &mut engines, opening, side, number);
        let game = game.with_context(|| format!("game {number}"))?;
        log.iter_mut().try_for_each(|log| log.append(&game))?;
        played.push(game);
        progress::step(&bar, tally(&played).to_string());
    }
    bar.finish_and_clear();

    let [first, second] = [0, 1].map(|engine| {
        let seconds: f64 = played.iter().map(|game| game.seconds[engine]).sum();
        let turns: u32 = played.iter().map(|game| game.turns[engine]).sum();
        1000.0 * seconds / f64::from(turns.max(1))
    });
    let mut out = io::stdout();
    writeln!(out, "{}\n{first:.1} ms a move against {second:.1}", tally(&played))?;
    for (side, name) in Side::BOTH.into_iter().zip(["first", "second"]) {
        let games = played.iter().skip(side.index()).step_by(2);
        let plies: usize = games.clone().map(|game| game.turns.iter().sum::<u32>() as usize).sum();
        let length = usize::from(terms.opening) + plies / games.len();
        writeln!(out, "as the {name} side: {}, {length} moves a game", tally(games))?;
    }
    Ok(())
}

fn tally<'a>(played: impl IntoIterator<Item = &'a Played>) -> Tally {
    Tally(played.into_iter().map(|game| game.points).collect())
}

/// Plays a game out, with the first engine on `side`.
fn play(
    terms: &Terms,
    engines: &mut [Process; 2],
    mut game: Game,
    side: Side,
    number: usize,
) -> Result<Played> {
    engines[0].new_game(side, 2 * number)?;
    engines[1].new_game(side.other(), 2 * number + 1)?;
    let (mut turns, mut seconds) = ([0; 2], [0.0; 2]);
    loop {
        let moves = move_list::write(terms.rules, game.moves());
        if let Some(outcome) = game.outcome() {
            let points = outcome.winner().map_or(0.5, |winner| f64::from(winner == side));
            return Ok(Played { moves, result: outcome.to_string(), points, turns, seconds });
        }
        let mover = usize::from(game.position().side_to_move() != side);
        let (text, time) = engines[mover].best_move(&moves, &terms.go(), terms.longest_wait())?;
        game.play_text(&text).with_context(|| {
            format!("the {} engine played {text:?} after `{moves}`", ["first", "second"][mover])
        })?;
        turns[mover] += 1;
        seconds[mover] += time.as_secs_f64();
    }
}
