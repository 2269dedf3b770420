//! The play screen's state, and the actions that change it.

mod coaching;
mod computer;
mod following;
mod history;
mod input;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use model::arrival::Arrival;
use model::board::{BoardState, TabConflict};
use model::picker::Input;
use model::seats::Seat;
use model::session::Session;
use model::{Moment, Notice};
use siege_sow_rules::{EarlyEnd, Game, Move, Outcome, Side};

use self::coaching::LastMove;
use self::computer::Computer;
pub use self::computer::ComputerAction;
use crate::services::rooms::RoomView;

#[derive(Clone, Debug)]
pub enum Action {
    Input(Input),
    /// A typed move.
    Type(String),
    SetStrict(bool),
    /// Show the position after so many moves.
    Seek(usize),
    Undo,
    Redo,
    End(EarlyEnd),
    AskHint,
    /// The player is leaving for the analysis board.
    NoteHelp,
    SetCoach(bool),
    Computer(ComputerAction),
    TogglePause,
    /// End the game if a clock has run out, and otherwise save the time left.
    CheckClock,
    TurnBoard,
    Rename(Side, String),
    /// Take the other side of a game by link.
    SwapSeats,
    Resolve(TabConflict),
    /// Show an online game as its room now has it.
    Follow(RoomView),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hint {
    Wanted,
    Shown(Move),
}

#[derive(Clone, Debug)]
pub struct Play {
    pub board: BoardState,
    /// With the serial of the position that it is for.
    hint: Option<(u32, Hint)>,
    /// The game before each undo, latest last.
    undone: Vec<Rc<Session>>,
    /// The game is paused, and the computer waits.
    is_held: bool,
    is_coached: bool,
    last_move: LastMove,
    computer: Computer,
    /// The game was not yet over when it was opened.
    was_open: bool,
    is_strict: bool,
    /// The room of an online game, unless the game is only being looked at.
    pub room: Option<RoomView>,
    /// The move for the room to make, until the next [`Action::Follow`].
    pub chosen_move: Option<Move>,
}

impl Play {
    pub fn open(arrival: Arrival, view: Option<Side>, moment: Moment) -> Play {
        let board = BoardState::new(arrival.session, view);
        let mut play = Play {
            was_open: board.session().outcome().is_none(),
            board,
            is_coached: false,
            last_move: LastMove::Unmarked,
            computer: Computer::default(),
            hint: None,
            undone: Vec::new(),
            is_held: false,
            is_strict: false,
            room: None,
            chosen_move: None,
        };
        if arrival.is_news {
            play.board.edit(moment.now);
        }
        if !play.is_played_online() {
            play.pass_if_forced(moment);
        }
        let session = play.session();
        if session.features().link_to_send && session.seat_to_move() == Seat::Person {
            play.board.animate_last_move();
        }
        play.board.notice = arrival.notice;
        play
    }

    pub fn session(&self) -> &Rc<Session> {
        self.board.session()
    }

    fn hint(&self) -> Option<Hint> {
        self.hint.filter(|&(serial, _)| serial == self.board.serial()).map(|(_, hint)| hint)
    }

    pub fn apply(&mut self, action: Action, moment: Moment) {
        if let Some(side) =
            self.session().clock.as_ref().and_then(|clock| clock.flagged(moment.steady))
            && !self.is_played_online()
            && !self.is_computers_turn()
        {
            self.end(EarlyEnd::Timeout(side), moment);
            // A move or an undo made after the flag fell must not revive the game.
            if matches!(action, Action::Input(_) | Action::Type(_) | Action::Undo | Action::Redo) {
                return;
            }
        }
        match action {
            Action::Input(input) => self.input(input, moment),
            Action::Type(text) => self.typed(&text, moment),
            Action::SetStrict(is_strict) => {
                self.is_strict = is_strict;
                if !self.allows_help() {
                    self.hint = None;
                    self.undone.clear();
                }
            }
            Action::Seek(ply) => self.board.seek(ply),
            Action::Undo if self.allows_help() && !self.can_undo() => {
                self.board.notice = Some(Notice::NothingToUndo)
            }
            Action::Undo => self.undo(moment),
            Action::Redo => self.redo(moment),
            Action::End(end) => self.end(end, moment),
            Action::AskHint if self.can_move() && self.allows_help() => {
                self.note_help();
                self.hint = Some((self.board.serial(), Hint::Wanted))
            }
            Action::AskHint if !self.can_move() => {
                let is_live = self.session().is_live();
                self.board.notice =
                    Some(if is_live { Notice::NotYourTurn } else { Notice::LookingBack })
            }
            Action::NoteHelp => self.note_help(),
            Action::SetCoach(is_coached) => self.is_coached = is_coached,
            Action::Computer(action) => self.apply_computer(action, moment),
            Action::TogglePause if self.session().features().pausing_computers => {
                self.is_held = !self.is_held
            }
            Action::TogglePause => {
                self.is_held = !self.is_paused();
                self.run_clock(!self.is_held, moment)
            }
            Action::CheckClock if self.room.is_some() => {}
            Action::CheckClock if self.is_clock_running() && !self.is_computers_turn() => {
                self.run_clock(true, moment)
            }
            Action::TurnBoard => self.board.turn(),
            Action::Rename(side, name) => self.board.edit_details().rename(side, &name),
            Action::SwapSeats => {
                self.board.edit_details().seats.reverse();
                self.board.change(Game::seek_end);
                self.board.view = self.session().home_side();
                self.undone.clear();
            }
            Action::Resolve(conflict) => {
                if conflict.notice.is_some() {
                    self.undone.clear();
                    self.last_move = LastMove::Unmarked;
                }
                self.board.resolve(conflict);
            }
            Action::Follow(room) => self.follow(room),
            Action::AskHint | Action::CheckClock => {}
        }
        self.keep_computers_clock(moment);
    }

