//! Ringo's strategy. `tests/strategy.rs` proves each answer, nearly all from the endgame tables.

use siege_sow_rules::Variant;

use super::{NO_PIECE_TAKEN, STRATEGY_END};
use crate::screens::learn::check::Check::{self, *};
use crate::screens::learn::check::{ALLOWS_CAPTURE, ANY_MOVE, CAPTURES};
use crate::screens::learn::course::Goal::Move;
use crate::screens::learn::course::{Chapter, Course, Step};

pub const STRATEGY: Course = Course {
    variant: Variant::Ringo,
    name: "strategy",
    title: "learn-course-strategy",
    chapters: &[
        Chapter { title: "learn-chapter-neutral", steps: NEUTRAL },
        Chapter { title: "learn-chapter-in-pairs", steps: PAIRS },
        Chapter { title: "learn-chapter-inner-rings", steps: INNER_RINGS },
        Chapter { title: "learn-chapter-endings", steps: ENDINGS },
        STRATEGY_END,
    ],
};

const WIN_GONE: (Check, &str) = (ANY_MOVE, "learn-win-gone");
const TOO_LATE: (Check, &str) = (ANY_MOVE, "learn-ringo-too-late");

const NEUTRAL: &[Step] = &[
    Step {
        task: "learn-ringo-hit-and-hide",
        position: Some("..A..A../....A.../......../DA....../D......./..D...D.-0-A"),
        goal: Move(OneOf(&["b3xa3-n3"])),
        moral: Some("learn-ringo-hit-and-hide-done"),
        mistakes: &[
            (All(&[CAPTURES, ALLOWS_CAPTURE]), "learn-ringo-hit-and-hide-caught"),
            NO_PIECE_TAKEN,
        ],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-safe-road",
        position: Some("......../......../......../....D.../.......A/...A....-0-A"),
        goal: Move(OneOf(&["n2-n1"])),
        sequel: &["e3-e2", "n1-o", "e2-d2", "d1-o"],
        moral: Some("learn-ringo-safe-road-done"),
        mistakes: &[WIN_GONE],
        ..Step::PLAIN
    },
];

const PAIRS: &[Step] = &[
    Step {
        task: "learn-ringo-cover",
        position: Some("......../......../......../......../......A./.D...A..-1-A"),
        spotlit: &["f1"],
        goal: Move(OneOf(&["g2-g1"])),
        sequel: &["b1xf1", "g1xf1"],
        moral: Some("learn-ringo-cover-done"),
        mistakes: &[(Allows(&All(&[CAPTURES, Not(&ALLOWS_CAPTURE)])), "learn-ringo-cover-alone")],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-ambush",
        rules: Some("ringo"),
        position: Some("......../......../......../......../..D...AA/........-1-A"),
        spotlit: &["c1", "g1"],
        goal: Move(OneOf(&["n2-n1"])),
        sequel: &["c2-c1", "n1-o", "c1xo-g1", "g2xg1"],
        moral: Some("learn-ringo-ambush-done"),
        mistakes: &[WIN_GONE],
        ..Step::PLAIN
    },
];

const INNER_RINGS: &[Step] = &[
    Step {
        task: "learn-ringo-race",
        position: Some("......../......../......../...D..../.....A../........-1-D"),
        goal: Move(OneOf(&["d3-d2"])),
        sequel: &["f2-f1", "d2-d1", "f1-o", "d1xo-n1"],
        moral: Some("learn-ringo-race-done"),
        mistakes: &[TOO_LATE],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-hold",
        rules: Some("ringo"),
        position: Some("......../......../......../......../D..AA.../........-1-D"),
        goal: Move(OneOf(&["a2-a1"])),
        moral: Some("learn-ringo-hold-done"),
        mistakes: &[(Allows(&Wins), "learn-ringo-hold-taken"), TOO_LATE],
        ..Step::PLAIN
    },
];

const ENDINGS: &[Step] = &[
    Step {
        task: "learn-ringo-two-on-one",
        position: Some("......../......../......../......../..D...../...A...A-0-A"),
        goal: Move(OneOf(&["n1-o"])),
        sequel: &["c2-c1", "d1xc1"],
        moral: Some("learn-ringo-two-on-one-done"),
        mistakes: &[WIN_GONE],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-two-on-two",
        position: Some("......../......../......../..D..D../......../.AA.....-0-D"),
        goal: Move(OneOf(&["f3-f2"])),
        sequel: &["b1-o", "f2-f1", "c1-o", "f1xo-b1"],
        moral: Some("learn-ringo-two-on-two-done"),
        mistakes: &[TOO_LATE],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-three-on-one",
        position: Some("......../......../......../......../......D./A..A..A.-0-A"),
        spotlit: &["g1"],
        goal: Move(OneOf(&["g1-o", "g1-f1"])),
        moral: Some("learn-ringo-three-on-one-done"),
        mistakes: &[WIN_GONE],
        ..Step::PLAIN
    },
];
