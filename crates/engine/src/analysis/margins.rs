//! Joins the margins that the sowing game's solver has proved with the search's estimates.

use std::cmp::Reverse;

use siege_sow_rules::Game;

use super::{Outlook, Rating};
use crate::short_sort;
use crate::solver::SolvedLine;

/// The best `count` lines, if each is exact and no other move can be better.
pub fn exact_lines(game: &Game, solved: &[SolvedLine], count: usize) -> Option<Vec<Rating>> {
    let (best, others) = solved.split_at(count.min(solved.len()));
    let least = best.last()?.margin()?;
    if others.iter().any(|line| *line.margins.end() > least) {
        return None;
    }
    best.iter().map(|line| proved(game, line)).collect()
}

/// The search's lines, corrected by what is proved so far.
pub fn merge(game: &Game, estimated: Vec<Rating>, solved: &[SolvedLine]) -> Vec<Rating> {
    let count = estimated.len();
    let best = exact_lines(game, solved, 1).unwrap_or_default();
    let is_other = |rating: &Rating| best.iter().all(|best| best.line[0] != rating.line[0]);
    let mut others = Vec::from_iter(
        estimated.into_iter().filter(is_other).map(|rating| corrected(game, rating, solved)),
    );
    short_sort::by_key(&mut others, |rating| Reverse((rating.outlook.lead(), rating.is_proved())));
    // The first line speaks for the position, which is not proved while another move may be better.
    if let (None, Some(first)) = (best.first(), others.first_mut())
        && let Outlook::ProvedSeeds(seeds) = first.outlook
    {
        first.outlook = Outlook::Seeds(10 * i16::from(seeds));
    }
    best.into_iter().chain(others).take(count).collect()
}

/// The move's proved line, or else its estimate within the proved bounds.
fn corrected(game: &Game, rating: Rating, solved: &[SolvedLine]) -> Rating {
    let known = solved.iter().find(|known| known.moves[0] == rating.line[0]);
    let (Some(known), Outlook::Seeds(tenths)) = (known, rating.outlook) else { return rating };
    proved(game, known).unwrap_or_else(|| {
        let tenths = i32::from(tenths).clamp(10 * known.margins.start(), 10 * known.margins.end());
        Rating::new(game, Outlook::Seeds(tenths as i16), rating.line)
    })
}

fn proved(game: &Game, line: &SolvedLine) -> Option<Rating> {
    Some(Rating::new(game, Outlook::ProvedSeeds(line.margin()? as i8), line.moves.clone()))
}
