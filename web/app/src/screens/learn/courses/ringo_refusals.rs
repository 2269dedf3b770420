//! The six illegal moves, for the player to try.

use siege_sow_rules::Refusal;

use crate::screens::learn::check::{ANY_MOVE, Check};
use crate::screens::learn::course::Goal::Refused;
use crate::screens::learn::course::Step;

pub const LEGAL_MOVE: (Check, &str) = (ANY_MOVE, "learn-legal-move");

pub const REFUSALS: &[Step] = &[
    Step {
        task: "learn-ringo-across-rings",
        position: Some(".....A../......../..A...../......../..D...../........-0-D"),
        spotlit: &["c2", "c5"],
        goal: Refused(Refusal::LongLeapAcrossRings),
        mistakes: &[LEGAL_MOVE],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-crossing",
        position: Some("....A.../......../......../D..A..../......../........-0-D"),
        spotlit: &["a3", "g3"],
        goal: Refused(Refusal::CrossesNeutral),
        moral: Some("learn-ringo-crossing-done"),
        mistakes: &[LEGAL_MOVE],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-from-neutral",
        position: Some("....A.../......../......../.A.....D/......../........-0-D"),
        spotlit: &["n3", "b3"],
        goal: Refused(Refusal::CapturesFromNeutral),
        mistakes: &[LEGAL_MOVE],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-onto-neutral",
        position: Some("....A.../......../.D.....A/......../......../........-0-D"),
        spotlit: &["b4", "n4"],
        goal: Refused(Refusal::DisplacesNeutral),
        mistakes: &[LEGAL_MOVE],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-over-neutral",
        position: Some("....A.../......../A......D/......../......../........-0-A"),
        spotlit: &["a4", "g4"],
        goal: Refused(Refusal::JumpsNeutral),
        mistakes: &[LEGAL_MOVE],
        ..Step::PLAIN
    },
    Step {
        task: "learn-ringo-outward",
        position: Some(".A....../......../....D.../....A.../......../........-0-A"),
        spotlit: &["e3", "e4"],
        goal: Refused(Refusal::AttackerOutward),
        mistakes: &[LEGAL_MOVE],
        ..Step::PLAIN
    },
];
