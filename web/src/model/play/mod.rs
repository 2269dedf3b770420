//! The play screen's state, and the actions that change it.

mod board;
mod history;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use siege_sow_rules::{EarlyEnd, Move, Outcome, Refusal, Side};

use super::Time;
use super::id::GameId;
use super::link::Link;
use super::picker::{Input, Picker};
use super::scene::Motion;
use super::session::{Seat, Session};

/// The level at which hints are searched.
const HINT_LEVEL: u8 = 6;

/// What the outside world contributes to an action.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub now: Time,
    pub random: u64,
}

/// Something to tell the player, until the next action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Refused(Refusal),
    PieceIsStuck,
    NotAMove,
    AmbiguousMove,
    NotYourTurn,
    LookingBack,
    LinkIsOld,
    LinkRewritesPast,
    SavedGameUnreadable,
    Copied,
    UpdatedByOtherTab,
    ForkedFromOtherTab,
    LinkCopied,
    RecordCopied,
    CannotCopy,
}

#[derive(Clone, Debug)]
pub enum Action {
    Input(Input),
    /// A move in words.
    Type(String),
    SetStrict(bool),
    /// Show the position after so many moves.
    Seek(usize),
    Undo,
    Redo,
    End(EarlyEnd),
    AskHint,
    /// The engine's move for a [`Question`], dropped if that is no longer the question.
    Answer(Question, Move),
    TogglePause,
    /// Notice a fallen flag, and note the time spent so far.
    CheckClock,
    TurnBoard,
    Rename(Side, String),
    Tell(Notice),
    /// Take the title that another tab gave the game.
    Retitle(String),
    /// Go on with the game as another tab left it, if there have been only so many edits here.
    Adopt {
        session: Rc<Session>,
        edits: u32,
    },
    /// Go on under a new id.
    Fork(Notice),
}

/// What the screen wants from the engine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    visit: u32,
    pub level: u8,
    pub is_hint: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hint {
    Wanted,
    Shown(Move),
}

#[derive(Clone, Debug)]
pub struct Play {
    pub session: Rc<Session>,
    /// The side that sits nearest.
    pub view: Side,
    pub notice: Option<Notice>,
    /// Counts the changes that are worth saving.
    pub edits: u32,
    /// Counts the positions shown, so that an answer or animation belongs to just one.
    visit: u32,
    picker: Picker,
    hint: Option<Hint>,
    motion: Option<Rc<Motion>>,
    /// The game before each undo, latest last.
    undone: Vec<Rc<Session>>,
    /// Two levels playing each other have been told to wait.
    is_held: bool,
    is_strict: bool,
}

impl Play {
    /// `is_news` says that the link holds something that is not saved yet.
    pub fn open(
        Link { session, view }: Link,
        notice: Option<Notice>,
        is_news: bool,
        now: Time,
    ) -> Play {
        let mut play = Play {
            view: view.unwrap_or(session.home_side()),
            session: Rc::new(session),
            notice,
            edits: 0,
            visit: 0,
            picker: Picker::default(),
            hint: None,
            motion: None,
            undone: Vec::new(),
            is_held: false,
            is_strict: false,
        };
        if is_news {
            play.edit(now);
        }
        play.pass_if_forced(now);
        if play.session.is_by_link() && play.session.seat_to_move() == Seat::Person {
            play.animate_last_move();
        }
        play
    }

    pub fn apply(&mut self, action: Action, moment: Moment) {
        let now = moment.now;
        if let Some(side) = self.session.clock.as_ref().and_then(|clock| clock.flagged(now)) {
            self.end(EarlyEnd::Timeout(side), now);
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
            Action::Seek(ply) => self.seek(ply),
            Action::Undo => self.undo(moment),
            Action::Redo => self.redo(now),
            Action::End(end) => self.end(end, now),
            Action::AskHint if self.can_move() && self.allows_help() => {
                self.hint = Some(Hint::Wanted)
            }
            Action::Answer(question, mv) if self.question() == Some(question) => {
                if question.is_hint {
                    (self.notice, self.picker) = (None, Picker::default());
                    self.hint = Some(Hint::Shown(mv));
                } else {
                    self.play(mv, moment);
                }
            }
            Action::TogglePause if self.session.is_watched() => self.is_held = !self.is_held,
            Action::TogglePause => self.run_clock(self.is_paused(), now),
            Action::CheckClock if self.is_clock_running() => self.run_clock(true, now),
            Action::TurnBoard => self.view = self.view.other(),
            Action::Rename(side, name) => self.edit(now).names[side.index()] = name.trim().into(),
            Action::Tell(notice) => self.notice = Some(notice),
            Action::Retitle(title) => Rc::make_mut(&mut self.session).title = title,
            Action::Adopt { edits, .. } if edits != self.edits => {
                self.fork(Notice::ForkedFromOtherTab, moment)
            }
            Action::Adopt { session, .. } => {
                self.session = session;
                self.undone.clear();
                self.show_new_position();
                self.notice = Some(Notice::UpdatedByOtherTab);
            }
            Action::Fork(notice) => self.fork(notice, moment),
            Action::AskHint | Action::Answer(..) | Action::CheckClock => {}
        }
    }

