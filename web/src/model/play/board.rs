//! What the play screen shows on its board, and does with a click there.

use std::rc::Rc;

use siege_sow_rules::Refusal;
use siege_sow_rules::record::{ErrorKind, read_move};

use super::{Hint, Moment, Notice, Play};
use crate::model::picker::Input;
use crate::model::scene::Scene;

impl Play {
    /// A click acts on the real position at once, and cuts short whatever is still in motion.
    pub(super) fn input(&mut self, input: Input, moment: Moment) {
        (self.motion, self.notice) = (None, None);
        if !self.can_move() {
            let is_waiting = self.session.is_live() && self.session.game.outcome().is_none();
            self.notice = (is_waiting && input != Input::Cancel).then_some(Notice::NotYourTurn);
            return;
        }
        match self.picker.input(&self.session.game, input) {
            Err(notice) => self.notice = Some(notice),
            Ok(mv) => mv.into_iter().for_each(|mv| self.play(mv, moment)),
        }
        if let Some(motion) = &mut self.motion {
            Rc::make_mut(motion).is_dropped = matches!(input, Input::Drop(_));
        }
    }

    pub(super) fn typed(&mut self, text: &str, moment: Moment) {
        match read_move(&self.session.game, &text.replace(' ', "")) {
            _ if self.session.game.outcome().is_some() => {
                self.notice = Some(Notice::Refused(Refusal::GameOver))
            }
            _ if !self.can_move() && !self.session.is_live() => {
                self.notice = Some(Notice::LookingBack)
            }
            _ if !self.can_move() => self.notice = Some(Notice::NotYourTurn),
            Ok(mv) => self.input(Input::Choose(mv), moment),
            Err(ErrorKind::Illegal(refusal)) => self.notice = Some(Notice::Refused(refusal)),
            Err(ErrorKind::Ambiguous(_)) => self.notice = Some(Notice::AmbiguousMove),
            Err(_) => self.notice = Some(Notice::NotAMove),
        }
    }

    pub fn scene(&self) -> Scene {
        let game = &self.session.game;
        let mut scene = if self.can_move() { Scene::open(game) } else { Scene::still(game) };
        self.picker.mark(&mut scene);
        if let Some(Hint::Shown(mv)) = self.hint {
            scene.hint = Some(mv);
        }
        scene.motion.clone_from(&self.motion);
        scene.turn_to(self.view, self.session.home_side());
        scene
    }
}
