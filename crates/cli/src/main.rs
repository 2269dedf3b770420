//! The `siege-sow` command.

mod perft;
mod replay;
mod setup;
mod show;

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
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Perft(args) => perft::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Replay(args) => replay::run(&args),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` may stop early, which is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
