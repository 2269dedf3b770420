//! From a game's tags to its ruleset and starting position.

use crate::record::ErrorKind::{self, NotAMove, UnknownVariant};
use crate::record::error::Span;
use crate::record::tags::{
    DERIVED, FEN, OPTIONS, STANDARD, TERMINATION, UNKNOWN, VARIANT, standard_index,
};
use crate::record::{Error, player_tags};
use crate::spelling::{plain, variant_of};
use crate::{Game, Ruleset, Side, Variant, pits};

#[derive(Clone, Debug, Default)]
pub(super) struct Header {
    tags: Vec<(String, String)>,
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
    pub(super) fn add(&mut self, name: &str, value: String, tag: Span) -> Result<(), Error> {
        let index = standard_index(name);
        let name = index.map_or(name, |index| STANDARD[index]);
        if let Some(index) = index {
            let (first, _) = *self.seen[index].get_or_insert((self.tags.len(), tag.line));
            if DERIVED.contains(&name) && self.tags.get(first).is_some_and(|tag| tag.1 != value) {
                return Err(tag.error(ErrorKind::ConflictingTag));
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
    pub(super) fn stated(&self, name: &str) -> Option<Span<'_>> {
        let (place, line) = self.seen[standard_index(name)?]?;
        let value = self.tags[place].1.trim();
        let is_placeholder =
            matches!(value, "" | "-" | "*" | UNKNOWN) || value.eq_ignore_ascii_case("none");
        (!is_placeholder).then_some(Span { text: value, line })
    }

    /// The tags that the game does not determine.
    pub(super) fn into_kept(mut self, with_termination: bool) -> Vec<(String, String)> {
        let is_kept =
            |name: &str| !DERIVED.contains(&name) || with_termination && name == TERMINATION;
        self.tags.retain(|(name, _)| is_kept(name));
        self.tags
    }

    /// The game that the tags describe. Where they do not name it, its first move tells.
    pub(super) fn game(&self, first_move: Span) -> Result<Game, Error> {
        let fen = self.stated(FEN);
        let position = plain(fen.map_or("", |tag| tag.text)).to_ascii_uppercase();
        let mut rules = match self.stated(VARIANT) {
            Some(tag) => {
                let (name, options) = tag.text.split_once(',').unwrap_or((tag.text, ""));
                variant_named(name)
                    .and_then(|variant| with_options(Ruleset::new(variant), options))
                    .ok_or_else(|| tag.error(UnknownVariant))?
            }
            None => {
                let kind = if first_move.text.is_empty() { UnknownVariant } else { NotAMove };
                let implied = self.implied_variant(first_move.text, &position);
                Ruleset::new(implied.ok_or_else(|| first_move.error(kind))?)
            }
        };
        if let Some(tag) = self.stated(OPTIONS) {
            let unknown = ErrorKind::UnknownOption(rules.variant());
            rules = with_options(rules, tag.text).ok_or_else(|| tag.error(unknown))?;
        }
        let Some(tag) = fen else { return Ok(Game::new(rules)) };
        Game::from_position(rules, &position).map_err(|cause| tag.error(ErrorKind::Position(cause)))
    }

    fn implied_variant(&self, first_move: &str, position: &str) -> Option<Variant> {
        let side = position.parse().ok().map(|pits: pits::Position| pits.side_to_move());
        let is_ringo =
            side.is_none() && position.contains('/') || self.has(player_tags(Variant::Ringo)[0]);
        let by_options = self.stated(OPTIONS).and_then(|tag| {
            let has_them = |&game: &Variant| with_options(Ruleset::new(game), tag.text).is_some();
            Variant::ALL.into_iter().find(has_them)
        });
        let by_move = variant_of(first_move, side.unwrap_or(Side::First));
        by_move.or(by_options).or(is_ringo.then_some(Variant::Ringo))
    }
}
