//! Oware's strategy. `tests/strategy.rs` confirms each answer by search.

use siege_sow_rules::Variant;

use super::{NORTH_CAPTURES, STRATEGY_END};
use crate::screens::learn::check::Check::{self, *};
use crate::screens::learn::check::{ANY_MOVE, CAPTURES};
use crate::screens::learn::course::Goal::Move;
use crate::screens::learn::course::{Chapter, Course, Step};

pub const STRATEGY: Course = Course {
    variant: Variant::Oware,
    name: "strategy",
    title: "learn-course-strategy",
    chapters: &[
        Chapter { title: "learn-chapter-counting", steps: COUNTING },
        Chapter { title: "learn-chapter-weak-pits", steps: WEAK_PITS },
        Chapter { title: "learn-chapter-large-pit", steps: LARGE_PIT },
        Chapter { title: "learn-chapter-starving", steps: ENDINGS },
        STRATEGY_END,
    ],
};

const MISCOUNTED: (Check, &str) = (Not(&CAPTURES), "learn-miscounted");

const COUNTING: &[Step] = &[
    Step {
        task: "learn-oware-count-lap",
        position: Some("1-0-2-0-10-15-0-0-1-1-0-2-6-10-S"),
        goal: Move(CAPTURES),
        moral: Some("learn-oware-count-lap-done"),
        mistakes: &[MISCOUNTED],
        ..Step::PLAIN
    },
    Step {
        task: "learn-oware-count-reply",
        position: Some("1-1-0-3-3-4-2-0-5-1-4-4-9-11-S"),
        goal: Move(OneOf(&["F"])),
        moral: Some("learn-oware-count-reply-done"),
        mistakes: &[
            (All(&[Takes(3), Allows(&Takes(4))]), "learn-oware-count-reply-greedy"),
            MISCOUNTED,
        ],
        ..Step::PLAIN
    },
];

const WEAK_PITS: &[Step] = &[
    Step {
        task: "learn-oware-reinforce",
        position: Some("2-2-1-0-0-1-4-2-0-0-3-4-14-15-S"),
        spotlit: &["e"],
        goal: Move(Not(&Allows(&CAPTURES))),
        moral: Some("learn-oware-reinforce-done"),
        mistakes: &[NORTH_CAPTURES],
        ..Step::PLAIN
    },
    Step {
        task: "learn-oware-fork",
        position: Some("1-4-8-0-0-1-3-1-0-1-0-2-15-12-S"),
        spotlit: &["b", "f"],
        goal: Move(OneOf(&["B"])),
        sequel: &["b", "C"],
        moral: Some("learn-oware-fork-done"),
        mistakes: &[(ANY_MOVE, "learn-oware-fork-parried")],
        ..Step::PLAIN
    },
];

const LARGE_PIT: &[Step] = &[
    Step {
        task: "learn-oware-ripen",
        position: Some("4-8-0-16-0-2-9-0-0-0-0-0-6-3-S"),
        spotlit: &["D"],
        goal: Move(OneOf(&["A"])),
        sequel: &["a", "D"],
        moral: Some("learn-oware-ripen-done"),
        mistakes: &[(CAPTURES, "learn-oware-ripen-early"), (Crosses, "learn-oware-ripen-fed")],
        ..Step::PLAIN
    },
    Step {
        task: "learn-oware-overload",
        position: Some("0-1-0-4-1-3-3-0-17-0-1-0-9-9-S"),
        spotlit: &["c"],
        goal: Move(Not(&Allows(&CAPTURES))),
        moral: Some("learn-oware-overload-done"),
        mistakes: &[NORTH_CAPTURES],
        ..Step::PLAIN
    },
];

const MUST_FEED: (Check, &str) = (ANY_MOVE, "learn-oware-must-feed");

const ENDINGS: &[Step] = &[
    Step {
        task: "learn-oware-starve",
        position: Some("0-1-0-1-1-0-0-0-0-0-1-0-21-23-S"),
        goal: Move(OneOf(&["B"])),
        sequel: &["e", "C", "f"],
        moral: Some("learn-oware-starve-done"),
        mistakes: &[MUST_FEED],
        ..Step::PLAIN
    },
    Step {
        task: "learn-oware-tempo",
        position: Some("0-1-1-1-0-0-0-0-1-0-0-0-21-23-S"),
        goal: Move(OneOf(&["D"])),
        sequel: &["c", "C", "d", "B", "e", "C", "f"],
        moral: Some("learn-oware-tempo-done"),
        mistakes: &[MUST_FEED],
        ..Step::PLAIN
    },
];
