//! A session as a record: what the rules crate does not know goes into tags.

use siege_sow_rules::Side;
use siege_sow_rules::record::{Record, player_tags};

use crate::changes::Changes;
use crate::clock::{Clock, TimeControl};
use crate::corrections::Corrections;
use crate::id::GameId;
use crate::seats::{Seat, SeatReader};
use crate::series::Series;
use crate::session::Session;
use crate::{Time, comma_list, items, parse_pair};

/// In a record this name means "unknown", so a player who really typed it gets a second tag.
const UNKNOWN: &str = "?";
const ANALYSIS: &str = "analysis";
const YES: &str = "yes";
/// The last moment that a JavaScript date can hold.
const MAX_TIME: Time = 8_640_000_000_000_000;

/// A record's tags. Those that are read are taken out, and the rest are kept as they came.
struct Tags(Vec<(String, String)>);

impl Tags {
    fn find(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|(key, _)| key.eq_ignore_ascii_case(name))
    }

    fn peek(&self, name: &str) -> String {
        self.find(name).map(|index| self.0[index].1.clone()).unwrap_or_default()
    }

    fn take<T>(&mut self, name: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let index = self.find(name)?;
        let value = parse(&self.0[index].1)?;
        self.0.remove(index);
        Some(value)
    }

    fn take_text(&mut self, name: &str) -> String {
        self.take(name, |text| Some(text.to_owned())).unwrap_or_default()
    }
}

pub(crate) fn parse_time(text: &str) -> Option<Time> {
    text.parse().ok().filter(|&time| time <= MAX_TIME)
}

/// Whether a tag tells how the game ended, which is true of one main line only.
pub(crate) fn is_result_tag(name: &str) -> bool {
    ["Result", "Termination"].iter().any(|tag| name.eq_ignore_ascii_case(tag))
}

fn times_text([first, second]: [u32; 2]) -> String {
    format!("{first}/{second}")
}

impl Session {
    pub fn to_record(&self) -> Record {
        let mut record = Record { game: self.game.clone(), tags: self.other_tags.clone() };
        let mut set = |name: &str, value: String| {
            if !value.is_empty() {
                record.set_tag(name, value);
            }
        };
        for (side, tag) in player_tags(self.game.rules().variant()).into_iter().enumerate() {
            set(tag, self.names[side].clone());
            if self.names[side] == UNKNOWN {
                set(&format!("{tag}Name"), UNKNOWN.into());
            }
            if let Some((suffix, value)) = self.seats[side].tag() {
                set(&format!("{tag}{suffix}"), value);
            }
        }
        set("Id", self.id.to_string());
        set("Title", self.title.clone());
        set("CopyOf", self.copy_of.as_ref().map(GameId::to_string).unwrap_or_default());
        set("Corrections", self.corrections.text().unwrap_or_default());
        set("Changes", self.changes.text());
        set("PreviousLink", self.unseen_previous_link().into());
        for (name, is_set) in [("Helped", self.is_helped), ("Strict", self.is_strict)] {
            if is_set {
                set(name, YES.into());
            }
        }
        if self.is_analysis {
            set("Mode", ANALYSIS.into());
        }
        if self.updated > 0 {
            set(if self.is_undated { "Imported" } else { "Updated" }, self.updated.to_string());
        }
        if let Some(series) = &self.series {
            set("SeriesGames", series.games.to_string());
            set("SeriesScores", series.scores_text());
        }
        if let Some(Clock { control, left, turns, .. }) = &self.clock {
            set("TimeControl", format!("{}+{}", control.initial, control.increment));
            set("TimeLeft", times_text(*left));
            set("TimeAtTurns", comma_list(turns.iter().copied().map(times_text)));
        }
        record
    }

    /// A record without an id gets one that is a hash of its text.
    pub fn from_record(record: Record) -> Session {
        let id = record.tag("Id").and_then(GameId::parse);
        let id = id.unwrap_or_else(|| {
            // Format 1 first dropped marks, and a file that it saved must still be recognised.
            let mut unmarked = record.clone();
            unmarked.game.clear_marks();
            GameId::from_content(&unmarked.to_string())
        });
        Session::with_id(id, record)
    }

