//! What the sowing game's solution teaches. `tests/strategy.rs` has the solver prove each answer.

use siege_sow_rules::Variant;

use super::{NORTH_CAPTURES, STRATEGY_END};
use crate::screens::learn::check::ANY_MOVE;
use crate::screens::learn::check::Check::*;
use crate::screens::learn::course::Goal::Move;
use crate::screens::learn::course::{Chapter, Course, Step};

pub const STRATEGY: Course = Course {
    variant: Variant::Sowing,
    name: "strategy",
    title: "learn-course-strategy",
    chapters: &[
        Chapter { title: "learn-chapter-openings", steps: OPENINGS },
        Chapter { title: "learn-chapter-when-to-split", steps: PAIRS },
        STRATEGY_END,
    ],
};

const OPENINGS: &[Step] = &[
    Step {
        task: "learn-sowing-open",
        goal: Move(Crosses),
        moral: Some("learn-sowing-open-done"),
        mistakes: &[(ANY_MOVE, "learn-sowing-open-short")],
        ..Step::PLAIN
    },
    Step {
        task: "learn-sowing-reply",
        lead_in: Some("5"),
        goal: Move(OneOf(&["D"])),
        moral: Some("learn-sowing-reply-done"),
        mistakes: &[(ANY_MOVE, "learn-sowing-reply-lost")],
        ..Step::PLAIN
    },
    Step {
        task: "learn-sowing-punish",
        lead_in: Some("2"),
        goal: Move(OneOf(&["C", "E"])),
        moral: Some("learn-sowing-punish-done"),
        mistakes: &[
            (Plays("A"), "learn-sowing-reply-lost"),
            (ANY_MOVE, "learn-sowing-punish-mild"),
        ],
        ..Step::PLAIN
    },
];

const PAIRS: &[Step] = &[
    Step {
        task: "learn-sowing-split-to-take",
        position: Some("0-0-0-2-0-3-0-0-0-0-1-0-22-20-S"),
        goal: Move(OneOf(&["4s"])),
        sequel: &["E", "4"],
        moral: Some("learn-sowing-split-to-take-done"),
        mistakes: &[(ANY_MOVE, "learn-win-gone")],
        ..Step::PLAIN
    },
    Step {
        task: "learn-sowing-split-to-deny",
        position: Some("0-0-0-0-3-2-0-0-0-1-0-0-22-20-S"),
        goal: Move(OneOf(&["6s"])),
        moral: Some("learn-sowing-split-to-deny-done"),
        mistakes: &[NORTH_CAPTURES],
        ..Step::PLAIN
    },
    Step {
        task: "learn-sowing-keep-whole",
        position: Some("2-0-0-1-0-1-0-1-0-3-0-0-20-20-S"),
        spotlit: &["D"],
        goal: Move(OneOf(&["1"])),
        moral: Some("learn-sowing-keep-whole-done"),
        mistakes: &[NORTH_CAPTURES],
        ..Step::PLAIN
    },
];
