//! From a game's tags to its ruleset and starting position.

use super::spelling::{plain, variant_of};
use super::tags::{DERIVED, FEN, OPTIONS, STANDARD, UNKNOWN, VARIANT, standard_index};
use super::{Error, ErrorKind, player_tags};
use crate::{Game, Ruleset, Side, Variant};

/// A value that the file gives, and its line.
pub(super) type Stated<'a> = (&'a str, usize);

#[derive(Debug, Default)]
pub(super) struct Header {
    pub(super) tags: Vec<(String, String)>,
    /// For each standard tag, its first place in `tags` and its line.
    seen: [Option<(usize, usize)>; STANDARD.len()],
}

/// Letters and digits alone, in lower case: `Must capture` and `must-capture` are one name.
fn squashed(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

fn variant_named(name: &str) -> Option<Variant> {
    let name = squashed(name);
    let name = name.strip_prefix("the").unwrap_or(&name);
    match name.strip_suffix("game").unwrap_or(name) {
        "ringo" => Some(Variant::Ringo),
        "sowing" => Some(Variant::Sowing),
        "owareabapa" | "abapaoware" | "oware" | "abapa" => Some(Variant::Oware),
        _ => None,
    }
}

fn with_options(mut rules: Ruleset, names: &str) -> Option<Ruleset> {
    let names = squashed(names);
    let mut rest = names.as_str();
    while !rest.is_empty() {
        (rules, rest) = rules.variant().options().iter().find_map(|&option| {
            Some((rules.with(option, true), rest.strip_prefix(&squashed(option.name()))?))
        })?;
    }
    Some(rules)
}

impl Header {
    pub(super) fn add(&mut self, name: &str, value: String, line: usize) -> Result<(), ErrorKind> {
        let index = standard_index(name);
        let name = index.map_or(name, |index| STANDARD[index]);
        if let Some(index) = index {
            let (first, _) = *self.seen[index].get_or_insert((self.tags.len(), line));
            if DERIVED.contains(&name) && self.tags.get(first).is_some_and(|tag| tag.1 != value) {
                return Err(ErrorKind::ConflictingTag);
            }
        }
        self.tags.push((name.to_owned(), value));
        Ok(())
    }

    /// Whether this is a standard tag that was given already.
    pub(super) fn has(&self, name: &str) -> bool {
        standard_index(name).is_some_and(|index| self.seen[index].is_some())
    }

    /// A standard tag, unless it is a placeholder.
    pub(super) fn stated(&self, name: &str) -> Option<Stated<'_>> {
        let (place, line) = self.seen[standard_index(name)?]?;
        let value = self.tags[place].1.trim();
        let is_placeholder =
            matches!(value, "" | "-" | "*" | UNKNOWN) || value.eq_ignore_ascii_case("none");
        (!is_placeholder).then_some((value, line))
    }

    /// The game that the tags describe. Where they do not name it, its first move tells.
    pub(super) fn game(&self, first_move: &str, line: usize) -> Result<Game, Error> {
        let rules = match self.stated(VARIANT) {
            Some((value, line)) => {
                let (name, options) = value.split_once(',').unwrap_or((value, ""));
                variant_named(name)
                    .and_then(|variant| with_options(Ruleset::new(variant), options))
                    .ok_or_else(|| Error::new(line, value, ErrorKind::UnknownVariant))?
            }
            None => Ruleset::new(self.implied_variant(first_move).ok_or_else(|| {
                let kind = match first_move {
                    "" => ErrorKind::UnknownVariant,
                    _ => ErrorKind::NotAMove,
                };
                Error::new(line, first_move, kind)
            })?),
        };
        let rules = match self.stated(OPTIONS) {
            Some((names, line)) => with_options(rules, names).ok_or_else(|| {
                Error::new(line, names, ErrorKind::UnknownOption(rules.variant()))
            })?,
            None => rules,
        };
        match self.stated(FEN) {
            Some((fen, line)) => Game::from_position(rules, &plain(fen).to_ascii_uppercase())
                .map_err(|error| Error::new(line, fen, ErrorKind::Position(error))),
            None => Ok(Game::new(rules)),
        }
    }

    fn implied_variant(&self, first_move: &str) -> Option<Variant> {
        let fen = self.stated(FEN).map_or("", |(fen, _)| fen);
        let side = if fen.ends_with(['N', 'n']) { Side::Second } else { Side::First };
        let is_ringo = fen.contains('/') || self.has(player_tags(Variant::Ringo)[0]);
        let by_options = self.stated(OPTIONS).and_then(|(names, _)| {
            Variant::ALL.into_iter().find(|&game| with_options(Ruleset::new(game), names).is_some())
        });
        variant_of(first_move, side).or(by_options).or(is_ringo.then_some(Variant::Ringo))
    }
}
