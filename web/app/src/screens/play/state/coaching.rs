//! The coach: when it speaks, and what it asks the engine.

use model::coach::{self, Remark};
use siege_sow_engine::verdict::{Mistake, Verdict};
use siege_sow_rules::ringo::Cell;
use siege_sow_rules::{Position, Spot};

use super::Play;
use super::computer::EngineRequest;

/// What is known of the player's latest move.
#[derive(Clone, Debug, PartialEq)]
pub enum LastMove {
    Unmarked,
    BeingJudged(EngineRequest),
    Marked(Mistake),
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
        self.last_move = if self.is_coaching() && self.is_computers_turn() {
            let (serial, ply) = (self.board.serial(), self.board.game().ply() - 1);
            LastMove::BeingJudged(EngineRequest::Verdict { serial, ply })
        } else {
            LastMove::Unmarked
        };
    }

    pub(super) fn verdict_request(&self) -> Option<EngineRequest> {
        let LastMove::BeingJudged(request) = self.last_move else { return None };
        self.is_coaching().then_some(request)
    }

    pub(super) fn take_verdict(&mut self, verdict: Verdict) {
        self.last_move = verdict.mistake.map_or(LastMove::Unmarked, LastMove::Marked);
    }

    pub fn remark(&self) -> Option<Remark> {
        let player = self.session().own_side().filter(|_| self.is_coaching())?;
        let mistake = match &self.last_move {
            // The verdict could replace any other remark a moment after it appeared.
            LastMove::BeingJudged(_) if !self.is_computers_turn() => return None,
            LastMove::Marked(mistake) => Some(mistake),
            LastMove::Unmarked | LastMove::BeingJudged(_) => None,
        };
        coach::remark(self.board.game(), player, mistake)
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

    /// The arrows round the pits last as long as the coach does. Two newcomers, whom it does not
    /// coach, have them for their first moves.
    pub(super) fn shows_direction(&self) -> bool {
        self.is_coached() || self.is_coached && self.board.game().ply() < 4
    }

    /// What the coach points at. A Ringo game opens with the player's own pieces.
    pub(super) fn coach_spots(&self) -> Vec<Spot> {
        match self.board.game().position() {
            Position::Ringo(position) if self.is_coached() && self.is_opening() => Cell::all()
                .filter(|&cell| position.occupant(cell) == self.session().own_side())
                .map(Spot::Cell)
                .collect(),
            _ => self.remark().and_then(Remark::spot).into_iter().collect(),
        }
    }
}
