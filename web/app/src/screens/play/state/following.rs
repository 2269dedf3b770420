//! An online game is decided and saved by its room. The board only follows it.

use model::Notice;
use model::online::Stage;
use model::session::Session;
use siege_sow_rules::Game;

use super::Play;
use crate::services::rooms::RoomView;

impl Play {
    /// The room, if the player has a seat in it and is not only watching.
    pub fn own_room(&self) -> Option<&RoomView> {
        self.room.as_ref().filter(|room| room.status.stage == Stage::Playing)
    }

    pub fn follow(&mut self, room: RoomView) {
        let (shown, next) = (self.session().clone(), room.session.clone());
        (self.room, self.chosen_move) = (Some(room), None);
        self.was_open |= next.outcome().is_none();
        let (before, after) = (&shown.game, &next.game);
        let is_same_game = shown.id == next.id;
        // The saved game has more than the room knows, such as its title and comments.
        let kept = Session::clone(if is_same_game { &shown } else { &next });
        let (seats, names, clock) = (next.seats, next.names.clone(), next.clock.clone());
        let session = Session { seats, names, clock, corrections: next.corrections, ..kept };
        if is_same_game
            && before.main_line().eq(after.main_line())
            && before.early_end() == after.early_end()
        {
            // The player may be looking back, or holding a piece.
            return self.board.show(session);
        }
        self.board.show(Session { game: after.clone(), ..session });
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
