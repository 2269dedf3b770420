//! Which game an address opens, given what is saved under its id.

use crate::library::{self, Fingerprint, Store};
use crate::link::{Link, Via};
use crate::merge::{self, Merged, News};
use crate::seats::Seat;
use crate::session::Session;
use crate::{Notice, Time};

/// Where an address came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// Back or a reload. With the time at which its game had last changed.
    History(Time),
    /// The page's "Send link" or "Copy link".
    Share,
    /// Someone's address bar.
    AddressBar,
    /// It has no id, so it starts a game.
    New,
    /// Typed, followed within the page, or written by an earlier release.
    Other,
}

impl Source {
    /// `written_at` is set after Back or a reload.
    pub fn of(link: &Link, written_at: Option<Time>) -> Source {
        match (written_at, link.via) {
            _ if !link.has_id => Source::New,
            (Some(time), _) => Source::History(time),
            (None, Some(Via::Share)) => Source::Share,
            (None, Some(Via::AddressBar)) => Source::AddressBar,
            (None, None) => Source::Other,
        }
    }
}

pub struct Arrival {
    pub session: Session,
    pub notice: Option<Notice>,
    /// It is to be saved at once.
    pub is_news: bool,
}

/// Returns the game to show, and the stored one that it grew from. Nothing is written for it: the
/// board's saver does that.
pub async fn open(
    store: &impl Store,
    mut linked: Session,
    source: Source,
    now: Time,
) -> (Arrival, Option<Fingerprint>) {
    finish_previous_game(store, &linked, now).await;
    let mut copied = None;
    while source != Source::New
        && let Ok(Some(entry)) = library::entry(store, linked.id.as_str()).await
    {
        let Ok(saved) = entry.game().map(|saved| saved.session) else {
            (linked, copied) = (merge::as_copy(linked, None), Some(Notice::SavedGameUnreadable));
            continue;
        };
        let mut ours = saved.clone();
        // The friend could reach no relay, and has sent a link instead.
        if linked.features().link_to_send && ours.features().online && ours.outcome().is_none() {
            ours.go_on_by_link();
        }
        if let Some(merged) = merge::merge(&ours, &linked) {
            return (met(saved, merged, &linked, source), Some(entry.fingerprint()));
        }
        (linked, copied) = (merge::as_copy(linked, Some(&saved)), Some(Notice::LinkRewritesPast));
        if linked.features().link_to_send && ours.features().link_to_send {
            linked.seats = ours.seats;
        }
    }
    // Nothing tells who found the moves of a game that was not played here.
    linked.is_helped |= linked.opposing_level().is_some() && linked.is_begun();
    note_foreign_moves(&mut linked, source);
    let arrival = match source {
        // Going back must not revive what was deleted.
        Source::History(_) if copied.is_none() => {
            Arrival { session: linked, notice: None, is_news: false }
        }
        Source::Share | Source::AddressBar | Source::Other
            if copied.is_none() && linked.features().link_to_send =>
        {
            seated(linked, source)
        }
        _ => Arrival { session: linked, notice: copied, is_news: true },
    };
    (arrival, None)
}

/// Moves that another browser's link brings were not played here, so Undo must not remove them.
fn note_foreign_moves(session: &mut Session, source: Source) {
    if matches!(source, Source::Share | Source::AddressBar) {
        session.imported_plies = session.game.main_line().count();
    }
}

/// A friend who goes straight on to the next game sends the end of the last one with it.
async fn finish_previous_game(store: &impl Store, linked: &Session, now: Time) {
    if let Ok(Link { session, .. }) = Link::parse(&linked.previous_link, linked.id.clone())
        && let Ok(Some(saved)) = library::find(store, &session.id).await
        && saved.features().link_to_send
        && merge::merge(&saved, &session).is_some()
    {
        // Where this fails, so does saving the new game, and the board says so.
        let _ = library::keep(store, session, now).await;
    }
}

fn met(saved: Session, merged: Merged, linked: &Session, source: Source) -> Arrival {
    let notice = match merged.news {
        News::Outdated if linked.game.ply() > 0 => Some(Notice::LinkIsOld),
        News::TakenBack => Some(Notice::TakenBack),
        News::TakebackTooLate => Some(Notice::TakebackTooLate),
        News::Crossed => Some(Notice::ResignationCrossed),
        News::Nothing | News::Outdated | News::More => None,
    };
    let saved_length = saved.game.main_line().count();
    let mut arrival = match source {
        // Back leads to the game as it stands, and that needs no remark.
        Source::History(time) if time < saved.updated => {
            Arrival { session: saved, notice: None, is_news: false }
        }
        _ => Arrival { is_news: merged.differs_from(&saved), session: merged.session, notice },
    };
    if arrival.session.game.main_line().count() > saved_length {
        note_foreign_moves(&mut arrival.session, source);
    }
    // Saving a timed game tells any other tab to stop its clock.
    arrival.is_news |= arrival.session.clock.is_some() && arrival.session.outcome().is_none();
    arrival
}

/// A game by link that is new to this browser. Its opener is most likely the sender's friend, but
/// may be the sender on another device, so the notice offers the other side.
fn seated(mut linked: Session, source: Source) -> Arrival {
    let is_awaited = linked.seat_to_move() == Seat::Friend && linked.is_begun() && linked.is_open();
    // An address bar seats its owner. Earlier releases did not mark theirs.
    if source == Source::AddressBar || source == Source::Other && is_awaited {
        linked.seats.reverse();
    }
    let is_from_elsewhere = source != Source::Other || linked.is_begun();
    Arrival { session: linked, notice: is_from_elsewhere.then_some(Notice::Seated), is_news: true }
}
