//! What to do when a link, a file or another tab holds a game that is already saved.

use std::rc::Rc;

use siege_sow_rules::{EarlyEnd, Game, NodeId};

use crate::Notice;
use crate::id::GameId;
use crate::session::Session;

/// How one telling of a game stands to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Same,
    Behind,
    Ahead,
    Departs,
}

pub fn relation(game: &Game, to: &Game) -> Relation {
    // An early end counts as one more step of the game.
    let steps = |game: &Game| -> Vec<_> {
        game.main_line().map(Ok).chain(game.early_end().map(Err)).collect()
    };
    let (ours, theirs) = (steps(game), steps(to));
    match (ours.starts_with(&theirs), theirs.starts_with(&ours)) {
        _ if (game.rules(), game.start()) != (to.rules(), to.start()) => Relation::Departs,
        (true, true) => Relation::Same,
        (true, false) => Relation::Ahead,
        (false, true) => Relation::Behind,
        (false, false) => Relation::Departs,
    }
}

/// The game that a link opens, and how the link stood to the saved game of its id.
pub fn open_link(linked: Session, mut saved: Session, copy_id: GameId) -> (Session, Relation) {
    let rewrites_scores = linked.series.is_some() && linked.series != saved.series;
    let relation =
        if rewrites_scores { Relation::Departs } else { relation(&linked.game, &saved.game) };
    match relation {
        Relation::Departs => return (Session { id: copy_id, ..linked }, relation),
        Relation::Behind => return (saved, relation),
        Relation::Same => {}
        Relation::Ahead => {
            // Played onto the saved game, which may hold comments that a link cannot carry.
            let game = &mut saved.game;
            let caught_up =
                linked.game.main_line().skip(game.ply()).try_for_each(|mv| game.play(mv));
            let ended = linked.game.early_end().map_or(caught_up, |end| game.end_early(end));
            debug_assert_eq!(ended, Ok(()));
            if let Some((clock, later)) = saved.clock.as_mut().zip(linked.clock) {
                clock.left = later.left;
            }
        }
    }
    for (name, given) in saved.names.iter_mut().zip(linked.names) {
        if name.is_empty() {
            *name = given;
        }
    }
    (saved, relation)
}

/// What becomes of this tab's game when another tab has saved it meanwhile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Resolution {
    /// They made no move, so this tab's game can be written over theirs.
    KeepOurs,
    /// This tab has no move that they lack.
    TakeTheirs,
    /// Both moved, differently: this tab goes on in a copy.
    Fork,
}

/// What the saver tells a board after finding that another tab has written its game.
#[derive(Clone, Debug)]
pub enum TabConflict {
    /// Take the title that the other tab gave the game.
    Retitle(String),
    /// Go on with the other tab's game, unless the board has been edited since this count.
    Adopt { session: Rc<Session>, edits: u32 },
    /// Go on under a new id, unless the board has already left this one.
    Fork(GameId, Notice),
}

/// `base` is the game as this tab last read or wrote it. A tab that `is_opening` has not saved yet.
pub fn resolve(
    base: Option<&Session>,
    ours: &Session,
    theirs: &Session,
    is_opening: bool,
) -> Resolution {
    if ours.is_analysis {
        let is_unchanged = base.is_some_and(|base| base.updated == ours.updated);
        return if is_unchanged { Resolution::TakeTheirs } else { Resolution::Fork };
    }
    let is_timed = ours.clock.is_some();
    let (base, ours, theirs) = (base.map(|base| &base.game), &ours.game, &theirs.game);
    let only_time_passed = is_timed
        && matches!(ours.early_end(), None | Some(EarlyEnd::Timeout(_)))
        && base.is_some_and(|base| base.main_line().eq(ours.main_line()));
    let is_base = |game| base.is_some_and(|base| relation(game, base) == Relation::Same);
    let they_only_added = base.is_none_or(|base| relation(theirs, base) == Relation::Ahead);
    match relation(ours, theirs) {
        // A clock left running in a forgotten tab must not lose the game that another has taken up.
        _ if only_time_passed && !is_opening => Resolution::TakeTheirs,
        _ if is_base(theirs) => Resolution::KeepOurs,
        _ if is_base(ours) => Resolution::TakeTheirs,
        Relation::Same | Relation::Behind => Resolution::TakeTheirs,
        Relation::Ahead if they_only_added => Resolution::KeepOurs,
        Relation::Ahead | Relation::Departs => Resolution::Fork,
    }
}

/// What to do with a file's game when its id is taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Import {
    /// The saved game already holds all of it.
    Skip,
    /// It is a later state of the saved game.
    Replace,
    /// Each has something that the other lacks.
    KeepBoth,
}

/// Whether `game` has every move and comment of `other`, which starts from the same position.
fn holds_all_of(game: &Game, other: &Game) -> bool {
    let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
    while let Some((ours, theirs)) = pairs.pop() {
        if other.comment(theirs).is_some_and(|comment| game.comment(ours) != Some(comment)) {
            return false;
        }
        for (next, mv) in other.continuations(theirs) {
            match game.continuations(ours).find(|&(_, known)| known == mv) {
                Some((node, _)) => pairs.push((node, next)),
                None => return false,
            }
        }
    }
    true
}

pub fn import(incoming: &Session, saved: &Session) -> Import {
    let content = |session: &Session| Session { updated: 0, ..session.clone() }.text();
    match relation(&incoming.game, &saved.game) {
        Relation::Same if content(incoming) == content(saved) => Import::Skip,
        Relation::Same | Relation::Behind
            if incoming.updated < saved.updated && holds_all_of(&saved.game, &incoming.game) =>
        {
            Import::Skip
        }
        Relation::Same | Relation::Ahead
            if incoming.updated > saved.updated && holds_all_of(&incoming.game, &saved.game) =>
        {
            Import::Replace
        }
        _ => Import::KeepBoth,
    }
}
