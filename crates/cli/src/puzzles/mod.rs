//! `siege-sow puzzles`.

pub mod endings;
mod games;
mod kinds;

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use fastrand::Rng;
use kinds::Kind;
use siege_sow_engine::Engine;
use siege_sow_puzzles::{GRADES, Puzzle};
use siege_sow_rules::{Ruleset, Variant};

use crate::progress;

/// Mining stops after this many games in a row without a new puzzle.
const PATIENCE: u32 = 5_000;

#[derive(clap::Args)]
pub struct Args {
    /// `ringo`, `sowing` or `oware`.
    game: Ruleset,

    /// Where to write the puzzles.
    output: PathBuf,

    /// How many puzzles the file is to hold.
    #[arg(long, default_value_t = 120, value_parser = value_parser!(u16).range(1..=10_000))]
    count: u16,

    /// Keep the puzzles that are in the file, so that their links go on working.
    #[arg(long)]
    extend: bool,

    /// Decides the games that are played.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let variant = args.game.variant();
    ensure!(args.game == Ruleset::new(variant), "puzzles have no options: mine `{variant}`");
    let mut puzzles = if args.extend { read(variant, &args.output)? } else { Vec::new() };
    let save = writer(&args.output)?;

    let mut engine = Engine::new();
    let mined = mine(args, &mut engine, &mut puzzles);
    grade(&mut puzzles);
    save(siege_sow_puzzles::write(&puzzles))?;
    summarise(&mut engine, &puzzles)?;
    mined
}

/// Tries the path at once, since a bad one should show before the mining and not after it.
fn writer(path: &Path) -> Result<impl FnOnce(String) -> Result<()>> {
    let unwritable = move || format!("cannot write {}", path.display());
    OpenOptions::new().append(true).create(true).open(path).with_context(unwritable)?;
    Ok(move |text| fs::write(path, text).with_context(unwritable))
}

fn read(variant: Variant, path: &Path) -> Result<Vec<Puzzle>> {
    let unreadable = || format!("cannot read {}", path.display());
    let text = fs::read_to_string(path).with_context(unreadable)?;
    let puzzles = siege_sow_puzzles::read(variant, &text).with_context(unreadable)?;
    for puzzle in &puzzles {
        ensure!(puzzle.is_proved(), "the line of puzzle {} is not its one solution", puzzle.id());
    }
    Ok(puzzles)
}

/// Takes at most one puzzle from each game, until every kind has its share.
fn mine(args: &Args, engine: &mut Engine, puzzles: &mut Vec<Puzzle>) -> Result<()> {
    let mut wanted = kinds::wanted(args.game.variant(), args.count.into(), puzzles);
    let bar = progress::bar(wanted.len() as u64);
    let mut rng = Rng::with_seed(args.seed);
    let (mut played, mut last_find) = (0, 0);
    while !wanted.is_empty() && played - last_find < PATIENCE {
        played += 1;
        let samples = games::play(args.game, engine, &mut rng);
        let mut kinds = wanted.clone();
        kinds.dedup();
        let is_new = |puzzle: &Puzzle| !puzzles.iter().any(|old| old.resembles(puzzle));
        let found = kinds.into_iter().find_map(|kind| {
            samples.iter().filter_map(|sample| kind.find(sample, engine)).find(is_new)
        });
        if let Some(puzzle) = found {
            Kind::of(&puzzle).strike_from(&mut wanted);
            progress::step(&bar, format!("{} in game {played}", puzzle.goal()));
            puzzles.push(puzzle);
            last_find = played;
        }
    }
    bar.finish_and_clear();
    ensure!(
        wanted.is_empty(),
        "{PATIENCE} games in a row gave no new puzzle, so the file holds {} of {}",
        puzzles.len(),
        args.count
    );
    Ok(())
}

/// Sorts by effort, and cuts the list into grades of equal size.
fn grade(puzzles: &mut [Puzzle]) {
    puzzles.sort_by_cached_key(|puzzle| (puzzle.effort(), puzzle.id()));
    let count = puzzles.len();
    for (rank, puzzle) in puzzles.iter_mut().enumerate() {
        puzzle.grade = grade_of(rank, count);
    }
}

fn grade_of(rank: usize, count: usize) -> u8 {
    1 + (rank * usize::from(GRADES) / count) as u8
}

/// Prints each grade's efforts and, as a check on that measure, how a weak player fares.
fn summarise(engine: &mut Engine, puzzles: &[Puzzle]) -> Result<()> {
    for grade in puzzles.chunk_by(|a, b| a.grade == b.grade) {
        let (easiest, hardest) = (&grade[0], &grade[grade.len() - 1]);
        writeln!(
            io::stdout(),
            "grade {}: {} puzzles, effort {} to {}, level {} solves {}%",
            easiest.grade,
            grade.len(),
            easiest.effort(),
            hardest.effort(),
            games::EXAMINEE,
            games::percent_solved(engine, grade)
        )?;
    }
    Ok(())
}