    /// Whether someone at this screen may move in the position shown.
    pub fn can_move(&self) -> bool {
        let session = &self.session;
        session.seat_to_move() == Seat::Person
            && session.game.legal_moves().iter().any(|mv| !mv.is_pass())
            && (session.is_live() || !session.is_by_link() && self.allows_help())
    }

    /// Whether undo, hints and the engine are at hand. A strict game has them only once it is over.
    pub fn allows_help(&self) -> bool {
        !self.is_strict || self.session.is_watched() || self.session.outcome().is_some()
    }

    /// Looking back never wakes the computer.
    pub fn question(&self) -> Option<Question> {
        let session = &self.session;
        let is_due = session.is_live() && session.game.outcome().is_none() && !self.is_held;
        let (level, is_hint) = match session.seat_to_move().level() {
            Some(level) if is_due => (level, false),
            _ if self.hint == Some(Hint::Wanted) => (HINT_LEVEL, true),
            _ => return None,
        };
        Some(Question { visit: self.visit, level, is_hint })
    }

    /// Whether there is a clock, or a game between two levels, to pause.
    pub fn can_pause(&self) -> bool {
        (self.session.clock.is_some() || self.session.is_watched())
            && self.session.outcome().is_none()
    }

    pub fn is_paused(&self) -> bool {
        self.can_pause()
            && if self.session.is_watched() { self.is_held } else { !self.is_clock_running() }
    }

    /// The ways in which those at this screen may stop the game, and what each would give.
    pub fn early_ends(&self) -> Vec<(EarlyEnd, Outcome)> {
        let (session, game) = (&self.session, self.session.latest());
        let people = Side::BOTH.into_iter().filter(|&side| session.seat(side) == Seat::Person);
        // Nobody can agree for the computer or for an absent friend.
        let agreement = session.is_at_one_screen().then_some(EarlyEnd::Agreement);
        let ends = people.map(EarlyEnd::Resignation).chain(agreement);
        ends.filter_map(|end| Some((end, game.outcome_of(end).ok()?))).collect()
    }

    pub fn motion(&self) -> Option<&Motion> {
        self.motion.as_deref()
    }

    fn is_clock_running(&self) -> bool {
        self.session.clock.as_ref().is_some_and(|clock| clock.running().is_some())
    }

    /// The session, for a change that is to be saved.
    fn edit(&mut self, now: Time) -> &mut Session {
        self.edits += 1;
        let session = Rc::make_mut(&mut self.session);
        session.updated = now;
        session
    }

    fn show_new_position(&mut self) {
        self.visit += 1;
        (self.picker, self.hint, self.motion, self.notice) = (Picker::default(), None, None, None);
    }

    fn fork(&mut self, notice: Notice, moment: Moment) {
        self.edit(moment.now).id = GameId::from_random(moment.random);
        self.undone.clear();
        self.notice = Some(notice);
    }

    /// Runs the clock of the side to move, or stops both.
    fn run_clock(&mut self, run: bool, now: Time) {
        if self.session.clock.is_none() {
            return;
        }
        let latest = self.session.latest();
        let side = (run && latest.outcome().is_none()).then(|| latest.position().side_to_move());
        if let Some(clock) = &mut self.edit(now).clock {
            match side {
                Some(side) => clock.start(side, now),
                None => clock.stop(now),
            }
        }
    }

    fn end(&mut self, end: EarlyEnd, now: Time) {
        if self.session.latest().outcome_of(end).is_ok() {
            let game = &mut self.edit(now).game;
            game.seek_end();
            let ended = game.end_early(end);
            debug_assert_eq!(ended, Ok(()));
            self.run_clock(false, now);
            self.undone.clear();
            self.show_new_position();
        }
    }
}
