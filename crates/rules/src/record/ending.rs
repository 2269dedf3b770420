//! Results and early ends, as `Result` and `Termination` tell them.

use super::spelling::plain;
use super::tags::{RESULT, TERMINATION};
use super::{Record, player_tags};
use crate::error::parse_count;
use crate::{EarlyEnd, Game, Outcome, Side};

/// Longer than any result, however it is spelt.
const LONGEST_RESULT: usize = 16;

/// A result as a file states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Score {
    Unfinished,
    Draw,
    Points(u16, u16),
}

impl Score {
    pub(super) fn read(text: &str) -> Option<Score> {
        let may_be_one = text.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '*' | '½'));
        if !may_be_one || text.len() > LONGEST_RESULT {
            return None;
        }
        match plain(text).as_str() {
            "*" => Some(Score::Unfinished),
            "1/2-1/2" | "½-½" | "0.5-0.5" | "1/2" | "½" => Some(Score::Draw),
            text => {
                let (first, second) = text.split_once(['-', ':'])?;
                Some(Score::Points(parse_count(first.trim())?, parse_count(second.trim())?))
            }
        }
    }

    fn of(outcome: Outcome) -> Score {
        match outcome.scores() {
            Some([south, north]) => Score::Points(south.into(), north.into()),
            None => Score::of_winner(outcome),
        }
    }

    fn of_winner(outcome: Outcome) -> Score {
        match outcome.winner() {
            Some(Side::First) => Score::Points(1, 0),
            Some(Side::Second) => Score::Points(0, 1),
            None => Score::Draw,
        }
    }

    /// `1-0` is also true of a game that South won on seeds.
    pub(super) fn describes(self, outcome: Outcome) -> bool {
        self == Score::of(outcome) || self == Score::of_winner(outcome)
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
        losers.map(EarlyEnd::Resignation).collect()
    } else if has("time") && !has("times") {
        losers.map(EarlyEnd::Timeout).collect()
    } else {
        Vec::from_iter(has("agree").then_some(EarlyEnd::Agreement))
    }
}

/// The early end at the cursor that the two tags tell of, if the game allows one.
pub(super) fn early_end(game: &Game, score: Option<Score>, termination: &str) -> Option<EarlyEnd> {
    use EarlyEnd::{Agreement, Resignation, Timeout};
    let gives = |end, agrees: fn(Score, Outcome) -> bool| {
        score.zip(game.outcome_of(end).ok()).is_some_and(|(score, outcome)| agrees(score, outcome))
    };
    match named_ends(game, termination)[..] {
        [end] => game.outcome_of(end).ok().map(|_| end),
        [one, other] => [one, other].into_iter().find(|&end| gives(end, Score::describes)),
        _ => {
            let [first, second] = Side::BOTH;
            [Agreement, Resignation(first), Resignation(second), Timeout(first), Timeout(second)]
                .into_iter()
                .find(|&end| gives(end, |score, outcome| score == Score::of(outcome)))
        }
    }
}

/// The values of `Result` and `Termination`. A tag that the game cannot account for is kept,
/// unless reading it would end a game that goes on.
pub(super) fn tags(record: &Record) -> (String, Option<String>) {
    let mut game = record.game.clone();
    game.seek_end();
    let players = player_tags(game.rules().variant());
    let kept = record.tag(TERMINATION).filter(|text| named_ends(&game, text).is_empty());
    let termination = match game.early_end() {
        Some(EarlyEnd::Resignation(side)) => Some(format!("{} resigned", players[side.index()])),
        Some(EarlyEnd::Timeout(side)) => Some(format!("{} ran out of time", players[side.index()])),
        Some(EarlyEnd::Agreement) => Some("Agreement".to_owned()),
        None => kept.map(str::to_owned),
    };
    let ends_nothing = |text: &&str| early_end(&game, Score::read(text.trim()), "").is_none();
    let result = match game.outcome() {
        Some(outcome) => outcome.to_string(),
        None => record.tag(RESULT).filter(ends_nothing).unwrap_or("*").to_owned(),
    };
    (result, termination)
}
