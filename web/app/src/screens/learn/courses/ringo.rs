//! What a first game of Ringo needs, and no more.

use siege_sow_rules::Variant;

use super::{NO_PIECE_TAKEN, OTHER_MOVE};
use crate::screens::learn::check::Check::*;
use crate::screens::learn::check::{ALLOWS_CAPTURE, ANY_MOVE, CAPTURES};
use crate::screens::learn::course::Goal::Move;
use crate::screens::learn::course::{Chapter, Course, Step};

pub const BASICS: Course = Course {
    variant: Variant::Ringo,
    name: "basics",
    title: "learn-course-basics",
    chapters: &[
        Chapter { title: "learn-chapter-moves", steps: MOVES },
        Chapter { title: "learn-chapter-captures", steps: CAPTURING },
        Chapter { title: "learn-chapter-neutral", steps: NEUTRAL },
        Chapter { title: "learn-chapter-citadel", steps: CITADEL },
        Chapter { title: "learn-chapter-game", steps: GAME },
    ],
};

const MOVES: &[Step] = &[
    Step {
        task: "learn-ringo-goal",
        position: Some("......../......A./D......./....D.../......../..A.....-1-A"),
        spotlit: &["c1", "o"],
        goal: Move(Wins),
        moral: Some("learn-ringo-goal-done"),
        mistakes: &[OTHER_MOVE],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-step",
        goal: Move(GoesInward),
        moral: Some("learn-ringo-step-done"),
        mistakes: &[(ANY_MOVE, "learn-ringo-step-sideways")],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-slide",
        position: Some("A...A.A./..A...../......../.D....../......../........-0-D"),
        spotlit: &["b3", "f3"],
        goal: Move(LandsOn("f3")),
        moral: Some("learn-ringo-slide-done"),
        mistakes: &[OTHER_MOVE],
        ..Step::PLAIN
    },
];

const CAPTURING: &[Step] = &[
    Step {
        task: "learn-ringo-displace",
        position: Some(".A....../......../...A..../...D..../...A..../D.....D.-0-A"),
        spotlit: &["d4", "d3"],
        goal: Move(CAPTURES),
        moral: Some("learn-ringo-displace-done"),
        mistakes: &[NO_PIECE_TAKEN],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-leap",
        position: Some("A.....A./..A...../..D..D../......../......../D.......-0-A"),
        spotlit: &["c5", "c3"],
        goal: Move(Leaps),
        moral: Some("learn-ringo-leap-done"),
        mistakes: &[
            (All(&[CAPTURES, ALLOWS_CAPTURE]), "learn-ringo-leap-displaced"),
            NO_PIECE_TAKEN,
        ],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-must-capture",
        position: Some("A....A../......../....D..A/..A...../..A...../..D...D.-0-D"),
        goal: Move(CAPTURES),
        sequel: &["c3xc2"],
        moral: Some("learn-ringo-must-capture-done"),
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-sixth",
        position: Some("......../......../.D..AA../......../......../...D....-0-D"),
        goal: Move(Wins),
        moral: Some("learn-ringo-sixth-done"),
        ..Step::PLAIN
    },
];

const NEUTRAL: &[Step] = &[Step {
    task: "learn-ringo-shelter",
    position: Some("..AA..../......../A......./..D.D.../......../.....D..-0-D"),
    lead_in: Some("e3-e4"),
    spotlit: &["a4"],
    goal: Move(Not(&ALLOWS_CAPTURE)),
    moral: Some("learn-ringo-shelter-done"),
    mistakes: &[(ALLOWS_CAPTURE, "learn-ringo-shelter-caught")],
    ..Step::PLAIN
}];

const CITADEL: &[Step] = &[Step {
    task: "learn-ringo-leap-over",
    position: Some("..A...../.....A../......../....D.../......../.D.....A-1-A"),
    lead_in: Some("n1-o"),
    spotlit: &["b1", "f1"],
    goal: Move(CAPTURES),
    moral: Some("learn-ringo-leap-over-done"),
    ..Step::PLAIN
}];

const GAME: &[Step] = &[Step { task: "learn-ringo-play", ..Step::PLAIN }];
