//! Leaving out of one copy what was removed on purpose in the other.

use std::collections::BTreeSet;

use siege_sow_rules::Game;

use crate::changes::{Part, parts, points};
use crate::session::Session;

/// The game of `copy` without the parts that `other` has removed since `copy` last changed them.
/// A removed move stays if something that `other` never saw hangs on it.
pub fn without_removed(copy: &Session, other: &Session) -> Game {
    let mut game = copy.game.clone();
    if other.changes == copy.changes {
        return game;
    }
    let held: BTreeSet<Part> = parts(&other.game);
    let is_later_there = |part| other.changes.time(part) > copy.changes.time(part);
    let is_removed = |part| !held.contains(&part) && is_later_there(part);
    // Whoever plays on in a game stands by all of its moves.
    let last_played = if copy.is_analysis { 0 } else { copy.played_at() };
    let is_undone = |part| is_removed(part) && other.changes.time(part) > last_played;

    let end = Part::early_end(&copy.game);
    let last_move = Part::along(copy.game.main_line()).last();
    if end.is_some_and(is_undone) {
        game.resume();
    }
    let ended_at = last_move.filter(|_| game.early_end().is_some());

    let points = points(&copy.game);
    let mut is_kept = vec![false; points.len()];
    for (index, point) in points.iter().enumerate().rev() {
        // The lines that both have come back with the other's comment, in its later order.
        let is_rewritten = is_later_there(point.part.comment());
        let goes = |part| is_removed(part) || is_rewritten && held.contains(&part);
        let (gone, kept): (Vec<_>, Vec<_>) = point.comment_lines().partition(|line| goes(line.0));
        if !gone.is_empty() {
            game.go_to(point.node);
            game.set_comment(Vec::from_iter(kept.iter().map(|&(_, line)| line)).join("\n"));
        }
        is_kept[index] |=
            !kept.is_empty() || !is_undone(point.part) || ended_at == Some(point.part);
        is_kept[point.parent] |= is_kept[index];
    }
    for (index, point) in points.iter().enumerate() {
        if !is_kept[index] && is_kept[point.parent] {
            game.go_to(point.node);
            game.delete_last_move();
        }
    }
    game
}
