//! Which game an address opens, given what is saved under its id.

use std::rc::Rc;

use crate::id::GameId;
use crate::merge::{self, Relation};
use crate::seats::Seat;
use crate::session::Session;
use crate::{Notice, Time};

pub enum Saved {
    Game(Rc<Session>),
    Unreadable,
    Nothing,
    /// The link has no id, or storage cannot be read.
    Unknown,
}

pub struct Arrival {
    pub session: Session,
    pub notice: Option<Notice>,
    /// It is to be saved at once.
    pub is_news: bool,
}

/// `written_at` is set after Back or a reload: it is when the address's game had last changed.
pub fn of(linked: Session, saved: &Saved, written_at: Option<Time>, copy_id: GameId) -> Arrival {
    let (session, notice, is_news) = match saved {
        // Going back must not replay what was undone since, nor revive what was deleted.
        Saved::Game(saved) if written_at.is_some_and(|time| time < saved.updated) => {
            (Session::clone(saved), None, false)
        }
        Saved::Nothing if written_at.is_some() => (linked, None, false),
        Saved::Game(saved) => {
            let has_moves = linked.game.ply() > 0;
            match merge::open_link(linked, Session::clone(saved), copy_id) {
                (copy, Relation::Departs) => (copy, Some(Notice::LinkRewritesPast), true),
                (saved, Relation::Behind) if has_moves => (saved, Some(Notice::LinkIsOld), false),
                (saved, relation) => (saved, None, relation == Relation::Ahead),
            }
        }
        Saved::Unreadable => {
            (Session { id: copy_id, ..linked }, Some(Notice::SavedGameUnreadable), true)
        }
        // The sender shared their own address, so whoever opens it is the friend.
        Saved::Nothing
            if linked.seat_to_move() == Seat::Friend && linked.is_begun() && linked.is_open() =>
        {
            (linked.for_friend(), None, true)
        }
        Saved::Nothing | Saved::Unknown => (linked, None, true),
    };
    // Saving a timed game tells any other tab to stop its clock.
    let is_timed =
        session.clock.is_some() && session.outcome().is_none() && matches!(saved, Saved::Game(_));
    Arrival { session, notice, is_news: is_news || is_timed }
}