    fn with_id(id: GameId, record: Record) -> Session {
        let (rules, variant) = (record.game.rules(), record.game.rules().variant());
        let names = Side::BOTH.map(|side| record.player(side).unwrap_or_default().to_owned());
        let mut session = Session { names, ..Session::new(id, record.game) };
        let mut tags = Tags(record.tags);
        tags.take("Id", GameId::parse);
        session.title = tags.take_text("Title");
        session.copy_of = tags.take("CopyOf", GameId::parse);
        session.corrections = tags.take("Corrections", Corrections::parse).unwrap_or_default();
        session.changes = tags.take("Changes", Changes::parse).unwrap_or_default();
        session.previous_link = tags.take_text("PreviousLink");
        [session.is_helped, session.is_strict] = ["Helped", "Strict"]
            .map(|name| tags.take(name, |text| (text == YES).then_some(())).is_some());
        session.is_analysis = tags.take("Mode", |mode| (mode == ANALYSIS).then_some(())).is_some();
        let imported = tags.take("Imported", parse_time);
        session.is_undated = imported.is_some();
        session.updated = tags.take("Updated", parse_time).or(imported).unwrap_or_default();
        for (side, tag) in player_tags(variant).into_iter().enumerate() {
            tags.take_text(tag);
            if session.names[side].is_empty() && tags.peek(&format!("{tag}Name")) == UNKNOWN {
                session.names[side] = tags.take_text(&format!("{tag}Name"));
            }
            let seat = |(suffix, read): (_, SeatReader)| {
                tags.take(&format!("{tag}{suffix}"), |text| read(text, rules))
            };
            session.seats[side] = Seat::TAGS.into_iter().find_map(seat).unwrap_or(Seat::Person);
        }
        let scores = tags.peek("SeriesScores");
        session.series = tags.take("SeriesGames", |games| Series::parse(variant, games, &scores));
        if session.series.is_some() {
            tags.take_text("SeriesScores");
        }
        session.clock = take_clock(&mut tags);
        session.other_tags = tags.0;
        session
    }

    /// Reads back what [`Session::text`] wrote. `None` means that the text is damaged.
    pub fn from_text(text: &str) -> Option<Session> {
        let record = Record::parse_exact(text).ok()?;
        Some(Session::with_id(GameId::parse(record.tag("Id")?)?, record))
    }

    /// What the tags of such a text say, as a game with no moves, and its `Result`. A search reads
    /// only this, since replaying the moves takes many times as long.
    pub fn from_tags(text: &str) -> Option<(Session, &str)> {
        let (tags, _) = text.split_once("\n\n")?;
        let result =
            tags.lines().find_map(|tag| tag.strip_prefix("[Result \"")?.strip_suffix("\"]"));
        // An early end or a position could end the game before its first move.
        let is_plain = |tag: &&str| !tag.starts_with("[Termination ") && !tag.starts_with("[FEN ");
        let plain = Vec::from_iter(tags.lines().filter(is_plain)).join("\n");
        Some((Session::from_text(&(plain + "\n\n*"))?, result?))
    }

    /// The result that an opened record states, where its moves do not reach one.
    pub fn stated_result(&self) -> Option<&str> {
        self.tag("Result").filter(|_| self.outcome().is_none())
    }

    /// A record may state a result that its moves do not reach. Once play goes on, it no longer holds.
    pub fn forget_stated_result(&mut self) {
        self.other_tags.retain(|(name, _)| !is_result_tag(name));
    }

    /// States the result that `other` does, for a game that has its main line again.
    pub fn take_stated_result(&mut self, other: &Session) {
        self.forget_stated_result();
        self.other_tags
            .extend(other.other_tags.iter().filter(|tag| is_result_tag(&tag.0)).cloned());
    }

    /// Sets one of an opened record's own tags.
    pub(crate) fn set_tag(&mut self, name: &str, value: &str) {
        match self.other_tags.iter_mut().find(|(key, _)| key.eq_ignore_ascii_case(name)) {
            Some((_, known)) => value.clone_into(known),
            None => self.other_tags.push((name.into(), value.into())),
        }
    }

    pub fn file_name(&self) -> String {
        format!("{}-{}.ogn", self.game.rules().variant(), self.id)
    }

    pub fn text(&self) -> String {
        self.to_record().to_string()
    }
}

/// Another program's `TimeControl` comes without the times left, and starts no clock here.
fn take_clock(tags: &mut Tags) -> Option<Clock> {
    let left = parse_pair(&tags.peek("TimeLeft"), '/')?;
    let control = tags.take("TimeControl", |text| TimeControl::parse(text, '+'))?;
    tags.take_text("TimeLeft");
    let turns =
        tags.take("TimeAtTurns", |list| items(list).map(|pair| parse_pair(pair, '/')).collect());
    Some(Clock::paused(control, left, turns.unwrap_or_default()))
}
