//! What the saved games say of the player's strength.
//!
//! Thousands are read at once, so this looks only at their tags. Building a `Session` for each
//! takes many times as long, even without its moves.

use std::cmp::Ordering;

use siege_sow_rules::record::player_tags;
use siege_sow_rules::{Side, Variant, pits};

use super::{Shelf, Store, Transaction, Unavailable};
use crate::ladder::playing_level;
use crate::seats::MAX_LEVEL;
use crate::tags::parse_time;
use crate::{Time, items, parse_pair};

/// A saved game that was played, and not made on the analysis board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub variant: Variant,
    /// When it was last played, or else imported.
    pub updated: Time,
    pub rated: Option<RatedGame>,
}

/// A finished game against a level other than Perfect, in which a win would have earned a
/// [tick](crate::ladder::tick).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedGame {
    pub level: u8,
    /// The player's side.
    pub side: Side,
    /// The player's score, compared with the computer's.
    pub result: Ordering,
}

/// The tags of a stored record, each with its value still escaped.
struct Tags<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Tags<'a> {
    fn of(record: &'a str) -> Tags<'a> {
        let tag = |line: &'a str| {
            let (name, value) = line.strip_prefix('[')?.split_once(' ')?;
            Some((name, value.strip_prefix('"')?.strip_suffix("\"]")?))
        };
        Tags(record.lines().map_while(tag).collect())
    }

    fn get(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|tag| tag.0 == name).map(|tag| tag.1)
    }

    /// A player's tag, such as `SouthLevel`.
    fn of_player(&self, player: &str, suffix: &str) -> Option<&'a str> {
        self.0.iter().find(|tag| tag.0.strip_prefix(player) == Some(suffix)).map(|tag| tag.1)
    }

    fn variant(&self) -> Option<Variant> {
        let first_word = self.get("Variant")?.split(' ').next()?;
        Variant::ALL.into_iter().find(|variant| variant.name().eq_ignore_ascii_case(first_word))
    }

    /// The computer's side and level, if its opponent is a person here.
    fn computer(&self, variant: Variant) -> Option<(Side, u8)> {
        let players = player_tags(variant);
        let (side, level) = match players.map(|player| self.of_player(player, "Level")) {
            [Some(level), None] => (Side::First, level),
            [None, Some(level)] => (Side::Second, level),
            _ => return None,
        };
        let level = level.parse().ok().filter(|level| (1..=MAX_LEVEL).contains(level))?;
        self.of_player(players[side.other().index()], "Plays").is_none().then_some((side, level))
    }

    fn has_usual_start(&self) -> bool {
        self.get("FEN")
            .is_none_or(|start| start == pits::Position::opening(Side::Second).to_string())
    }

    /// Whether the computer ran out of time, or was so short of it that it played below its level.
    fn was_hurried(&self, variant: Variant, computer: Side, level: u8) -> bool {
        let cause = self.get("Termination").and_then(|end| end.strip_suffix(" ran out of time"));
        let is_short = |times: &str| {
            let left = parse_pair::<u32>(times, '/').map(|left| left[computer.index()]);
            playing_level(level, left) != level
        };
        // The last pair of times is that of the end, when nobody has to move.
        let turns = self.get("TimeAtTurns").and_then(|turns| turns.rsplit_once(','));
        let can_hurry = playing_level(level, Some(0)) != level;
        cause == Some(player_tags(variant)[computer.index()])
            || can_hurry && turns.is_some_and(|(turns, _)| items(turns).any(is_short))
    }

    fn rated(&self, variant: Variant, record: &str) -> Option<RatedGame> {
        let (computer, level) = self.computer(variant)?;
        // An imported record may state a result that its moves do not reach, or end with.
        let result = self.get("Result").filter(|result| record.trim_end().ends_with(result))?;
        let scores: [u8; 2] = if result == "1/2-1/2" { [0, 0] } else { parse_pair(result, '-')? };
        let is_helped = self.get("Helped") == Some("yes") || self.get("CopyOf").is_some();
        let side = computer.other();
        let result = scores[side.index()].cmp(&scores[computer.index()]);
        (!is_helped && self.has_usual_start() && !self.was_hurried(variant, computer, level))
            .then_some(RatedGame { level, side, result })
    }
}

impl Summary {
    fn of(record: &str) -> Option<Summary> {
        let tags = Tags::of(record);
        let variant = tags.variant().filter(|_| tags.get("Mode") != Some("analysis"))?;
        let updated = tags.get("Updated").or_else(|| tags.get("Imported")).and_then(parse_time);
        Some(Summary { variant, updated: updated?, rated: tags.rated(variant, record) })
    }
}

/// The saved games, oldest first.
pub async fn summaries(store: &impl Store) -> Result<Vec<Summary>, Unavailable> {
    let games = store.begin(Shelf::Games).await?;
    let mut all = Vec::from_iter(games.records().await?.filter_map(|text| Summary::of(&text)));
    all.sort_unstable_by_key(|summary| summary.updated);
    Ok(all)
}
