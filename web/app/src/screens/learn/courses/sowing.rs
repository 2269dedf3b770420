use siege_sow_rules::Variant;

use super::{FEWER_SEEDS, NO_SEEDS_TAKEN, OTHER_MOVE};
use crate::screens::learn::check::Check::{self, *};
use crate::screens::learn::check::{ALLOWS_CAPTURE, CAPTURES};
use crate::screens::learn::course::Goal::Move;
use crate::screens::learn::course::{Chapter, Course, Step};

pub const BASICS: Course = Course {
    variant: Variant::Sowing,
    name: "basics",
    title: "learn-course-basics",
    chapters: &[
        Chapter { title: "learn-chapter-first-moves", steps: EXAMPLE },
        Chapter { title: "learn-chapter-captures", steps: CAPTURING },
        Chapter { title: "learn-chapter-pairs", steps: PAIRS },
        Chapter { title: "learn-chapter-end", steps: END },
        Chapter { title: "learn-chapter-game", steps: GAME },
    ],
};

/// The opening `4 A 1 E`.
const EXAMPLE: &[Step] = &[
    Step {
        task: "learn-sowing-sow",
        spotlit: &["4"],
        goal: Move(Plays("4")),
        moral: Some("learn-sowing-sow-done"),
        mistakes: &[OTHER_MOVE],
        ..Step::PLAIN
    },
    Step {
        task: "learn-sowing-answer",
        position: Some("4-4-4-0-5-5-5-5-4-4-4-4-0-0-N"),
        lead_in: Some("A"),
        spotlit: &["1"],
        goal: Move(Plays("1")),
        moral: Some("learn-sowing-answer-done"),
        mistakes: &[OTHER_MOVE],
        ..Step::PLAIN
    },
    Step {
        task: "learn-sowing-capture",
        position: Some("0-5-5-1-6-5-0-6-5-5-5-5-0-0-N"),
        spotlit: &["4"],
        goal: Move(CAPTURES),
        moral: Some("learn-sowing-capture-done"),
        mistakes: &[NO_SEEDS_TAKEN],
        ..Step::PLAIN
    },
];

const CAPTURING: &[Step] = &[
    Step {
        task: "learn-sowing-along",
        position: Some("1-0-5-1-4-1-2-1-4-0-3-2-12-12-S"),
        goal: Move(Takes(9)),
        moral: Some("learn-sowing-along-done"),
        mistakes: &[FEWER_SEEDS, NO_SEEDS_TAKEN],
        ..Step::PLAIN
    },
    Step {
        task: "learn-sowing-defend",
        position: Some("0-5-1-4-0-4-4-5-0-0-4-0-10-11-S"),
        spotlit: &["3"],
        goal: Move(Not(&ALLOWS_CAPTURE)),
        moral: Some("learn-sowing-defend-done"),
        mistakes: &[(ALLOWS_CAPTURE, "learn-sowing-defend-caught")],
        ..Step::PLAIN
    },
    Step {
        task: "learn-sowing-pass",
        position: Some("3-0-4-0-3-0-1-2-0-0-0-0-17-18-S"),
        spotlit: &["A", "B"],
        goal: Move(Takes(5)),
        moral: Some("learn-sowing-pass-done"),
        mistakes: &[FEWER_SEEDS, NO_SEEDS_TAKEN],
        ..Step::PLAIN
    },
];

const PAIRS: &[Step] = &[Step {
    task: "learn-sowing-split",
    position: Some("3-0-1-0-0-2-1-4-0-3-5-0-14-15-S"),
    spotlit: &["6"],
    goal: Move(CAPTURES),
    moral: Some("learn-sowing-split-done"),
    mistakes: &[(Plays("6"), "learn-sowing-split-both"), NO_SEEDS_TAKEN],
    ..Step::PLAIN
}];

const GOES_ON: (Check, &str) = (Not(&Ends), "learn-goes-on");

const END: &[Step] = &[
    Step {
        task: "learn-sowing-last-two",
        position: Some("1-1-0-0-0-1-1-0-0-0-0-0-21-23-S"),
        goal: Move(Wins),
        moral: Some("learn-sowing-last-two-done"),
        mistakes: &[GOES_ON, (Ends, "learn-sowing-last-two-apart")],
        ..Step::PLAIN
    },
    Step {
        task: "learn-sowing-series",
        position: Some("0-0-0-0-1-2-1-1-0-0-0-0-24-19-S"),
        goal: Move(Scores(29)),
        moral: Some("learn-sowing-series-done"),
        mistakes: &[GOES_ON, (Wins, "learn-sowing-series-narrow")],
        ..Step::PLAIN
    },
];

const GAME: &[Step] = &[Step { task: "learn-sowing-play", ..Step::PLAIN }];
