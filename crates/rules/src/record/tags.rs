//! The tags that have a meaning, and those that a game determines.

use super::{Record, ending};
use crate::{RuleOption, Variant};

pub(super) const VARIANT: &str = "Variant";
pub(super) const OPTIONS: &str = "Options";
pub(super) const FEN: &str = "FEN";
pub(super) const RESULT: &str = "Result";
pub(super) const TERMINATION: &str = "Termination";

/// In the order in which they are written.
pub(super) const STANDARD: [&str; 13] = [
    VARIANT,
    "Event",
    "Site",
    "Date",
    "Round",
    "South",
    "North",
    "Attacker",
    "Defender",
    RESULT,
    OPTIONS,
    FEN,
    TERMINATION,
];

/// The standard tags that every Oware record has, as Aualé writes them.
const OWARE_ROSTER: usize = 7;

pub(super) const DERIVED: [&str; 5] = [VARIANT, OPTIONS, FEN, RESULT, TERMINATION];

/// The value of a tag that nobody filled in.
pub(super) const UNKNOWN: &str = "?";

/// The names of the tags that hold the players, in the order of [`Side::index`](crate::Side::index).
pub fn player_tags(variant: Variant) -> [&'static str; 2] {
    match variant {
        Variant::Ringo => ["Attacker", "Defender"],
        Variant::Sowing | Variant::Oware => ["South", "North"],
    }
}

pub(super) fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '-')
}

pub(super) fn standard_index(name: &str) -> Option<usize> {
    STANDARD.iter().position(|standard| standard.eq_ignore_ascii_case(name))
}

impl Record {
    /// [`Record::tags`] together with those that follow from the game (`Variant`, `Options`,
    /// `FEN`, `Result` and `Termination`), in the order in which they are written.
    pub fn all_tags(&self) -> Vec<(&str, String)> {
        self.ordered_tags(false)
    }

    pub(super) fn ordered_tags(&self, fill_roster: bool) -> Vec<(&str, String)> {
        let rules = self.game.rules();
        let (result, termination) = ending::tags(self);
        let options = Vec::from_iter(rules.options().map(RuleOption::name)).join(",");
        let mut tags = Vec::new();
        for (index, name) in STANDARD.into_iter().enumerate() {
            let derived = match name {
                VARIANT => Some(variant_name(rules.variant()).to_owned()),
                OPTIONS => (!options.is_empty()).then(|| options.clone()),
                FEN => self.game.unusual_start().map(|position| position.to_string()),
                RESULT => Some(result.clone()),
                TERMINATION => termination.clone(),
                _ => {
                    let given = self.tags.iter().filter(|tag| tag.0.eq_ignore_ascii_case(name));
                    tags.extend(given.map(|tag| (name, tag.1.clone())));
                    let is_due = fill_roster && index < OWARE_ROSTER && self.tag(name).is_none();
                    is_due.then(|| UNKNOWN.to_owned())
                }
            };
            tags.extend(derived.map(|value| (name, value)));
        }
        let others = self.tags.iter().filter(|tag| standard_index(&tag.0).is_none());
        tags.extend(others.map(|tag| (&*tag.0, tag.1.clone())));
        tags
    }
}

pub(super) fn variant_name(variant: Variant) -> &'static str {
    match variant {
        Variant::Ringo => "Ringo",
        Variant::Sowing => "Sowing",
        Variant::Oware => "Oware Abapa",
    }
}
