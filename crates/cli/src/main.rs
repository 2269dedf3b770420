//! The `siege-sow` command.

// These macros panic when nobody is reading.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod bench;
mod best_moves;
mod book;
mod check;
mod fit_chances;
mod lines;
mod matches;
mod move_list;
mod perft;
mod progress;
mod puzzles;
mod replay;
mod self_play;
mod setup;
mod show;
mod solve;
mod tables;
mod train;
mod uci;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

/// Ringo, the sowing game and Oware in a terminal.
#[derive(Parser)]
#[command(name = "siege-sow", version)]
enum Command {
    /// Count the move sequences of exactly one length.
    Perft(perft::Args),

    /// Print a game's position, result and legal moves as JSON.
    Show(show::Args),

    /// Print each game of a record file as a line of JSON.
    Replay(replay::Args),

    /// Play as a UCI engine on standard input and output.
    Uci(uci::Args),

    /// Measure the engine's speed on fixed positions.
    Bench(bench::Args),

    /// Play two UCI engines against each other, and print the first one's score.
    Match(matches::Args),

    /// Let the engine play itself, and print the score of the side that moves first.
    SelfPlay(self_play::Args),

    /// Print how often each level of the sowing game plays a move that the solver proves best.
    BestMoves(best_moves::Args),

    /// Fit the winning chances of each estimate to games of `self-play`.
    FitChances(fit_chances::Args),

    /// Print as JSON the proved value of a position of Ringo or the sowing game.
    Solve(solve::Args),

    /// Verify a certificate that `solve` has written for Ringo.
    Check(check::Args),

    /// Solve every Ringo position of up to five pieces, and print how each set of material ends.
    Tables(tables::Args),

    /// Build or check the sowing game's opening book, or solve its first moves.
    #[command(subcommand)]
    Book(book::Job),

    /// Train a game's evaluation network by self-play.
    Train(train::Args),

    /// Mine a game's puzzles from engine games, prove them and grade them.
    Puzzles(puzzles::Args),

    /// Find endings of Ringo or the sowing game that are proved won, and grade them.
    Endings(puzzles::endings::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Perft(args) => perft::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Uci(args) => uci::run(&args),
        Command::Bench(args) => bench::run(&args),
        Command::Match(args) => matches::run(&args),
        Command::SelfPlay(args) => self_play::run(&args),
        Command::BestMoves(args) => best_moves::run(&args),
        Command::FitChances(args) => fit_chances::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Tables(args) => tables::run(&args),
        Command::Book(job) => book::run(&job),
        Command::Train(args) => train::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::Endings(args) => puzzles::endings::run(&args),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            progress::tell(&format!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` may stop early, which is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
