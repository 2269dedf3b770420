//! What the play screen asks the engine, and the computer's turn with its clock.

use model::Moment;
use model::ladder::playing_level;
use siege_sow_protocol::{Answer, Task};
use siege_sow_rules::{EarlyEnd, Game, Move};

use super::{Hint, Play};

/// What the screen wants from the engine. Each serial is that of the board when the need arose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EngineRequest {
    Move {
        serial: u32,
        level: u8,
    },
    Hint {
        serial: u32,
    },
    /// On the player's move that followed `ply` others.
    Verdict {
        serial: u32,
        ply: usize,
    },
}

#[derive(Clone, Debug)]
pub enum ComputerAction {
    /// Whether the engine is able to work.
    Loaded(bool),
    /// Dropped if that is no longer the request.
    Answer(EngineRequest, Answer),
    /// The position of this serial has been shown for long enough.
    Waited(u32),
}

#[derive(Clone, Debug, Default)]
pub struct Computer {
    is_loaded: bool,
    /// The move that it will play, with the serial of its position.
    chosen: Option<(u32, Move)>,
    waited: Option<u32>,
}

impl Play {
    /// Whether a level is to move in the latest position, whichever is shown.
    pub(super) fn is_computers_turn(&self) -> bool {
        let latest = self.session().latest();
        let seat = self.session().seat(latest.position().side_to_move());
        latest.outcome().is_none() && seat.level().is_some()
    }

    /// The serial of the position in which the computer is about to move. It never moves in one
    /// that is being looked back at.
    pub fn computers_turn(&self) -> Option<u32> {
        let is_due = self.session().is_live() && !self.is_held && self.is_computers_turn();
        is_due.then(|| self.board.serial())
    }

    /// Whether the engine will be needed again, and so should load while the player thinks.
    pub fn has_computer(&self) -> bool {
        let session = self.session();
        session.seats.iter().any(|seat| seat.level().is_some()) && session.outcome().is_none()
    }

    fn chosen_move(&self) -> Option<Move> {
        let (serial, mv) = self.computer.chosen?;
        (self.computers_turn() == Some(serial)).then_some(mv)
    }

    /// The coach comes last, so that nobody waits for it.
    pub fn request(&self) -> Option<EngineRequest> {
        match (self.computers_turn(), self.session().seat_to_move().level()) {
            (Some(serial), Some(level)) if self.chosen_move().is_none() => {
                Some(EngineRequest::Move { serial, level: playing_level(level, self.time_left()) })
            }
            _ if self.is_finding_hint() => {
                Some(EngineRequest::Hint { serial: self.board.serial() })
            }
            _ => self.verdict_request(),
        }
    }

    pub fn is_finding_hint(&self) -> bool {
        self.hint() == Some(Hint::Wanted)
    }

    /// The position that a request is about, and the worker's task there.
    pub fn task(&self, request: EngineRequest, seed: u32) -> (Game, Task) {
        let mut game = self.board.game().clone();
        let task = match request {
            EngineRequest::Move { level, .. } => {
                Task::Play { level, seed, time_left: self.time_left() }
            }
            EngineRequest::Hint { .. } => Task::Hint,
            EngineRequest::Verdict { ply, .. } => {
                game.seek(ply + 1);
                Task::Judge(game.back().expect("the player has moved"))
            }
        };
        (game, task)
    }

    pub(super) fn apply_computer(&mut self, action: ComputerAction, moment: Moment) {
        match action {
            ComputerAction::Loaded(is_loaded) => self.computer.is_loaded = is_loaded,
            ComputerAction::Waited(serial) => self.computer.waited = Some(serial),
            ComputerAction::Answer(request, _) if self.request() != Some(request) => {}
            ComputerAction::Answer(EngineRequest::Move { serial, .. }, Answer::Move(mv)) => {
                self.computer.chosen = Some((serial, mv));
                self.run_clock(false, moment);
                if self.time_left() == Some(0) {
                    self.end(EarlyEnd::Timeout(self.session().side_to_move()), moment);
                }
            }
            ComputerAction::Answer(EngineRequest::Hint { serial }, Answer::Move(mv)) => {
                self.board.notice = None;
                self.hint = Some((serial, Hint::Shown(mv)));
            }
            ComputerAction::Answer(_, Answer::Verdict(verdict)) => self.take_verdict(verdict),
            ComputerAction::Answer(_, answer) => unreachable!("{answer:?} was not asked for"),
        }
        if let Some(mv) =
            self.chosen_move().filter(|_| self.computer.waited == self.computers_turn())
        {
            self.play(mv, moment);
        }
    }

    /// The computer pays only for the thinking that ends in its move. Its clock stands while the
    /// engine loads, and thinking that is cut short, by a failure or a look back, is not counted.
    pub(super) fn keep_computers_clock(&mut self, moment: Moment) {
        if self.session().clock.is_none() || !self.is_computers_turn() {
            return;
        }
        let is_thinking = self.computer.is_loaded
            && matches!(self.request(), Some(EngineRequest::Move { .. }))
            && self.board.game().ply() > 0;
        if is_thinking && !self.is_clock_running() {
            self.run_clock(true, moment);
        } else if !is_thinking
            && self.is_clock_running()
            && let Some(clock) = &mut self.board.edit(moment.now).clock
        {
            let left = clock.left;
            clock.stop(moment.steady);
            clock.left = left;
        }
    }
}
