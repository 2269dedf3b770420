//! From an address to the board, and back.

use std::rc::Rc;

use siege_sow_rules::Game;

use super::Board;
use crate::model::forced_pass;
use crate::model::link::{self, Link};
use crate::model::session::Session;
use crate::study::desk::Desk;

/// The saved game with its cursor after the link's moves, unless they cannot be played in it.
fn merged(mut saved: Session, linked: &Game) -> Option<Session> {
    let game = &mut saved.game;
    if (game.rules(), game.start()) != (linked.rules(), linked.start()) {
        return None;
    }
    game.seek(0);
    linked.main_line().try_for_each(|mv| game.play(mv)).ok()?;
    Some(saved)
}

impl Board {
    /// `saved` is the game of the link's id, which has the comments and variations that a link lacks.
    pub fn open(link: Link, query: &str, saved: Option<Session>) -> Board {
        let field = |name| form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key == name);
        let header =
            saved.and_then(|saved| merged(saved, &link.session.game)).unwrap_or(link.session);
        let mut game = header.game.clone();
        if let Some(ply) = field("ply").and_then(|(_, ply)| ply.parse().ok()) {
            while game.ply() < ply && game.forward().is_some() {}
            while game.ply() > ply && game.back().is_some() {}
        }
        let _ = forced_pass(&game).map(|pass| game.play(pass));
        let mut board = Board {
            desk: Desk::new(game),
            view: link.view.unwrap_or(header.home_side()),
            edits: 0,
            is_own: header.is_analysis,
            header: Rc::new(header),
            remark: None,
            is_engine_on: true,
            thought: None,
            review: None,
            is_reviewed: false,
            exercise: None,
        };
        if field("review").is_some() && board.game().main_line().next().is_some() {
            board.start_review();
        }
        board
    }

    /// The session with the cursor's line as its main one.
    pub fn line(&self) -> Session {
        let mut line = self.session();
        line.game.make_main_line();
        line
    }

    /// The line on the board, to its end, and the cursor's place in it.
    pub fn address(&self) -> String {
        let line = self.line();
        let mut address = link::analysis_address(&line, Some(self.view));
        if !line.is_live() {
            address += &format!("&ply={}", line.game.ply());
        }
        if self.is_reviewed {
            address += "&review=yes";
        }
        address
    }
}
