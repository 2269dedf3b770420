//! `solve` for Ringo: by the endgame tables, or by a proof for each side that it need not lose.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use indicatif::{HumanCount, ProgressBar};
use serde_json::json;
use siege_sow_engine::endgame::{MAX_PIECES, Scope, Value};
use siege_sow_engine::fortress::{Band, Prover};
use siege_sow_rules::ringo::{ATTACKER, DEFENDER, Move, Position};
use siege_sow_rules::{Game, Ringo, Side};

use crate::{progress, tables};

/// The prover's steps between two drawings of the progress: a fraction of a second.
const SLICE: u64 = 100_000;

#[derive(clap::Args)]
pub struct Proof {
    /// Write what is proved to this file, for `check` to verify.
    #[arg(long, value_name = "FILE")]
    pub certificate: Option<PathBuf>,

    /// The rings that the defender keeps to, and those in which attackers are tracked.
    #[arg(long, value_name = "KEPT,TRACKED", default_value = "2,2", value_parser = defenders_band)]
    rings: Band,

    /// Give a side up after so many million steps.
    #[arg(long, value_name = "MILLIONS", default_value_t = 20)]
    steps: u32,
}

fn defenders_band(text: &str) -> Result<Band, String> {
    let (kept, tracked) = (Band::MAX_KEPT, Band::MAX_TRACKED);
    let read = |(kept, tracked): (&str, &str)| {
        Band::new(DEFENDER, kept.parse().ok()?, tracked.parse().ok()?)
    };
    text.split_once(',').and_then(read).ok_or_else(|| {
        format!("expected 1 to {kept} rings kept, and 2 to {tracked} tracked, which include them")
    })
}

pub fn solve(rules: Ringo, game: &Game, proof: &Proof) -> Result<String> {
    let position = Position::try_from(game.position())?;
    let scope = Scope::of(&position);
    ensure!(
        proof.certificate.is_none() || scope.is_none() && game.outcome().is_none(),
        "only an unfinished position of more than {MAX_PIECES} pieces has a certificate"
    );
    let (value, best) = match (game.outcome(), scope) {
        (Some(outcome), _) if outcome.winner() == Some(position.side_to_move()) => {
            (Value::WinIn(0), None)
        }
        (Some(_), _) => (Value::LossIn(0), None),
        (None, Some(scope)) => {
            let lines = tables::build(rules, &scope).lines(game, 1);
            let best = &lines.expect("a position lies in its own scope")[0];
            (best.value, Some(best.moves[0]))
        }
        (None, None) => (Value::Draw, Some(prove_draw(rules, &position, proof)?)),
    };
    let word = match value {
        Value::WinIn(_) => "win",
        Value::Draw => "draw",
        Value::LossIn(_) => "loss",
    };
    let (plies, best) = (json!(value.plies()), json!(best.map(|mv| mv.to_string())));
    Ok(format!(r#"{{"value": "{word}", "plies": {plies}, "best": {best}}}"#))
}

/// A move that keeps the draw, if both sides hold. Otherwise the error says what is proved.
fn prove_draw(rules: Ringo, position: &Position, proof: &Proof) -> Result<Move> {
    let mut provers = [Band::home(ATTACKER), proof.rings].map(|band| Prover::new(rules, band));
    let holds = Side::BOTH.map(|side| prove(&mut provers[side.index()], side, position, proof));
    if let Some(path) = proof.certificate.as_ref().filter(|_| holds.contains(&true)) {
        let parts = Vec::from_iter(provers.iter_mut().filter_map(|it| it.certificate(position)));
        fs::write(path, parts.join("\n"))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    if holds.contains(&false) {
        bail!("no value is proved: {}", what_is_proved(holds));
    }
    Ok(provers[position.side_to_move().index()].proved_moves(position)[0].0)
}

fn prove(prover: &mut Prover, side: Side, position: &Position, proof: &Proof) -> bool {
    let (bar, name) = (ProgressBar::new_spinner(), name(side));
    let (holds, work) = loop {
        let holds = prover.holds(position, SLICE);
        let (positions, steps) = (HumanCount(prover.positions() as u64), prover.steps());
        let work = format!("{positions} positions, {} steps", HumanCount(steps));
        if holds.is_some() || steps >= u64::from(proof.steps) * 1_000_000 {
            break (holds, work);
        }
        bar.set_message(format!("the {name}: {work}"));
    };
    bar.finish_and_clear();
    let finding = match holds {
        Some(true) => "holds its rings",
        Some(false) => "has no proof within its rings",
        None => "has no proof within --steps",
    };
    progress::tell(&format!("the {name} {finding} ({work})"));
    holds == Some(true)
}

pub fn name(side: Side) -> &'static str {
    if side == ATTACKER { "attacker" } else { "defender" }
}

/// In words, given whether the attacker and the defender are proved to hold.
pub fn what_is_proved(holds: [bool; 2]) -> &'static str {
    match holds {
        [true, true] => "neither side need lose, so it is a draw",
        [true, false] => "the attacker need not lose, and whether it can win is not known",
        [false, true] => "the defender need not lose, and whether it can win is not known",
        [false, false] => "neither side is known to hold, and the tables end at five pieces",
    }
}
