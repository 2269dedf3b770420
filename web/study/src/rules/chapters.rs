//! What each rules page says, by message key, and what its diagrams show.

use Origin::{House, Reading, Tradition};
use siege_sow_rules::Variant;

/// Where a rule comes from. Players are told which ones are ours.
#[derive(Clone, Copy)]
pub enum Origin {
    Tradition,
    Reading,
    House,
}

pub enum Show {
    Position,
    MovesOf(&'static str),
    Move(&'static str),
}

pub struct Diagram {
    /// `None` for the usual start.
    pub position: Option<&'static str>,
    pub show: Show,
    pub caption: &'static str,
}

pub struct Chapter {
    pub heading: &'static str,
    pub paragraphs: &'static [(Origin, &'static str)],
    pub diagram: Option<Diagram>,
}

pub fn of(variant: Variant) -> &'static [Chapter] {
    match variant {
        Variant::Ringo => RINGO,
        Variant::Sowing => SOWING,
        Variant::Oware => OWARE,
    }
}

const RINGO: &[Chapter] = &[
    Chapter {
        heading: "ringo-heading-board",
        paragraphs: &[
            (Tradition, "ringo-about"),
            (Tradition, "ringo-cells"),
            (Tradition, "ringo-goal"),
        ],
        diagram: Some(Diagram {
            position: None,
            show: Show::Position,
            caption: "ringo-diagram-start",
        }),
    },
    Chapter {
        heading: "ringo-heading-attackers",
        paragraphs: &[(Tradition, "ringo-attacker-step"), (Tradition, "ringo-attacker-enters")],
        diagram: Some(Diagram {
            position: Some("....A.../......../......../..A...../......../D.......-0-A"),
            show: Show::MovesOf("c3"),
            caption: "ringo-diagram-attacker",
        }),
    },
    Chapter {
        heading: "ringo-heading-defenders",
        paragraphs: &[(Tradition, "ringo-defender-slide")],
        diagram: Some(Diagram {
            position: Some("A...A.../......../......../..D...../......../........-0-D"),
            show: Show::MovesOf("c3"),
            caption: "ringo-diagram-defender",
        }),
    },
    Chapter {
        heading: "ringo-heading-captures",
        paragraphs: &[
            (Tradition, "ringo-capture-choice"),
            (Tradition, "ringo-displace"),
            (Reading, "ringo-displace-far"),
            (Tradition, "ringo-leap"),
        ],
        diagram: Some(Diagram {
            position: Some("......../......../.A....../.D..A.../......../........-0-D"),
            show: Show::MovesOf("b3"),
            caption: "ringo-diagram-captures",
        }),
    },
    Chapter {
        heading: "ringo-heading-neutral",
        paragraphs: &[
            (Tradition, "ringo-neutral-safe"),
            (Tradition, "ringo-neutral-stop"),
            (Tradition, "ringo-neutral-limit"),
            (Reading, "ringo-neutral-entry"),
        ],
        diagram: Some(Diagram {
            position: Some("......../.......A/......../D.....A./......../........-0-D"),
            show: Show::MovesOf("a3"),
            caption: "ringo-diagram-neutral",
        }),
    },
    Chapter {
        heading: "ringo-heading-citadel",
        paragraphs: &[
            (Tradition, "ringo-citadel-leap-in"),
            (Reading, "ringo-citadel-leap-occupied"),
            (Tradition, "ringo-citadel-leap-over"),
            (Reading, "ringo-citadel-opposite"),
        ],
        diagram: Some(Diagram {
            position: Some(".....A../......../......../......../......../D.......-2-D"),
            show: Show::Move("a1xo-e1"),
            caption: "ringo-diagram-citadel",
        }),
    },
    Chapter {
        heading: "ringo-heading-end",
        paragraphs: &[
            (Tradition, "ringo-win-attacker"),
            (Reading, "ringo-win-last-chance"),
            (Reading, "ringo-win-defender"),
            (Tradition, "ringo-win-stuck"),
            (House, "ringo-win-house"),
            (House, "ringo-draw"),
            (House, "ringo-early"),
        ],
        diagram: None,
    },
];

