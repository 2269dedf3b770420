//! An online game is decided elsewhere. The screen only wishes for moves, and shows what comes.

use model::Notice;
use model::session::Session;
use siege_sow_rules::Game;

use super::Play;

impl Play {
    pub fn follow(&mut self, next: &Session) {
        self.wish = None;
        self.was_open |= next.outcome().is_none();
        let shown = self.session().clone();
        let is_same_game = shown.id == next.id;
        let (before, after) = (&shown.game, &next.game);
        if is_same_game
            && before.main_line().eq(after.main_line())
            && before.early_end() == after.early_end()
        {
            // The player may be looking back, or holding a piece.
            *self.board.edit_details() = Session { game: before.clone(), ..next.clone() };
            return;
        }
        self.board.edit_details().clone_from(next);
        self.board.change(Game::seek_end);
        if !is_same_game {
            self.board.view = next.home_side();
        } else if after.main_line().count() > before.main_line().count() {
            self.board.animate_last_move();
        } else if next.corrections.takebacks != shown.corrections.takebacks {
            self.board.notice = Some(Notice::TakebackAgreed);
        }
    }
}
