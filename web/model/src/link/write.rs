//! From a game to the query of its link.

use siege_sow_rules::Side;

use super::{ENDS, Link, MAX_LENGTH, NAMES, Query, SIDES, Via, shared};
use crate::clock::Clock;
use crate::comma_list;
use crate::corrections::Corrections;
use crate::seats::Seat;
use crate::session::Session;

impl Link {
    /// The link to this very game.
    pub fn to(session: &Session) -> Link {
        Link { has_id: true, ..Link::like(session.clone()) }
    }

    /// A link with no id, which starts a new game like this one each time that it is opened.
    pub fn like(session: Session) -> Link {
        Link { session, has_id: false, view: None, ply: None, annotated: None, via: None }
    }

    pub fn seen_from(self, side: Side) -> Link {
        Link { view: Some(side), ..self }
    }

    /// On the position after so many moves.
    pub fn at(self, ply: usize) -> Link {
        Link { ply: Some(ply), ..self }
    }

    pub fn via(self, via: Via) -> Link {
        Link { via: Some(via), ..self }
    }

    /// Every part but the marks, which go on once the route has added its own parts.
    pub(crate) fn query(&self) -> Query {
        let session = &self.session;
        let mut query = terms(session);
        if self.has_id {
            query.add("id", &session.id);
        }
        if let Some(side) = self.view.filter(|&side| side != session.home_side()) {
            query.add("view", SIDES[side.index()]);
        }
        if let Some(counts) = (Corrections { title: 0, ..session.corrections }).text() {
            query.add("rev", counts);
        }
        if let Some(Clock { left: [first, second], control, .. }) = session.clock
            && (self.has_id || [first, second] != Clock::new(control).left)
        {
            query.add("left", format_args!("{first},{second}"));
        }
        if !session.unseen_previous_link().is_empty() {
            query.add_text("previous", &session.previous_link);
        }
        let moves = comma_list(session.game.main_line());
        // A record's game can be too long for an address. Its id still opens it in this browser.
        if moves.len() < MAX_LENGTH / 2 {
            if !moves.is_empty() {
                query.add("moves", moves);
            }
            let end = ENDS.iter().find(|&&(_, end)| Some(end) == session.game.early_end());
            end.inspect(|(name, _)| query.add("end", name));
        }
        self.ply.inspect(|ply| query.add("ply", ply));
        if let Some(record) = self.annotated.as_ref().and_then(shared::annotations) {
            query.add_text(shared::RECORD, &record);
        }
        query
    }
}

/// What is chosen before a game begins.
fn terms(session: &Session) -> Query {
    let mut query = Query::default();
    query.add("rules", session.game.rules());
    if let Some(position) = session.game.unusual_start() {
        query.add("position", position);
    }
    add_seats(&mut query, session.seats);
    for (field, name) in NAMES.into_iter().zip(&session.names).filter(|(_, name)| !name.is_empty())
    {
        query.add_text(field, &name.chars().take(200).collect::<String>());
    }
    if let Some(series) = &session.series {
        query.add("series", series.games);
        if !series.earlier.is_empty() {
            query.add("scores", series.scores_text());
            if session.is_helped {
                query.add("helped", "yes");
            }
        }
    }
    if let Some(Clock { control, .. }) = session.clock {
        query.add("clock", format_args!("{},{}", control.initial, control.increment));
    }
    if session.is_strict {
        query.add("strict", "yes");
    }
    query
}

fn add_seats(query: &mut Query, seats: [Seat; 2]) {
    if let [Seat::Computer(first), Seat::Computer(second)] = seats {
        query.add("computer", "both");
        query.add("level", first);
        return query.add("level2", second);
    }
    for (side, seat) in SIDES.into_iter().zip(seats) {
        match seat {
            Seat::Computer(level) => {
                query.add("computer", side);
                query.add("level", level);
            }
            Seat::Friend => query.add("friend", side),
            Seat::Online | Seat::Invited => query.add("online", side),
            Seat::Person => {}
        }
    }
}
