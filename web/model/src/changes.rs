//! When each part of a game was last removed or rewritten.
//!
//! Two copies alone cannot show whether one of them gained a move or the other lost it. So every
//! game carries these times, and a merge lets the later change stand.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::hash::Hasher;

use siege_sow_rules::{Game, NodeId};

use crate::session::Session;
use crate::tags::parse_time;
use crate::{Time, comma_list, items};

/// Names a move, a line of a comment, a tag and so on, by the same hash on every device.
/// The hashes are stored, so the texts that they are made from must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Part(u64);

impl Part {
    /// The position before any move, which is FNV's own starting value.
    const START: Part = Part(0xcbf2_9ce4_8422_2325);
    /// Which line is the main one, and the order of the others.
    pub const ORDER: Part = Part(1);
    pub const TITLE: Part = Part(2);

    fn followed_by(self, kind: char, text: impl Display) -> Part {
        let mut hasher = fnv::FnvHasher::with_key(self.0);
        hasher.write(format!("{kind}{text}").as_bytes());
        Part(hasher.finish())
    }

    pub fn tag(name: &str) -> Part {
        Part::START.followed_by('[', name.to_ascii_lowercase())
    }

    /// The comment on this move, as a whole.
    pub fn comment(self) -> Part {
        self.followed_by('}', "")
    }

    /// One line of the comment on this move.
    pub fn comment_line(self, line: &str) -> Part {
        self.followed_by('{', line)
    }

    /// The resignation or other early end of a game that has one.
    pub fn early_end(game: &Game) -> Option<Part> {
        game.early_end()?;
        let last = Part::along(game.main_line()).last().unwrap_or(Part::START);
        Some(last.followed_by('#', ""))
    }

    /// Each move of a line from the start.
    pub fn along(moves: impl Iterator<Item = impl Display>) -> impl Iterator<Item = Part> {
        moves.scan(Part::START, |part, mv| {
            *part = part.followed_by(' ', mv);
            Some(*part)
        })
    }
}

/// A point in a game's tree: the start, or a move.
pub struct Point<'a> {
    pub node: NodeId,
    pub part: Part,
    /// The index of the point before it.
    pub parent: usize,
    pub comment: &'a str,
}

impl<'a> Point<'a> {
    pub fn comment_lines(&self) -> impl Iterator<Item = (Part, &'a str)> {
        let lines = self.comment.split('\n').filter(|line| !line.is_empty());
        lines.map(|line| (self.part.comment_line(line), line))
    }
}

/// Every point of a game, each after the one before it and after the alternatives that outrank it.
pub fn points(game: &Game) -> Vec<Point<'_>> {
    let point = |node, part, parent| Point {
        node,
        part,
        parent,
        comment: game.comment(node).unwrap_or_default(),
    };
    let mut points = vec![point(NodeId::ROOT, Part::START, 0)];
    let mut index = 0;
    while let Some(&Point { node, part, .. }) = points.get(index) {
        let next = game.continuations(node);
        points.extend(next.map(|(child, mv)| point(child, part.followed_by(' ', mv), index)));
        index += 1;
    }
    points
}

/// The moves, the lines of comments and the early end that a game holds.
pub fn parts(game: &Game) -> BTreeSet<Part> {
    let points = points(game);
    let lines = points.iter().flat_map(Point::comment_lines).map(|(part, _)| part);
    points.iter().map(|point| point.part).chain(lines).chain(Part::early_end(game)).collect()
}

/// Each point's comment, which is empty where it has none.
pub fn comments(game: &Game) -> BTreeMap<Part, &str> {
    points(game).into_iter().map(|point| (point.part, point.comment)).collect()
}

/// The time of the last change to each part that has had one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes(BTreeMap<Part, Time>);

impl Changes {
    /// 0 for a part that was never changed.
    pub fn time(&self, part: Part) -> Time {
        self.0.get(&part).copied().unwrap_or_default()
    }

    /// A part's time never goes back.
    pub fn note(&mut self, part: Part, time: Time) {
        self.0.insert(part, time.max(self.time(part)));
    }

    pub fn include(&mut self, other: &Changes) {
        other.0.iter().for_each(|(&part, &time)| self.note(part, time));
    }

    pub fn parse(text: &str) -> Option<Changes> {
        let change = |item: &str| {
            let (part, time) = item.split_once(':')?;
            Some((Part(u64::from_str_radix(part, 16).ok()?), parse_time(time)?))
        };
        items(text).map(change).collect::<Option<_>>().map(Changes)
    }

    pub fn text(&self) -> String {
        comma_list(self.0.iter().map(|(Part(part), time)| format!("{part:x}:{time}")))
    }
}

impl Session {
    /// The time for a change that is made now. It is later than all that this copy knows of, even
    /// if another device's clock is ahead.
    pub fn time_of_change(&self, now: Time) -> Time {
        let known = self.changes.0.values().copied().fold(self.updated, Time::max);
        now.max(known + 1)
    }

    /// Notes what has been removed or rewritten since `before`. New moves need no note: a copy that
    /// holds a part keeps it, unless the other copy knows of a later change to it.
    pub fn note_changes_since(&mut self, before: &Session, now: Time) {
        let (time, mut changes) = (before.time_of_change(now), before.changes.clone());
        let (had, has) = (parts(&before.game), parts(&self.game));
        had.difference(&has).for_each(|&removed| changes.note(removed, time));

        let earlier = comments(&before.game);
        for point in points(&self.game) {
            if point.comment != earlier.get(&point.part).copied().unwrap_or_default() {
                let written = point.comment_lines().map(|(part, _)| part);
                let written = written.filter(|part| !had.contains(part));
                written.chain([point.part.comment()]).for_each(|part| changes.note(part, time));
            }
        }
        if self.game.main_line().zip(before.game.main_line()).any(|(now, then)| now != then) {
            changes.note(Part::ORDER, time);
        }
        self.changes = changes;
    }
}
