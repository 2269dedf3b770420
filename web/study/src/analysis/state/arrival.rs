//! From an address to the board, and back.

use model::board::BoardState;
use model::forced_pass;
use model::link::{self, Link};
use model::session::Session;
use siege_sow_rules::Game;

use super::Analysis;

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

impl Analysis {
    /// `saved` is the game of the link's id, which has the comments and variations that a link lacks.
    pub fn open(link: Link, query: &str, saved: Option<Session>) -> Analysis {
        let mut session =
            saved.and_then(|saved| merged(saved, &link.session.game)).unwrap_or(link.session);
        let game = &mut session.game;
        if let Some(ply) = link::field(query, "ply").and_then(|ply| ply.parse().ok()) {
            while game.ply() < ply && game.forward().is_some() {}
            while game.ply() > ply && game.back().is_some() {}
        }
        let _ = forced_pass(game).map(|pass| game.play(pass));
        let mut analysis = Analysis {
            opened_line: session.game.main_line().collect(),
            board: BoardState::new(session, link.view),
            remark: None,
            is_engine_on: true,
            evaluation: None,
            review: None,
            is_reviewed: false,
            exercise: None,
        };
        if link::field(query, "review").is_some() && analysis.game().main_line().next().is_some() {
            analysis.start_review();
        }
        analysis
    }

    /// The session with the cursor's line as its main one.
    pub fn line(&self) -> Session {
        let mut line = Session::clone(self.session());
        line.game.make_main_line();
        line
    }

    /// The line on the board, to its end, and the cursor's place in it.
    pub fn address(&self) -> String {
        let line = self.line();
        let mut address = link::analysis_address(&line, Some(self.board.view));
        if !line.is_live() {
            address += &format!("&ply={}", line.game.ply());
        }
        if self.is_reviewed {
            address += "&review=yes";
        }
        address
    }
}
