use siege_sow_rules::{Refusal, RuleOption};

use super::ringo_refusals::{LEGAL_MOVE, REFUSALS};
use super::{NO_PIECE_TAKEN, OTHER_MOVE};
use crate::learn::check::Check::*;
use crate::learn::check::{ALLOWS_CAPTURE, ANY_MOVE, CAPTURES};
use crate::learn::course::Goal::{Move, Refused};
use crate::learn::course::{Chapter, Step};

pub const CHAPTERS: &[Chapter] = &[
    Chapter { title: "learn-chapter-moves", is_optional: false, steps: MOVES },
    Chapter { title: "learn-chapter-captures", is_optional: false, steps: CAPTURING },
    Chapter { title: "learn-chapter-neutral", is_optional: false, steps: NEUTRAL },
    Chapter { title: "learn-chapter-citadel", is_optional: false, steps: CITADEL },
    Chapter { title: "learn-chapter-illegal", is_optional: true, steps: REFUSALS },
    Chapter { title: "learn-chapter-strategy", is_optional: true, steps: STRATEGY },
    Chapter { title: "learn-chapter-options", is_optional: false, steps: OPTIONS },
    Chapter { title: "learn-chapter-game", is_optional: false, steps: GAME },
];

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
        task: "learn-ringo-sixth",
        position: Some("......../......../.D..AA../......../......../...D....-0-D"),
        goal: Move(Wins),
        moral: Some("learn-ringo-sixth-done"),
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
        task: "learn-ringo-long-leap",
        position: Some("A......./......../....A.../.D..A.../......../......D.-0-D"),
        spotlit: &["b3", "f3"],
        goal: Move(Leaps),
        moral: Some("learn-ringo-long-leap-done"),
        mistakes: &[
            (All(&[CAPTURES, ALLOWS_CAPTURE]), "learn-ringo-long-leap-displaced"),
            NO_PIECE_TAKEN,
        ],
        ..Step::PLAIN
    },
];

const NEUTRAL: &[Step] = &[
    Step {
        task: "learn-ringo-shelter",
        position: Some("..AA..../......../A......./..D.D.../......../.....D..-0-D"),
        lead_in: Some("e3-e4"),
        spotlit: &["a4"],
        goal: Move(Not(&ALLOWS_CAPTURE)),
        moral: Some("learn-ringo-shelter-done"),
        mistakes: &[(ALLOWS_CAPTURE, "learn-ringo-shelter-caught")],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-limit",
        position: Some("..A...../.......A/....D..A/......../......A./..D.....-0-A"),
        spotlit: &["g2", "n2"],
        goal: Refused(Refusal::NeutralFull),
        moral: Some("learn-ringo-limit-done"),
        mistakes: &[LEGAL_MOVE],
        ..Step::PLAIN
    },
];

const CITADEL: &[Step] = &[
    Step {
        task: "learn-ringo-leap-in",
        position: Some("......../.A....../.....D../.......A/...A..../...D....-0-A"),
        spotlit: &["d2", "o"],
        goal: Move(All(&[Leaps, LandsOn("o")])),
        moral: Some("learn-ringo-leap-in-done"),
        mistakes: &[(CAPTURES, "learn-ringo-leap-in-short"), NO_PIECE_TAKEN],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-leap-over",
        position: Some("..A...../.....A../......../....D.../......../.D.....A-1-A"),
        lead_in: Some("n1-o"),
        spotlit: &["b1", "f1"],
        goal: Move(Not(&Loses)),
        moral: Some("learn-ringo-leap-over-done"),
        mistakes: &[(Loses, "learn-ringo-leap-over-lost")],
        ..Step::PLAIN
    },
];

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

const OPTIONS: &[Step] = &[
    Step {
        task: "learn-ringo-sanctuary",
        option: Some(RuleOption::Sanctuary),
        position: Some("..A...../.....A../......../....D.../......../.D.....A-1-A"),
        goal: Move(Wins),
        moral: Some("learn-ringo-sanctuary-done"),
        mistakes: &[OTHER_MOVE],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-must-capture",
        option: Some(RuleOption::MustCapture),
        position: Some("A....A../......../....D..A/..A...../..A...../..D...D.-0-D"),
        goal: Move(CAPTURES),
        reply: Some("c3xc2"),
        moral: Some("learn-ringo-must-capture-done"),
        ..Step::PLAIN
    },
];

const GAME: &[Step] = &[Step { task: "learn-ringo-play", ..Step::PLAIN }];
