//! How four defenders hold two rings. `tests/fortress.rs` checks each claim against the proof.

use siege_sow_rules::Variant;

use super::OTHER_MOVE;
use crate::screens::learn::check::Check::*;
use crate::screens::learn::check::{ALLOWS_CAPTURE, ANY_MOVE, CAPTURES};
use crate::screens::learn::course::Goal::Move;
use crate::screens::learn::course::{Chapter, Course, Step};

pub const FORTRESS: Course = Course {
    variant: Variant::Ringo,
    name: "fortress",
    title: "learn-course-fortress",
    chapters: &[
        Chapter { title: "learn-chapter-keep", steps: KEEP },
        Chapter { title: "learn-chapter-break", steps: BREAK },
        Chapter { title: "learn-chapter-next-game", steps: GAME },
    ],
};

/// The proof is of the traditional rules.
const TRADITIONAL: Step = Step { rules: Some("ringo"), ..Step::PLAIN };

const KEEP: &[Step] = &[
    Step {
        task: "learn-ringo-fortress-rings",
        position: Some("AA...AA./......../...A..../..AA..../...D..../.D...D.D-0-D"),
        spotlit: &["d2"],
        goal: Move(Not(&ALLOWS_CAPTURE)),
        moral: Some("learn-ringo-fortress-rings-done"),
        mistakes: &[
            (All(&[CAPTURES, ALLOWS_CAPTURE]), "learn-ringo-fortress-bait"),
            (ALLOWS_CAPTURE, "learn-ringo-fortress-exposed"),
        ],
        ..TRADITIONAL
    },
    Step {
        task: "learn-ringo-fortress-ready",
        position: Some(".AA..AA./......../......../......../.D...D../D...D..A-1-D"),
        spotlit: &["n1"],
        goal: Move(Not(&Allows(&Wins))),
        moral: Some("learn-ringo-fortress-ready-done"),
        mistakes: &[(Allows(&Wins), "learn-ringo-fortress-no-leap")],
        ..TRADITIONAL
    },
];

const BREAK: &[Step] = &[
    Step {
        task: "learn-ringo-fortress-storm",
        position: Some(".AA..AA./......../......../......../..D...../.D..D.DA-1-A"),
        spotlit: &["n1", "o"],
        goal: Move(LandsOn("o")),
        sequel: &["b1xo-f1"],
        moral: Some("learn-ringo-fortress-storm-done"),
        mistakes: &[OTHER_MOVE],
        ..TRADITIONAL
    },
    Step {
        task: "learn-ringo-fortress-breach",
        position: Some("A.....A./......../.D...D../.......D/..AA..../...D....-0-A"),
        goal: Move(Plays("d2xd1-o")),
        sequel: &["b4-b3", "c2-c1", "b3-b2", "c1-o"],
        moral: Some("learn-ringo-fortress-breach-done"),
        mistakes: &[(ANY_MOVE, "learn-ringo-fortress-slow")],
        ..TRADITIONAL
    },
];

const GAME: &[Step] = &[Step { task: "learn-ringo-fortress-play", ..TRADITIONAL }];
