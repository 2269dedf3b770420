//! `siege-sow endings`.

use std::iter::repeat_with;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use fastrand::Rng;
use siege_sow_engine::analysis::{Analyser, Effort, Outlook, Rating};
use siege_sow_engine::{Engine, Weights};
use siege_sow_puzzles::Endgame;
use siege_sow_rules::ringo::{ATTACKER, Cell, DEFENDER, PositionBuilder};
use siege_sow_rules::{Game, Position, Ruleset, Side, Variant};

use super::kinds::is_open;
use super::{games, grade_of, writer};
use crate::progress;

/// The solver's moves against the best defence. The endings are shared equally among these lengths.
const LENGTHS: [RangeInclusive<usize>; 3] = [3..=4, 5..=6, 7..=LONGEST];
const LONGEST: usize = 12;
/// With no more seeds in the pits, the page proves any move at once.
const MOST_SEEDS: u8 = 14;
/// Attackers further out would make the page build larger tables.
const OUTER_RING: u8 = 4;
const NODES: u32 = 3_000_000;
/// Mining stops after this many positions in a row without a new ending.
const PATIENCE: usize = 50_000;

#[derive(clap::Args)]
pub struct Args {
    /// `ringo` or `sowing`.
    game: Ruleset,

    /// Where to write the endings.
    output: PathBuf,

    /// How many endings the file is to hold.
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u16).range(1..=1000))]
    count: u16,

    /// Decides the positions that are tried.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let (rules, variant) = (args.game, args.game.variant());
    ensure!(variant != Variant::Oware, "Oware has no exact tables, and so no endings");
    ensure!(rules == Ruleset::new(variant), "endings have no options: mine `{variant}`");
    let save = writer(&args.output)?;

    let mut found = mine(args)?;
    found.sort_by(|a, b| a.difficulty.total_cmp(&b.difficulty));
    let count = found.len();
    let graded = found.into_iter().enumerate();
    let graded = graded.map(|(rank, it)| Endgame { grade: grade_of(rank, count), start: it.start });
    save(siege_sow_puzzles::write_endgames(&Vec::from_iter(graded)))
}

/// A won position, played out with the best moves.
struct Win {
    start: Game,
    length: usize,
    /// The odds against finding a good move at every turn by chance.
    difficulty: f64,
}

fn mine(args: &Args) -> Result<Vec<Win>> {
    let (rules, mut rng) = (args.game, Rng::with_seed(args.seed));
    let mut analyser = Analyser::with_weights(Weights::included(rules.variant()));
    let (mut engine, bar) = (Engine::new(), progress::bar(args.count.into()));
    // In Ringo, each side gets every length.
    let solvers = if rules.variant() == Variant::Ringo { &Side::BOTH[..] } else { &[Side::First] };
    let kinds = LENGTHS.iter().flat_map(|length| solvers.iter().map(move |&side| (side, length)));
    let mut wanted = Vec::from_iter(kinds.cycle().take(args.count.into()));
    let mut found = Vec::new();
    while let Some(&(solver, _)) = wanted.first() {
        let candidates = repeat_with(|| match rules.variant() {
            Variant::Ringo => scattered(rules, solver, &mut rng),
            Variant::Sowing | Variant::Oware => played(rules, &mut engine, &mut rng),
        });
        let mut wins = candidates.take(PATIENCE).filter_map(|it| play_out(it?, &mut analyser));
        let (index, win) = wins
            .find_map(|win| {
                let is_new = found.iter().all(|old: &Win| old.start.start() != win.start.start());
                let index = wanted
                    .iter()
                    .position(|(side, length)| *side == solver && length.contains(&win.length));
                Some((index.filter(|_| is_new)?, win))
            })
            .with_context(|| format!("{PATIENCE} positions in a row gave no new ending"))?;
        wanted.remove(index);
        progress::step(&bar, format!("a win in {}", win.length));
        found.push(win);
    }
    bar.finish_and_clear();
    Ok(found)
}

/// Four pieces at random, since few games of Ringo come down to so few.
fn scattered(rules: Ruleset, solver: Side, rng: &mut Rng) -> Option<Game> {
    let mut builder = PositionBuilder::empty();
    (builder.side_to_move, builder.in_citadel) = (solver, rng.u16(0..=1));
    while builder.count(ATTACKER) + builder.count(DEFENDER) < 4 {
        let attackers = if solver == ATTACKER { 3 } else { 2 };
        let side = if builder.count(ATTACKER) < attackers { ATTACKER } else { DEFENDER };
        let cell = Cell::new(rng.u8(0..7), rng.u8(1..=OUTER_RING))?;
        builder.set_occupant(cell, Some(side));
    }
    Game::starting_at(rules, builder.build().ok()?.into()).ok()
}

/// A late position of a game between two levels.
fn played(rules: Ruleset, engine: &mut Engine, rng: &mut Rng) -> Option<Game> {
    let is_late =
        |game: &Game| matches!(game.start(), Position::Pits(it) if it.in_play() <= MOST_SEEDS);
    let mut starts = games::play(rules, engine, rng).into_iter().map(|sample| sample.start);
    starts.find(|start| is_late(start) && is_open(start))
}

/// The best `lines` moves, if all of them are proved.
fn proved(game: &Game, lines: u8, analyser: &mut Analyser) -> Option<Vec<Rating>> {
    analyser.start(game, Effort::Search { lines, nodes: NODES });
    let findings = repeat_with(|| analyser.advance()).find(|findings| findings.is_final)?;
    findings.lines.iter().all(Rating::is_proved).then_some(findings.lines)
}

/// `None` unless the position is won, and most first moves let the win go.
fn play_out(start: Game, analyser: &mut Analyser) -> Option<Win> {
    let wins = |rating: &&Rating| rating.outlook.proved_result() == Some(1);
    if !is_open(&start) || !wins(&&proved(&start, 1, analyser)?[0]) {
        return None;
    }
    let (mut game, mut length, mut difficulty) = (start.clone(), 0, 1.0);
    while !Endgame::is_won(&game) {
        let is_solvers = game.ply().is_multiple_of(2);
        let ratings = proved(&game, if is_solvers { u8::MAX } else { 1 }, analyser)?;
        if is_solvers {
            let winning = ratings.iter().filter(wins);
            if length == LONGEST || length == 0 && 2 * winning.clone().count() >= ratings.len() {
                return None;
            }
            // In Ringo many moves keep the win and bring it no nearer.
            let is_good = |it: &&Rating| {
                it.outlook == ratings[0].outlook || matches!(it.outlook, Outlook::ProvedSeeds(_))
            };
            difficulty *= ratings.len() as f64 / winning.filter(is_good).count() as f64;
            length += 1;
        }
        game.play(*ratings[0].line.first()?).expect("the engine plays legal moves");
    }
    Some(Win { start, length, difficulty })
}
