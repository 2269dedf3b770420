//! The `info` lines of a search.

use std::io::{self, Write};
use std::time::Duration;

use siege_sow_engine::{Report, Score, ScoredLine};
use siege_sow_rules::pits::SEEDS;
use siege_sow_rules::{Game, Position, Side, Variant};

use crate::move_list;

/// A Ringo win is this score less its length.
const WIN: i32 = 10_000;
const ONE_SEED: i32 = 100;

/// A line's `score cp`, in hundredths of a seed or of an attacker.
pub fn score(game: &Game, line: &ScoredLine) -> i32 {
    match (game.rules().variant(), line.score) {
        _ if line.is_proved_draw => 0,
        (Variant::Ringo | Variant::Sowing, Score::Estimate(hundredths)) => hundredths,
        (Variant::Ringo | Variant::Sowing, Score::WinIn(plies)) => WIN - plies as i32,
        (Variant::Ringo | Variant::Sowing, Score::LossIn(plies)) => plies as i32 - WIN,
        (Variant::Oware, Score::Estimate(estimate)) => expected_lead(game, estimate),
        (Variant::Oware, Score::WinIn(_)) => lead_after(game, line).max(ONE_SEED),
        (Variant::Oware, Score::LossIn(_)) => lead_after(game, line).min(-ONE_SEED),
    }
}

/// A side's lead in hundredths of a seed, and the seeds that are still to be won.
fn standing(game: &Game, side: Side) -> (i32, i32) {
    let Position::Pits(position) = game.position() else { unreachable!("Oware has pits") };
    let scores = game.outcome().and_then(|outcome| outcome.scores());
    let scores = scores.unwrap_or(Side::BOTH.map(|side| position.store(side))).map(i32::from);
    (ONE_SEED * (scores[side.index()] - scores[side.other().index()]), position.in_play().into())
}

/// Aualé shows the score as seeds, but an Oware estimate measures the chance of winning: a small,
/// safe lead scores 2400 and more. So what it adds to the stores shrinks as the board empties.
fn expected_lead(game: &Game, estimate: i32) -> i32 {
    let (lead, in_play) = standing(game, game.position().side_to_move());
    let all = i32::from(SEEDS);
    lead + (estimate - lead).clamp(-all * ONE_SEED, all * ONE_SEED) * in_play / all
}

fn lead_after(game: &Game, line: &ScoredLine) -> i32 {
    let mut end = game.clone();
    line.moves.iter().for_each(|&mv| end.play(mv).expect("the engine's moves are legal"));
    standing(&end, game.position().side_to_move()).0
}

pub fn print(game: &Game, report: &Report, time: Duration, is_numbered: bool) -> io::Result<()> {
    for (line, number) in report.lines.iter().zip(1..) {
        let score = score(game, line);
        writeln!(
            io::stdout(),
            "info depth {}{} score cp {score} nodes {} time {} pv {}",
            line.depth,
            if is_numbered { format!(" multipv {number}") } else { String::new() },
            report.nodes,
            time.as_millis(),
            move_list::write(game.rules(), line.moves.iter().copied()),
        )?;
    }
    Ok(())
}
