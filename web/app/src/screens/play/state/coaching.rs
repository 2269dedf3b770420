//! The coach: when it speaks, and what it asks the engine.

use model::coach::{self, Blunder, Remark};
use model::picker::Input;
use siege_sow_rules::Position;
use siege_sow_rules::ringo::Cell;
use ui::browser::engine::Punishment;

use super::Play;

/// What the engine makes of the player's latest move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Harmless,
    Wanted,
    Blunder(Blunder),
}

impl Play {
    /// Whether the coach could be switched on.
    pub fn allows_coach(&self) -> bool {
        self.session().features().coach && self.allows_help() && self.session().outcome().is_none()
    }

    pub fn is_coached(&self) -> bool {
        self.is_coached && self.allows_coach()
    }

    /// The coach keeps quiet while the player looks back.
    fn is_coaching(&self) -> bool {
        self.is_coached() && self.session().is_live()
    }

    pub(super) fn ask_verdict(&mut self) {
        let has_reply = self.session().seat_to_move().level().is_some();
        let is_wanted = self.is_coaching() && has_reply;
        self.verdict = if is_wanted { Verdict::Wanted } else { Verdict::Harmless };
    }

    /// The serial of the position whose last move is to be judged. The computer's reply waits.
    pub fn judgement_request(&self) -> Option<u32> {
        let has_reply = self.session().seat_to_move().level().is_some();
        (self.verdict == Verdict::Wanted && self.is_coaching() && has_reply)
            .then(|| self.board.serial())
    }

    pub(super) fn take_verdict(&mut self, serial: u32, punishment: Punishment) {
        if self.judgement_request() == Some(serial) {
            let blunder = |(reply, is_fatal)| Blunder::of(self.board.game(), reply, is_fatal);
            self.verdict = punishment.and_then(blunder).map_or(Verdict::Harmless, Verdict::Blunder);
        }
    }

    pub fn remark(&self) -> Option<Remark> {
        let player = self.session().own_side().filter(|_| self.is_coaching())?;
        let blunder =
            if let Verdict::Blunder(blunder) = self.verdict { Some(blunder) } else { None };
        coach::remark(self.board.game(), player, blunder)
    }

    /// Whether the player has yet to make their first move from the usual start.
    pub fn is_opening(&self) -> bool {
        let session = self.session();
        let own_turn =
            session.own_side().is_some_and(|own| own != session.game.start().side_to_move());
        session.has_usual_start()
            && session.is_live()
            && session.game.ply() <= usize::from(own_turn)
    }

    /// What the coach points at. A Ringo game opens with the player's own pieces.
    pub(super) fn coach_spots(&self) -> Vec<Input> {
        match self.board.game().position() {
            Position::Ringo(position) if self.is_coached() && self.is_opening() => Cell::all()
                .filter(|&cell| position.occupant(cell) == self.session().own_side())
                .map(Input::Cell)
                .collect(),
            _ => self.remark().and_then(Remark::spot).into_iter().collect(),
        }
    }
}
