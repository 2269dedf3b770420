//! The courses themselves, as data. Their words are in `learn.ftl` and `strategy.ftl`.

mod oware;
mod oware_strategy;
mod ringo;
mod ringo_details;
mod ringo_fortress;
mod ringo_refusals;
mod ringo_strategy;
mod sowing;
mod sowing_strategy;

use siege_sow_rules::Variant;

pub use self::ringo_fortress::FORTRESS;
use super::check::{ALLOWS_CAPTURE, ANY_MOVE, CAPTURES, Check};
use super::course::{Chapter, Course, Step};

pub fn of(variant: Variant) -> &'static [Course] {
    match variant {
        Variant::Ringo => {
            &[ringo::BASICS, ringo_details::DETAILS, FORTRESS, ringo_strategy::STRATEGY]
        }
        Variant::Sowing => &[sowing::BASICS, sowing_strategy::STRATEGY],
        Variant::Oware => &[oware::BASICS, oware_strategy::STRATEGY],
    }
}

const STRATEGY_END: Chapter = Chapter {
    title: "learn-chapter-next-game",
    steps: &[Step { task: "learn-strategy-end", ..Step::PLAIN }],
};

// The mistakes that many steps share.
const OTHER_MOVE: (Check, &str) = (ANY_MOVE, "learn-other-move");
const NO_PIECE_TAKEN: (Check, &str) = (Check::Not(&CAPTURES), "learn-no-piece-taken");
const NO_SEEDS_TAKEN: (Check, &str) = (Check::Not(&CAPTURES), "learn-no-seeds-taken");
const FEWER_SEEDS: (Check, &str) = (CAPTURES, "learn-fewer-seeds");
const NORTH_CAPTURES: (Check, &str) = (ALLOWS_CAPTURE, "learn-north-captures");
