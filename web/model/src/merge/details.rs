//! Merging all that is not the moves: names, title, tags and clocks.

use std::cmp::Ordering;

use super::{Merged, News, steps};
use crate::Time;
use crate::changes::{Part, comments, parts, points};
use crate::session::Session;
use crate::tags::is_result_tag;

/// Whether a copy with a value of its own has the one to keep. `rank` compares the two values' last
/// changes, theirs to ours, and `is_later` settles a tie.
fn takes_theirs(rank: Ordering, [ours, theirs]: [&str; 2], is_later: bool) -> bool {
    rank.is_gt() || rank.is_eq() && !theirs.is_empty() && (is_later || ours.is_empty())
}

pub(super) fn merge_details(merged: &mut Merged, ours: &Session, theirs: &Session) {
    let Merged { session, news } = merged;
    let is_later = match theirs.played_at() {
        // A link has no date, but is later if it brings something.
        0 => !matches!(news, News::Nothing | News::Outdated),
        time => time > ours.played_at(),
    };
    let rank = |part| theirs.changes.time(part).cmp(&ours.changes.time(part));
    let (our_counts, their_counts) = (ours.corrections, theirs.corrections);

    let title_rank = rank(Part::TITLE).then(their_counts.title.cmp(&our_counts.title));
    if takes_theirs(title_rank, [&ours.title, &theirs.title], is_later) {
        session.title.clone_from(&theirs.title);
    }
    session.corrections.title = our_counts.title.max(their_counts.title);
    for side in 0..2 {
        // Names also travel by link, where only their counts go with them.
        let name_rank = their_counts.names[side].cmp(&our_counts.names[side]);
        if takes_theirs(name_rank, [&ours.names[side], &theirs.names[side]], is_later) {
            session.names[side].clone_from(&theirs.names[side]);
            session.corrections.names[side] = their_counts.names[side];
        }
        if *news != News::TakebackTooLate && !ours.features().online {
            session.corrections.takebacks[side] =
                our_counts.takebacks[side].max(their_counts.takebacks[side]);
        }
    }

    let has_line_of = |copy: &Session| steps(&session.game).eq(steps(&copy.game));
    let (has_our_line, has_their_line) = (has_line_of(ours), has_line_of(theirs));
    if !has_our_line {
        session.forget_stated_result();
    }
    for (name, value) in &theirs.other_tags {
        let values = [session.tag(name), theirs.tag(name)].map(Option::unwrap_or_default);
        if takes_theirs(rank(Part::tag(name)), values, is_later)
            && values[0] != values[1]
            && (has_their_line || !is_result_tag(name))
        {
            session.set_tag(name, value);
        }
    }

    if let (Some(clock), Some(their_clock)) = (&mut session.clock, &theirs.clock)
        && has_their_line
        && (is_later || !has_our_line)
    {
        // A link carries only the present times, and not those of each turn.
        if theirs.played_at() == 0 && their_clock.turns.len() <= clock.turns.len() {
            clock.left = their_clock.left;
        } else {
            clock.clone_from(their_clock);
        }
    }

    session.copy_of = ours.copy_of.clone().max(theirs.copy_of.clone());
    session.is_helped |= theirs.is_helped;
    session.is_strict |= theirs.is_strict;
    session.previous_link = ours.previous_link.clone().max(theirs.previous_link.clone());
    let length = session.game.main_line().count();
    session.imported_plies = ours.imported_plies.max(theirs.imported_plies).min(length);
    if theirs.played_at() > ours.played_at() {
        (session.updated, session.is_undated) = (theirs.updated, false);
    }
}

/// A text editor or another program changes a record without noting when. This finds what `file`
/// can only have from there, and notes it as changed now, so that it wins on every device.
pub fn note_outside_changes(file: &mut Session, saved: &Session, now: Time) {
    if file.played_at() < saved.played_at() {
        return;
    }
    let time = saved.time_of_change(now).max(file.time_of_change(now));
    let is_unnoted = |part| file.changes.time(part) == saved.changes.time(part);
    let differ = |new: &str, old: &str| !new.is_empty() && !old.is_empty() && new != old;
    let mut changed = Vec::new();

    for (name, _) in &file.other_tags {
        let [new, old] = [&*file, saved].map(|copy| copy.tag(name).unwrap_or_default());
        changed.extend(differ(new, old).then(|| Part::tag(name)).filter(|&tag| is_unnoted(tag)));
    }
    if differ(&file.title, &saved.title)
        && is_unnoted(Part::TITLE)
        && file.corrections.title == saved.corrections.title
    {
        changed.push(Part::TITLE);
    }
    // Only in the very same version is another comment sure to be a correction.
    if file.played_at() > 0 && (file.updated, &file.changes) == (saved.updated, &saved.changes) {
        let (new_comments, new_parts) = (comments(&file.game), parts(&file.game));
        for point in points(&saved.game) {
            if new_comments.get(&point.part).is_some_and(|new| differ(new, point.comment)) {
                let lines = point.comment_lines().map(|(part, _)| part);
                changed.extend(lines.filter(|line| !new_parts.contains(line)));
                changed.push(point.part.comment());
            }
        }
        if file.is_analysis
            && file.game.main_line().zip(saved.game.main_line()).any(|(a, b)| a != b)
        {
            changed.push(Part::ORDER);
        }
    }
    changed.into_iter().for_each(|part| file.changes.note(part, time));

    for side in 0..2 {
        if differ(&file.names[side], &saved.names[side])
            && file.corrections.names[side] == saved.corrections.names[side]
        {
            file.corrections.names[side] += 1;
        }
    }
}
