//! What the play screen shows on its board, and does with a click there.

use model::picker::Input;
use model::scene::Scene;
use model::{Moment, Notice};
use siege_sow_rules::Refusal;
use siege_sow_rules::record::{ErrorKind, read_move};

use super::{Hint, Play};

impl Play {
    pub fn input(&mut self, input: Input, moment: Moment) {
        if self.can_move() {
            return self.board.pick(input).into_iter().for_each(|mv| self.play(mv, moment));
        }
        let is_waiting = self.session().is_live() && self.board.game().outcome().is_none();
        self.board.settle();
        self.board.notice = (is_waiting && input != Input::Cancel).then_some(Notice::NotYourTurn);
    }

    pub fn typed(&mut self, text: &str, moment: Moment) {
        let game = self.board.game();
        self.board.notice = Some(match read_move(game, &text.replace(' ', "")) {
            _ if game.outcome().is_some() => Notice::Refused(Refusal::GameOver),
            _ if !self.can_move() && !self.session().is_live() => Notice::LookingBack,
            _ if !self.can_move() => Notice::NotYourTurn,
            Ok(mv) => return self.input(Input::Choose(mv), moment),
            Err(ErrorKind::Illegal(refusal)) => Notice::Refused(refusal),
            Err(ErrorKind::Ambiguous(_)) => Notice::AmbiguousMove,
            Err(_) => Notice::NotAMove,
        });
    }

    pub fn scene(&self) -> Scene {
        let hint = if let Some(Hint::Shown(mv)) = self.hint() { Some(mv) } else { None };
        let mut scene = self.board.scene(self.can_move());
        if hint.is_none() && !scene.is_capture_forced {
            scene.spotlit = self.coach_spots();
            scene.threat = self.remark().and_then(|remark| remark.threat(self.board.game()));
        }
        let (shows_direction, hides_captures) = (self.shows_direction(), self.is_strict());
        Scene { hint, shows_direction, hides_captures, ..scene }
    }
}
