//! Why a move is a mistake, put into the player's language.

use siege_sow_engine::verdict::Cause;
use siege_sow_rules::Capture;
use siege_sow_rules::ringo::Cell;

/// What a mistake did, where `name` is the opponent's.
pub fn cause(cause: Cause, name: String) -> String {
    match cause {
        Cause::EndsGame => t!("cause-ends-game"),
        Cause::AllowsWin(moves) => t!("cause-allows-win", name = name, moves = moves),
        Cause::MissesWin(moves) => t!("cause-misses-win", moves = moves),
        Cause::LeavesCitadel => t!("cause-leaves-citadel"),
        Cause::OpensCitadel => t!("cause-opens-citadel"),
        Cause::Allows(Capture::Leap(Cell::CITADEL)) => t!("cause-allows-leap"),
        Cause::Allows(Capture::Leap(cell) | Capture::Displacement(cell)) => {
            t!("cause-allows-capture", name = name, cell = cell.to_string())
        }
        Cause::Allows(Capture::Seeds { gain, .. }) => {
            t!("cause-allows-seeds", name = name, seeds = gain)
        }
        Cause::Misses(Capture::Leap(Cell::CITADEL)) => t!("cause-misses-leap"),
        Cause::Misses(Capture::Leap(cell) | Capture::Displacement(cell)) => {
            t!("cause-misses-capture", cell = cell.to_string())
        }
        Cause::Misses(Capture::Seeds { gain, .. }) => t!("cause-misses-seeds", seeds = gain),
        Cause::LosesPiece => t!("cause-loses-piece"),
        Cause::LowersMargin { seeds, is_proved: true } => t!("cause-costs-seeds", seeds = seeds),
        Cause::LowersMargin { seeds, is_proved: false } => t!("cause-costs-about", seeds = seeds),
        Cause::LosesSeeds(seeds) => t!("cause-loses-seeds", seeds = seeds),
        Cause::Drifts => t!("cause-drifts", name = name),
    }
}
