use siege_sow_rules::Variant;

use super::{FEWER_SEEDS, NO_SEEDS_TAKEN, OTHER_MOVE};
use crate::screens::learn::check::CAPTURES;
use crate::screens::learn::check::Check::{self, *};
use crate::screens::learn::course::Goal::Move;
use crate::screens::learn::course::{Chapter, Course, Step};

pub const BASICS: Course = Course {
    variant: Variant::Oware,
    name: "basics",
    title: "learn-course-basics",
    chapters: &[
        Chapter { title: "learn-chapter-sowing", steps: SOWING },
        Chapter { title: "learn-chapter-feeding", steps: FEEDING },
        Chapter { title: "learn-chapter-large-pit", steps: LARGE_PIT },
        Chapter { title: "learn-chapter-game", steps: GAME },
    ],
};

const OWN_ROW: (Check, &str) = (Not(&Crosses), "learn-own-row");

const SOWING: &[Step] = &[
    Step {
        task: "learn-oware-sow",
        goal: Move(Crosses),
        moral: Some("learn-oware-sow-done"),
        mistakes: &[(Not(&Crosses), "learn-oware-sow-short")],
        ..Step::PLAIN
    },
    Step {
        task: "learn-oware-capture",
        position: Some("1-1-0-4-0-5-4-1-4-0-3-4-10-11-S"),
        goal: Move(CAPTURES),
        moral: Some("learn-oware-capture-done"),
        mistakes: &[OWN_ROW, NO_SEEDS_TAKEN],
        ..Step::PLAIN
    },
    Step {
        task: "learn-oware-run",
        position: Some("0-3-0-0-4-5-2-4-1-2-1-3-11-12-S"),
        goal: Move(Takes(7)),
        moral: Some("learn-oware-run-done"),
        mistakes: &[OWN_ROW, FEWER_SEEDS],
        ..Step::PLAIN
    },
    Step {
        task: "learn-oware-majority",
        position: Some("0-4-0-1-0-2-3-2-0-4-0-1-22-9-S"),
        goal: Move(Wins),
        moral: Some("learn-oware-majority-done"),
        mistakes: &[OWN_ROW],
        ..Step::PLAIN
    },
];

const SLAM: Option<&str> = Some("3-0-0-3-0-2-1-2-0-0-0-0-18-19-S");

const FEEDING: &[Step] = &[
    Step {
        task: "learn-oware-feed",
        position: Some("0-2-0-4-0-1-0-0-0-0-0-1-20-20-N"),
        lead_in: Some("f"),
        goal: Move(Crosses),
        moral: Some("learn-oware-feed-done"),
        ..Step::PLAIN
    },
    Step {
        task: "learn-oware-slam",
        position: SLAM,
        spotlit: &["F"],
        goal: Move(Slams),
        moral: Some("learn-oware-slam-done"),
        mistakes: &[OTHER_MOVE],
        ..Step::PLAIN
    },
    Step {
        task: "learn-oware-spare",
        position: SLAM,
        goal: Move(CAPTURES),
        moral: Some("learn-oware-spare-done"),
        mistakes: &[(Slams, "learn-oware-spare-slam"), OWN_ROW],
        ..Step::PLAIN
    },
];

const LARGE_PIT: &[Step] = &[
    Step {
        task: "learn-oware-build",
        position: Some("1-0-3-0-1-13-0-1-0-4-0-1-12-12-S"),
        spotlit: &["F"],
        goal: Move(Sows("F")),
        moral: Some("learn-oware-build-done"),
        mistakes: &[
            (Plays("F"), "learn-oware-build-early"),
            (Not(&Sows("F")), "learn-oware-build-short"),
        ],
        ..Step::PLAIN
    },
    Step {
        task: "learn-oware-harvest",
        position: Some("1-0-3-0-0-14-0-1-0-4-0-1-12-12-N"),
        lead_in: Some("d"),
        spotlit: &["a", "b", "c"],
        goal: Move(Takes(7)),
        moral: Some("learn-oware-harvest-done"),
        mistakes: &[OWN_ROW],
        ..Step::PLAIN
    },
];

const GAME: &[Step] = &[Step { task: "learn-oware-play", ..Step::PLAIN }];
