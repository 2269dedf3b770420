//! What each rules page says, by message key, and what its diagrams show.

use Origin::{House, Reading, Tradition};
use siege_sow_rules::RuleOption::{self, *};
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
    /// What the rule sheet in pictures says in their place, if it has this chapter.
    pub brief: Option<&'static str>,
    pub diagram: Option<Diagram>,
}

/// The paragraphs and diagrams, by key, that each option makes untrue. Its own words stand in
/// place of the first.
pub fn overruled_by(option: RuleOption) -> &'static [&'static str] {
    match option {
        MustCapture => &["ringo-capture-choice"],
        ShortReach => &["ringo-displace-far", "ringo-diagram-captures"],
        Sanctuary => &[
            "ringo-citadel-leap-over",
            "ringo-citadel-opposite",
            "ringo-diagram-citadel",
            "ringo-win-last-chance",
        ],
        SafePair => &["ringo-win-last-chance", "ringo-diagram-citadel"],
        MustSplit => &["sowing-split", "sowing-split-choice"],
        PlayOut => &["sowing-last-apart"],
        _ => &[],
    }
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
        brief: Some("ringo-brief-board"),
        diagram: Some(Diagram {
            position: None,
            show: Show::Position,
            caption: "ringo-diagram-start",
        }),
    },
    Chapter {
        heading: "ringo-heading-attackers",
        paragraphs: &[(Tradition, "ringo-attacker-step"), (Tradition, "ringo-attacker-enters")],
        brief: Some("ringo-brief-attackers"),
        diagram: Some(Diagram {
            position: Some("....A.../......../......../..A...../......../D.......-0-A"),
            show: Show::MovesOf("c3"),
            caption: "ringo-diagram-attacker",
        }),
    },
    Chapter {
        heading: "ringo-heading-defenders",
        paragraphs: &[(Tradition, "ringo-defender-slide")],
        brief: Some("ringo-brief-defenders"),
        diagram: Some(Diagram {
            position: Some("A...A.../......../......../..D...../......../........-0-D"),
            show: Show::MovesOf("c3"),
            caption: "ringo-diagram-defender",
        }),
    },
    Chapter {
        heading: "ringo-heading-captures",
        paragraphs: &[
            (Tradition, "ringo-capture-one"),
            (Tradition, "ringo-capture-choice"),
            (Tradition, "ringo-displace"),
            (Reading, "ringo-displace-far"),
            (Tradition, "ringo-leap"),
        ],
        brief: Some("ringo-brief-captures"),
        diagram: Some(Diagram {
            position: Some("......A./......../.D.A..../......../......../........-0-D"),
            show: Show::MovesOf("b4"),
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
        brief: Some("ringo-brief-neutral"),
        diagram: Some(Diagram {
            position: Some("....A.../.......A/......../..DD..../......../........-0-D"),
            show: Show::MovesOf("c3"),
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
        brief: Some("ringo-brief-citadel"),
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
        brief: Some("ringo-brief-end"),
        diagram: None,
    },
];

const SOWING: &[Chapter] = &[
    Chapter {
        heading: "sowing-heading-board",
        paragraphs: &[(Tradition, "sowing-about"), (Tradition, "sowing-pits")],
        brief: Some("sowing-brief-board"),
        diagram: Some(Diagram {
            position: None,
            show: Show::Position,
            caption: "sowing-diagram-start",
        }),
    },
    Chapter {
        heading: "sowing-heading-sow",
        paragraphs: &[(Tradition, "sowing-sow"), (Reading, "sowing-lap"), (House, "sowing-pass")],
        brief: Some("sowing-brief-sow"),
        diagram: Some(Diagram {
            position: None,
            show: Show::Move("4"),
            caption: "sowing-diagram-sow",
        }),
    },
    Chapter {
        heading: "sowing-heading-captures",
        paragraphs: &[(Tradition, "sowing-capture"), (Reading, "sowing-capture-anywhere")],
        brief: Some("sowing-brief-captures"),
        diagram: Some(Diagram {
            position: Some("0-0-0-5-1-4-2-5-1-2-0-3-12-13-S"),
            show: Show::Move("4"),
            caption: "sowing-diagram-capture",
        }),
    },
    Chapter {
        heading: "sowing-heading-pairs",
        paragraphs: &[(Tradition, "sowing-split"), (Reading, "sowing-split-choice")],
        brief: Some("sowing-brief-pairs"),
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
        brief: Some("sowing-brief-end"),
        diagram: None,
    },
    Chapter {
        heading: "sowing-heading-series",
        paragraphs: &[(Tradition, "sowing-series"), (House, "sowing-series-turns")],
        brief: None,
        diagram: None,
    },
    Chapter {
        heading: "sowing-heading-solved",
        paragraphs: &[(Tradition, "sowing-solved")],
        brief: None,
        diagram: None,
    },
];

const OWARE: &[Chapter] = &[
    Chapter {
        heading: "oware-heading-board",
        paragraphs: &[(Tradition, "oware-about")],
        brief: Some("sowing-brief-board"),
        diagram: Some(Diagram {
            position: None,
            show: Show::Position,
            caption: "oware-diagram-start",
        }),
    },
    Chapter {
        heading: "oware-heading-sow",
        paragraphs: &[(Tradition, "oware-sow")],
        brief: Some("oware-brief-sow"),
        diagram: Some(Diagram {
            position: Some("13-3-0-0-0-0-4-0-0-0-0-0-14-14-S"),
            show: Show::Move("A"),
            caption: "oware-diagram-lap",
        }),
    },
    Chapter {
        heading: "oware-heading-captures",
        paragraphs: &[(Tradition, "oware-capture"), (Tradition, "oware-slam")],
        brief: Some("oware-brief-captures"),
        diagram: Some(Diagram {
            position: Some("0-0-0-6-1-1-2-5-1-2-0-3-13-14-S"),
            show: Show::Move("D"),
            caption: "oware-diagram-capture",
        }),
    },
    Chapter {
        heading: "oware-heading-feed",
        paragraphs: &[(Tradition, "oware-feed")],
        brief: Some("oware-brief-feed"),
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
        brief: Some("oware-brief-end"),
        diagram: None,
    },
];
