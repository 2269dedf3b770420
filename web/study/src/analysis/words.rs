//! Ratings and mistakes, put into the player's language.

use model::session::Session;
use siege_sow_protocol::Outlook;
use siege_sow_rules::ringo::Cell;
use ui::words::player;

use super::rating::{Rating, percent, turns};
use super::review::{Cause, Grade};

fn sign(tenths: i16) -> char {
    if tenths < 0 { '−' } else { '+' }
}

fn seeds(tenths: i16) -> String {
    t!("value-decimal", whole = tenths.abs() / 10, tenths = tenths.abs() % 10)
}

/// For the side to move, in the few letters that fit on a pit.
pub fn short_value(rating: &Rating) -> String {
    match rating.outlook {
        Outlook::WinIn(plies) => t!("value-win-short", moves = turns(plies)),
        Outlook::LossIn(plies) => t!("value-loss-short", moves = turns(plies)),
        Outlook::Seeds(tenths) if tenths.abs() >= 100 => {
            format!("{}{}", sign(tenths), (tenths.abs() + 5) / 10)
        }
        _ => value(rating),
    }
}

/// For the side to move.
pub fn value(rating: &Rating) -> String {
    match rating.outlook {
        Outlook::Open => t!("value-chance", percent = percent(rating.chance)),
        Outlook::Seeds(0) => "0".into(),
        Outlook::Seeds(tenths) => {
            format!("{}{}", sign(tenths), seeds(tenths))
        }
        Outlook::WinIn(plies) => t!("value-win", moves = turns(plies)),
        Outlook::LossIn(plies) => t!("value-loss", moves = turns(plies)),
        Outlook::Draw => t!("value-draw"),
    }
}

/// Who stands better, as a sentence.
pub fn standing(session: &Session, rating: &Rating) -> String {
    let name = |is_mover| player(session, if is_mover { rating.side } else { rating.side.other() });
    match (rating.outlook, percent(rating.chance)) {
        (Outlook::WinIn(plies), _) => t!("standing-win", name = name(true), moves = turns(plies)),
        (Outlook::LossIn(plies), _) => t!("standing-win", name = name(false), moves = turns(plies)),
        (Outlook::Draw, _) => t!("standing-draw"),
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
