//! Ratings and mistakes, put into the player's language.

use model::session::Session;
use siege_sow_protocol::Outlook;
use siege_sow_rules::ringo::Cell;
use ui::words::subject;

use super::rating::{Rating, percent, turns};
use super::review::{Cause, Grade, Mistake};

fn sign(amount: i16) -> char {
    if amount < 0 { '−' } else { '+' }
}

fn whole_seeds(seeds: i16) -> String {
    if seeds == 0 { "0".into() } else { format!("{}{}", sign(seeds), seeds.abs()) }
}

fn seeds(tenths: i16) -> String {
    t!("value-decimal", whole = tenths.abs() / 10, tenths = tenths.abs() % 10)
}

/// For the side to move, in the few letters that fit on a pit.
pub fn short_value(rating: &Rating) -> String {
    match rating.outlook {
        Outlook::WinIn(plies) => t!("value-win-short", moves = turns(plies)),
        Outlook::LossIn(plies) => t!("value-loss-short", moves = turns(plies)),
        Outlook::Seeds(tenths) => format!("≈{}", whole_seeds((tenths + 5 * tenths.signum()) / 10)),
        Outlook::ProvedSeeds(seeds) => whole_seeds(seeds.into()),
        _ => value(rating),
    }
}

/// For the side to move.
pub fn value(rating: &Rating) -> String {
    match rating.outlook {
        Outlook::Open => t!("value-chance", percent = percent(rating.chance)),
        Outlook::Seeds(0) => "≈ 0".into(),
        Outlook::Seeds(tenths) => format!("≈ {}{}", sign(tenths), seeds(tenths)),
        Outlook::ProvedSeeds(seeds @ 1..) => t!("value-proved-win", seeds = seeds),
        Outlook::ProvedSeeds(seeds @ ..0) => t!("value-proved-loss", seeds = -seeds),
        Outlook::WinIn(plies) => t!("value-win", moves = turns(plies)),
        Outlook::LossIn(plies) => t!("value-loss", moves = turns(plies)),
        Outlook::Draw | Outlook::ProvedSeeds(0) => t!("value-draw"),
    }
}

/// Who stands better, as a sentence.
pub fn standing(session: &Session, rating: &Rating) -> String {
    let name =
        |is_mover| subject(session, if is_mover { rating.side } else { rating.side.other() });
    match (rating.outlook, percent(rating.chance)) {
        (Outlook::WinIn(plies), _) => t!("standing-win", name = name(true), moves = turns(plies)),
        (Outlook::LossIn(plies), _) => t!("standing-win", name = name(false), moves = turns(plies)),
        (Outlook::Draw | Outlook::ProvedSeeds(0), _) => t!("standing-draw"),
        (Outlook::ProvedSeeds(seeds), _) => {
            t!("standing-proved", name = name(seeds > 0), seeds = seeds.abs())
        }
        (Outlook::Seeds(0), _) => t!("standing-seeds-even"),
        (Outlook::Open, 50) => t!("standing-even"),
        (Outlook::Seeds(tenths), _) => {
            t!("standing-seeds", name = name(tenths > 0), seeds = seeds(tenths))
        }
        (Outlook::Open, share) => {
            t!("standing-chance", name = name(share > 50), percent = share.max(100 - share))
        }
    }
}

/// What a mistake has cost: in proved results if both are known, and otherwise in chances.
pub fn loss(Mistake { played, better, .. }: &Mistake) -> String {
    let result = |seeds: i8| match seeds {
        1.. => t!("review-result-win", seeds = seeds),
        0 => t!("review-result-draw"),
        ..0 => t!("review-result-loss", seeds = -seeds),
    };
    match better.proved_seeds().zip(played.proved_seeds()) {
        Some((from, to)) => t!("review-proved-loss", from = result(from), to = result(to)),
        None => t!("review-loss", from = percent(better.chance), to = percent(played.chance)),
    }
}

/// Its name for styles and messages, and its mark.
pub fn grade(grade: Grade) -> (&'static str, &'static str) {
    match grade {
        Grade::Inaccuracy => ("inaccuracy", "?!"),
        Grade::Mistake => ("mistake", "?"),
        Grade::Blunder => ("blunder", "??"),
    }
}

/// What happened, where `name` is the opponent's.
pub fn cause(cause: Cause, name: String) -> String {
    match cause {
        Cause::EndsGame => t!("cause-ends-game"),
        Cause::AllowsWin(moves) => t!("cause-allows-win", name = name, moves = moves),
        Cause::MissesWin(moves) => t!("cause-misses-win", moves = moves),
        Cause::LeavesCitadel => t!("cause-leaves-citadel"),
        Cause::OpensCitadel => t!("cause-opens-citadel"),
        Cause::AllowsCapture(Cell::CITADEL) => t!("cause-allows-leap"),
        Cause::AllowsCapture(cell) => {
            t!("cause-allows-capture", name = name, cell = cell.to_string())
        }
        Cause::MissesCapture(Cell::CITADEL) => t!("cause-misses-leap"),
        Cause::MissesCapture(cell) => t!("cause-misses-capture", cell = cell.to_string()),
        Cause::LosesPiece => t!("cause-loses-piece"),
        Cause::AllowsSeeds(seeds) => t!("cause-allows-seeds", name = name, seeds = seeds),
        Cause::MissesSeeds(seeds) => t!("cause-misses-seeds", seeds = seeds),
        Cause::LosesSeeds(seeds) => t!("cause-loses-seeds", seeds = seeds),
        Cause::Drifts => t!("cause-drifts", name = name),
    }
}