const SOWING: &[Chapter] = &[
    Chapter {
        heading: "sowing-heading-board",
        paragraphs: &[(Tradition, "sowing-about"), (Tradition, "sowing-pits")],
        diagram: Some(Diagram {
            position: None,
            show: Show::Position,
            caption: "sowing-diagram-start",
        }),
    },
    Chapter {
        heading: "sowing-heading-sow",
        paragraphs: &[(Tradition, "sowing-sow"), (Reading, "sowing-lap"), (House, "sowing-pass")],
        diagram: Some(Diagram {
            position: None,
            show: Show::Move("4"),
            caption: "sowing-diagram-sow",
        }),
    },
    Chapter {
        heading: "sowing-heading-captures",
        paragraphs: &[(Tradition, "sowing-capture"), (Reading, "sowing-capture-anywhere")],
        diagram: Some(Diagram {
            position: Some("0-0-0-5-1-4-2-5-1-2-0-3-12-13-S"),
            show: Show::Move("4"),
            caption: "sowing-diagram-capture",
        }),
    },
    Chapter {
        heading: "sowing-heading-pairs",
        paragraphs: &[(Tradition, "sowing-split"), (Reading, "sowing-split-choice")],
        diagram: Some(Diagram {
            position: Some("2-1-0-3-0-2-1-1-1-0-0-0-18-19-S"),
            show: Show::Move("6s"),
            caption: "sowing-diagram-split",
        }),
    },
    Chapter {
        heading: "sowing-heading-end",
        paragraphs: &[
            (Tradition, "sowing-last-two"),
            (Reading, "sowing-last-apart"),
            (House, "sowing-last-one"),
            (House, "sowing-endless"),
            (House, "rules-pits-early"),
        ],
        diagram: None,
    },
    Chapter {
        heading: "sowing-heading-series",
        paragraphs: &[(Tradition, "sowing-series"), (House, "sowing-series-turns")],
        diagram: None,
    },
    Chapter {
        heading: "sowing-heading-solved",
        paragraphs: &[(Tradition, "sowing-solved")],
        diagram: None,
    },
];

const OWARE: &[Chapter] = &[
    Chapter {
        heading: "oware-heading-board",
        paragraphs: &[(Tradition, "oware-about")],
        diagram: Some(Diagram {
            position: None,
            show: Show::Position,
            caption: "oware-diagram-start",
        }),
    },
    Chapter {
        heading: "oware-heading-sow",
        paragraphs: &[(Tradition, "oware-sow")],
        diagram: Some(Diagram {
            position: Some("13-3-0-0-0-0-4-0-0-0-0-0-14-14-S"),
            show: Show::Move("A"),
            caption: "oware-diagram-lap",
        }),
    },
    Chapter {
        heading: "oware-heading-captures",
        paragraphs: &[(Tradition, "oware-capture"), (Tradition, "oware-slam")],
        diagram: Some(Diagram {
            position: Some("0-0-0-6-1-1-2-5-1-2-0-3-13-14-S"),
            show: Show::Move("D"),
            caption: "oware-diagram-capture",
        }),
    },
    Chapter {
        heading: "oware-heading-feed",
        paragraphs: &[(Tradition, "oware-feed")],
        diagram: Some(Diagram {
            position: Some("1-0-0-4-0-1-0-0-0-0-0-0-21-21-S"),
            show: Show::Move("D"),
            caption: "oware-diagram-feed",
        }),
    },
    Chapter {
        heading: "oware-heading-end",
        paragraphs: &[
            (Tradition, "oware-end"),
            (House, "oware-repetition"),
            (House, "oware-early"),
        ],
        diagram: None,
    },
];
