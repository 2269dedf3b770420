//! Ringo's second part: the rare cases, and a first plan for each side.

use siege_sow_rules::{Refusal, Variant};

use super::ringo_refusals::{LEGAL_MOVE, REFUSALS};
use super::{NO_PIECE_TAKEN, OTHER_MOVE};
use crate::screens::learn::check::Check::*;
use crate::screens::learn::check::{ALLOWS_CAPTURE, CAPTURES};
use crate::screens::learn::course::Goal::{Move, Refused};
use crate::screens::learn::course::{Chapter, Course, Step};

pub const DETAILS: Course = Course {
    variant: Variant::Ringo,
    name: "details",
    title: "learn-course-details",
    chapters: &[
        Chapter { title: "learn-chapter-leaps", steps: LEAPS },
        Chapter { title: "learn-chapter-neutral", steps: NEUTRAL },
        Chapter { title: "learn-chapter-illegal", steps: REFUSALS },
        Chapter { title: "learn-chapter-strategy", steps: STRATEGY },
        Chapter { title: "learn-chapter-sanctuary", steps: SANCTUARY },
        Chapter { title: "learn-chapter-next-game", steps: GAME },
    ],
};

const LEAPS: &[Step] = &[
    Step {
        task: "learn-ringo-long-leap",
        position: Some("A......./......../....A.../.D..A.../......../......D.-0-D"),
        spotlit: &["b3", "f3"],
        goal: Move(Leaps),
        moral: Some("learn-ringo-long-leap-done"),
        mistakes: &[(ALLOWS_CAPTURE, "learn-ringo-long-leap-displaced")],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-leap-in",
        position: Some("......../.A....../.....D../.......A/...A..../...D....-0-A"),
        spotlit: &["d2", "o"],
        goal: Move(All(&[Leaps, LandsOn("o")])),
        moral: Some("learn-ringo-leap-in-done"),
        mistakes: &[(CAPTURES, "learn-ringo-leap-in-short"), NO_PIECE_TAKEN],
        ..Step::PLAIN
    },
];

const NEUTRAL: &[Step] = &[Step {
    task: "learn-ringo-limit",
    position: Some("..A...../.......A/....D..A/......../......A./..D.....-0-A"),
    spotlit: &["g2", "n2"],
    goal: Refused(Refusal::NeutralFull),
    moral: Some("learn-ringo-limit-done"),
    mistakes: &[LEGAL_MOVE],
    ..Step::PLAIN
}];

const STRATEGY: &[Step] = &[
    Step {
        task: "learn-ringo-gather",
        position: Some("..AAA.A./A......./.....D.A/.......A/.D....../..D.D...-0-A"),
        goal: Move(EntersNeutral),
        moral: Some("learn-ringo-gather-done"),
        mistakes: &[(ALLOWS_CAPTURE, "learn-ringo-gather-alone"), OTHER_MOVE],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-guard",
        position: Some(".A..A.../......../...D...A/......../..D..D.A/........-1-A"),
        lead_in: Some("n2-n1"),
        goal: Move(Not(&Allows(&Wins))),
        moral: Some("learn-ringo-guard-done"),
        mistakes: &[(Allows(&Wins), "learn-ringo-guard-lost")],
        ..Step::PLAIN
    },
];

const SANCTUARY: &[Step] = &[Step {
    task: "learn-ringo-sanctuary",
    rules: Some("ringo,sanctuary,must-capture"),
    position: Some("..A...../.....A../......../....D.../......../.D.....A-1-A"),
    goal: Move(Wins),
    moral: Some("learn-ringo-sanctuary-done"),
    mistakes: &[OTHER_MOVE],
    ..Step::PLAIN
}];

const GAME: &[Step] = &[Step { task: "learn-ringo-ready", ..Step::PLAIN }];
