//! `siege-sow fit-chances`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use siege_sow_engine::training::{Curve, Prospect, fit};
use siege_sow_rules::{Game, Side, Variant};

use crate::self_play::Played;

/// Each half of the games is judged by a fit to the other, which needs a few.
const FEWEST_GAMES: usize = 10;
/// From 50% to 100%.
const BANDS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// Logs of `self-play`, of any games and options.
    #[arg(required = true, value_name = "LOG")]
    logs: Vec<PathBuf>,
}

/// The positions of one game, each with the points that its side to move went on to get.
type Samples = Vec<(Prospect, f32)>;

pub fn run(args: &Args) -> Result<()> {
    let mut games = Vec::new();
    for path in &args.logs {
        let name = path.display();
        let log = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
        for (number, line) in (1..).zip(log.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            let context = || format!("line {number} of {name} is not a game of `self-play`");
            games.push(read(line).with_context(context)?);
        }
    }
    games.retain(|(_, samples)| !samples.is_empty());
    ensure!(!games.is_empty(), "the logs hold no game with an estimate");
    for variant in Variant::ALL {
        let own = games.iter().filter(|(other, _)| *other == variant);
        let own: Vec<&[_]> = own.map(|(_, samples)| &samples[..]).collect();
        if !own.is_empty() {
            let count = own.len();
            ensure!(count >= FEWEST_GAMES, "{variant} needs {FEWEST_GAMES} games, and has {count}");
            report(&mut io::stdout(), variant, &own)?;
        }
    }
    Ok(())
}

fn read(line: &str) -> Result<(Variant, Samples)> {
    let played: Played = serde_json::from_str(line)?;
    ensure!((0.0..=1.0).contains(&played.points), "its points are not from 0 to 1");
    let mut game = Game::new(played.rules.parse()?);
    let mut samples = Samples::new();
    for (text, estimate) in played.moves.iter().zip(played.estimates) {
        let is_first = game.position().side_to_move() == Side::First;
        let points = if is_first { played.points } else { 1.0 - played.points };
        samples.extend(estimate.map(|estimate| (Prospect::new(&game, estimate), points as f32)));
        game.play_text(text).with_context(|| format!("{text:?} is refused"))?;
    }
    Ok((game.rules().variant(), samples))
}

fn report(out: &mut impl Write, variant: Variant, games: &[&[(Prospect, f32)]]) -> io::Result<()> {
    let all = games.concat();
    let Curve { slope, growth } = fit(&all);
    writeln!(out, "{variant}: {} games, {} positions", games.len(), all.len())?;
    writeln!(out, "  slope: {slope:.3}, growth: {growth:.2}")?;

    let half = |first| games.iter().skip(first).step_by(2).copied().collect::<Vec<_>>().concat();
    let (even, odd) = (half(0), half(1));
    let unseen = [forecasts(fit(&even), &odd), forecasts(fit(&odd), &even)].concat();
    writeln!(
        out,
        "  squared error: {:.4} on unseen games, {:.4} for the engine's curve, {:.4} with no estimate",
        squared_error(&unseen),
        squared_error(&forecasts(Curve::of(variant), &all)),
        squared_error(&forecasts(Curve { slope: 0.0, growth: 0.0 }, &all)),
    )?;

    let mut bands = [const { Vec::new() }; BANDS];
    for (chance, points) in unseen {
        let leader = if chance < 0.5 { (1.0 - chance, 1.0 - points) } else { (chance, points) };
        bands[(((2.0 * leader.0 - 1.0) * BANDS as f64) as usize).min(BANDS - 1)].push(leader);
    }
    for band in bands.iter().filter(|band| !band.is_empty()) {
        let said = 100.0 * mean(band, |chance, _| chance);
        let got = 100.0 * mean(band, |_, points| points);
        writeln!(out, "  said {said:.0}%, got {got:.0}% in {} positions", band.len())?;
    }
    Ok(())
}

/// The chance that the curve gives each position, and the points that came of it.
fn forecasts(curve: Curve, samples: &[(Prospect, f32)]) -> Vec<(f64, f64)> {
    samples.iter().map(|&(at, points)| (curve.chance(at).into(), points.into())).collect()
}

fn squared_error(forecasts: &[(f64, f64)]) -> f64 {
    mean(forecasts, |chance, points| (chance - points).powi(2))
}

fn mean(forecasts: &[(f64, f64)], measure: fn(f64, f64) -> f64) -> f64 {
    let sum: f64 = forecasts.iter().map(|&(chance, points)| measure(chance, points)).sum();
    sum / forecasts.len() as f64
}
