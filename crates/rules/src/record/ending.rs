//! Results and early ends, as `Result` and `Termination` tell them.

use super::tags::{RESULT, TERMINATION};
use super::{Record, player_tags};
use crate::EarlyEnd::{self, Agreement, Resignation, Timeout};
use crate::Side::{First, Second};
use crate::error::parse_count;
use crate::spelling::plain;
use crate::{Game, Outcome, Side, Variant};

/// Longer than any result, however it is spelt.
const LONGEST_RESULT: usize = 16;

/// In the order in which they are tried for a result that comes with no `Termination`.
pub(super) const EARLY_ENDS: [EarlyEnd; 5] =
    [Agreement, Resignation(First), Resignation(Second), Timeout(First), Timeout(Second)];

/// A stated result, spelt as the writer would spell it.
pub(super) fn read_result(text: &str) -> Option<String> {
    let may_be_one = text.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '*' | '½'));
    match (may_be_one && text.len() <= LONGEST_RESULT).then(|| plain(text))?.as_str() {
        "*" => Some("*".to_owned()),
        "1/2-1/2" | "½-½" | "0.5-0.5" | "1/2" | "½" => Some("1/2-1/2".to_owned()),
        text => {
            let (first, second) = text.split_once(['-', ':'])?;
            Some(format!("{}-{}", parse_count(first.trim())?, parse_count(second.trim())?))
        }
    }
}

/// Whether a result is true of an outcome. `1-0` is also true of a game that South won on seeds.
pub(super) fn describes(result: &str, outcome: Outcome) -> bool {
    let without_seeds = Outcome::decided(outcome.ending(), outcome.winner());
    result == outcome.to_string() || result == without_seeds.to_string()
}

/// The value of `Termination` for an early end.
pub(super) fn termination(end: EarlyEnd, variant: Variant) -> String {
    match end {
        Resignation(side) => format!("{} resigned", player_tags(variant)[side.index()]),
        Timeout(side) => format!("{} ran out of time", player_tags(variant)[side.index()]),
        Agreement => "Agreement".to_owned(),
    }
}

/// The early ends that a `Termination` may mean: two where it does not say who caused it.
fn named_ends(game: &Game, termination: &str) -> Vec<EarlyEnd> {
    let text = plain(termination);
    let has = |word: &str| text.contains(word);
    let named = player_tags(game.rules().variant()).map(|player| has(&plain(player)));
    let names_winner = has(" won") || has(" wins");
    let losers = Side::BOTH
        .into_iter()
        .filter(|side| named[0] == named[1] || named[side.index()] != names_winner);
    if has("resign") {
        losers.map(Resignation).collect()
    } else if has("time") && !has("times") {
        losers.map(Timeout).collect()
    } else {
        Vec::from_iter(has("agree").then_some(Agreement))
    }
}

/// The early end at the cursor that the two tags tell of, if the game allows one.
pub(super) fn early_end(game: &Game, result: Option<&str>, termination: &str) -> Option<EarlyEnd> {
    let named = named_ends(game, termination);
    let candidates = if named.is_empty() { &EARLY_ENDS[..] } else { &named };
    candidates.iter().copied().find(|&end| {
        game.outcome_of(end).is_ok_and(|outcome| match named.len() {
            0 => result == Some(&outcome.to_string()),
            1 => true,
            _ => result.is_some_and(|result| describes(result, outcome)),
        })
    })
}

/// The values of `Result` and `Termination`. A tag that the game cannot account for is kept,
/// unless reading it would end a game that goes on.
pub(super) fn tags(record: &Record) -> (String, Option<String>) {
    let game = record.game.main_line_only();
    let ends_nothing =
        |text: &&str| early_end(&game, read_result(text.trim()).as_deref(), "").is_none();
    let result = match game.outcome() {
        Some(outcome) => outcome.to_string(),
        None => record.tag(RESULT).filter(ends_nothing).unwrap_or("*").to_owned(),
    };
    let kept = record.tag(TERMINATION).filter(|text| named_ends(&game, text).is_empty());
    let own = game.early_end().map(|end| termination(end, game.rules().variant()));
    (result, own.or(kept.map(str::to_owned)))
}