    /// Whether someone at this screen may move in the position shown.
    pub fn can_move(&self) -> bool {
        let session = self.session();
        session.seat_to_move() == Seat::Person
            && session.game.legal_moves().iter().any(|mv| !mv.is_pass())
            && (session.is_live() || session.features().branching && self.allows_help())
    }

    /// Whether the game has ended before the player's eyes, and is not one that they have reopened.
    pub fn has_just_ended(&self) -> bool {
        self.was_open && self.session().outcome().is_some()
    }

    fn note_help(&mut self) {
        let session = self.session();
        if session.opposing_level().is_some() && session.outcome().is_none() && !session.is_helped {
            self.board.edit_details().is_helped = true;
        }
    }

    /// The milliseconds that the side to move had when its clock was last noted.
    pub fn time_left(&self) -> Option<u32> {
        Some(self.session().clock.as_ref()?.left[self.session().side_to_move().index()])
    }

    pub fn is_played_online(&self) -> bool {
        self.session().features().online && self.session().outcome().is_none()
    }

    /// Whether undo, hints and the engine are at hand. A strict or online game has them only once
    /// it is over.
    pub fn allows_help(&self) -> bool {
        let (session, features) = (self.session(), self.session().features());
        !(features.online || self.is_strict() && features.hints) || session.outcome().is_some()
    }

    fn is_strict(&self) -> bool {
        (self.is_strict || self.session().is_strict) && self.session().outcome().is_none()
    }

    /// Whether there is a clock, or a game between two levels, to pause.
    pub fn can_pause(&self) -> bool {
        (self.session().clock.is_some() || self.session().features().pausing_computers)
            && self.session().outcome().is_none()
            && !self.is_played_online()
    }

    /// Whether Pause or Resume is of use. A clock starts by itself with the first move.
    pub fn offers_pause(&self) -> bool {
        self.can_pause() && (self.is_held || !self.is_paused() || self.session().latest().ply() > 0)
    }

    pub fn is_held(&self) -> bool {
        self.is_held
    }

    pub fn is_paused(&self) -> bool {
        self.can_pause()
            && if self.is_computers_turn() { self.is_held } else { !self.is_clock_running() }
    }

    /// The ways in which those at this screen may stop the game, and what each would give.
    pub fn early_ends(&self) -> Vec<(EarlyEnd, Outcome)> {
        let (session, game) = (self.session(), self.session().latest());
        let people = Side::BOTH.into_iter().filter(|&side| session.seat(side) == Seat::Person);
        let agreement = session.features().agreement.then_some(EarlyEnd::Agreement);
        let ends = people.map(EarlyEnd::Resignation).chain(agreement);
        ends.filter_map(|end| Some((end, game.outcome_of(end).ok()?))).collect()
    }

    fn is_clock_running(&self) -> bool {
        self.session().clock.as_ref().is_some_and(|clock| clock.running().is_some())
    }

    /// Runs the clock of the side to move, or stops both.
    fn run_clock(&mut self, run: bool, moment: Moment) {
        if self.session().clock.is_none() {
            return;
        }
        let latest = self.session().latest();
        let side = (run && latest.outcome().is_none()).then(|| latest.position().side_to_move());
        if let Some(clock) = &mut self.board.edit(moment.now).clock {
            match side {
                Some(side) => clock.start(side, moment.steady),
                None => clock.stop(moment.steady),
            }
        }
    }

    fn end(&mut self, end: EarlyEnd, moment: Moment) {
        if self.session().latest().outcome_of(end).is_ok() {
            let ended = self.board.change(|game| {
                game.seek_end();
                game.end_early(end)
            });
            debug_assert_eq!(ended, Ok(()));
            self.board.edit(moment.now);
            self.run_clock(false, moment);
            self.undone.clear();
        }
    }
}
