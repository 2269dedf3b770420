//! From an address to the board, and back.

use std::rc::Rc;

use model::board::BoardState;
use model::changes::Part;
use model::forced_pass;
use model::id::GameId;
use model::link::{Link, Via};
use model::route::{AnalysisRoute, ReviewStart, Route};
use model::session::Session;
use siege_sow_rules::Game;

use super::Analysis;
use crate::screens::analysis::{tree, words};

/// The saved game with its cursor after the link's moves, unless they cannot be played in it.
/// An old link to an analysis does not bring back the moves that have been deleted since.
fn merged(mut saved: Session, linked: &Game) -> Option<Session> {
    let game = &mut saved.game;
    if (game.rules(), game.start()) != (linked.rules(), linked.start()) {
        return None;
    }
    game.seek(0);
    for (mv, part) in linked.main_line().zip(Part::along(linked.main_line())) {
        if saved.is_analysis && saved.changes.time(part) > 0 && !tree::is_known(game, mv) {
            break;
        }
        game.play(mv).ok()?;
    }
    Some(saved)
}

impl Analysis {
    /// `saved` is the game of the link's id. It has the comments and variations, unless the link
    /// brings its own.
    pub fn open(
        AnalysisRoute { mut link, review, back }: AnalysisRoute,
        saved: Option<Session>,
    ) -> Analysis {
        if saved.as_ref().is_none_or(|saved| saved.seats != link.session.seats) {
            words::for_stranger(&mut link);
        }
        let is_from_shared_link = link.annotated.is_some();
        let saved = link.annotated.map(|game| Session { game, ..link.session.clone() }).or(saved);
        let mut session =
            saved.and_then(|saved| merged(saved, &link.session.game)).unwrap_or(link.session);
        let game = &mut session.game;
        if let Some(ply) = link.ply {
            while game.ply() < ply && game.forward().is_some() {}
            while game.ply() > ply && game.back().is_some() {}
        }
        let _ = forced_pass(game).map(|pass| game.play(pass));
        let mut analysis = Analysis {
            opened: Rc::new(session.clone()),
            before_typing: None,
            board: BoardState::new(session, link.view),
            undoable: Vec::new(),
            way_back: back,
            new_id: None,
            is_from_shared_link,
            is_engine_on: true,
            evaluation: None,
            review: None,
            is_reviewed: false,
            is_review_stopped: false,
            played: None,
            telling: None,
            drill: None,
        };
        match review.filter(|_| analysis.game().main_line().next().is_some()) {
            Some(ReviewStart::Stay) => analysis.start_review(),
            Some(ReviewStart::KeyMoments) => analysis.tell_story(),
            None => {}
        }
        analysis
    }

    /// Chooses the id that the first change saves this under, which is otherwise random.
    pub fn with_new_id(self, new_id: Option<GameId>) -> Analysis {
        Analysis { new_id, ..self }
    }

    /// The session with the cursor's line as its main one.
    pub fn line(&self) -> Session {
        let mut line = Session::clone(self.session());
        line.game.make_main_line();
        line
    }

    /// The line on the board, to its end, and the cursor's place in it.
    fn line_link(&self) -> Link {
        let line = self.line();
        let ply = (!line.is_live()).then(|| line.game.ply());
        Link { ply, ..Link::to(&line).seen_from(self.board.view) }
    }

    fn annotated_link(&self) -> Link {
        Link { annotated: Some(self.game().clone()), ..self.line_link() }
    }

    /// A route that needs nothing from this browser's storage.
    pub fn shared_route(&self) -> Route {
        // A review gives the same marks on any device, so the reader's own makes them again.
        let review = self.is_reviewed.then_some(ReviewStart::Stay);
        AnalysisRoute { link: self.annotated_link().via(Via::Share), review, back: None }.into()
    }

    /// What brings this screen back after a reload.
    pub fn route(&self) -> Route {
        let is_unsaved = self.is_from_shared_link && !self.session().is_analysis;
        let link = if is_unsaved { self.annotated_link() } else { self.line_link() };
        let start =
            if self.telling.is_some() { ReviewStart::KeyMoments } else { ReviewStart::Stay };
        let (review, back) = (self.is_reviewed.then_some(start), self.way_back.clone());
        AnalysisRoute { link: link.via(Via::AddressBar), review, back }.into()
    }
}
