//! The state of a board on the screen. Play, analysis, lessons and puzzles each hold one.

use std::rc::Rc;

use siege_sow_rules::{Game, Move, Side};

use crate::id::GameId;
use crate::library::Fingerprint;
use crate::picker::{Input, Picker};
use crate::scene::{Motion, Scene};
use crate::session::Session;
use crate::{Moment, Notice, Time, forced_pass};

/// The game to go on with, which the saver gives a board on finding that another tab has written it.
#[derive(Clone, Debug)]
pub struct TabConflict {
    pub session: Rc<Session>,
    /// The board's count of edits when the two games met.
    pub edits: u32,
    pub fingerprint: Fingerprint,
    /// `None` if the board shows that game already.
    pub notice: Option<Notice>,
}

/// A game with its cursor, the selection, and the move being animated.
#[derive(Clone, Debug)]
pub struct BoardState {
    session: Rc<Session>,
    /// The side that sits nearest.
    pub view: Side,
    pub notice: Option<Notice>,
    picker: Picker,
    motion: Option<Rc<Motion>>,
    /// The piece of the move just picked was dragged to its cell.
    is_dropped: bool,
    serial: u32,
    edits: u32,
    adopted: Option<Fingerprint>,
}

impl BoardState {
    pub fn new(session: Session, view: Option<Side>) -> BoardState {
        BoardState {
            view: view.unwrap_or(session.home_side()),
            session: Rc::new(session),
            notice: None,
            picker: Picker::default(),
            motion: None,
            is_dropped: false,
            serial: 0,
            edits: 0,
            adopted: None,
        }
    }

    /// A board for an exercise, whose game has no players and is never saved.
    pub fn practice(game: Game) -> BoardState {
        BoardState::new(Session::unnamed(game), None)
    }

    pub fn session(&self) -> &Rc<Session> {
        &self.session
    }

    pub fn game(&self) -> &Game {
        &self.session.game
    }

    /// Rises whenever another position is shown. An engine's answer or a timer carries it, so
    /// that one which comes late can be dropped.
    pub fn serial(&self) -> u32 {
        self.serial
    }

    /// Rises with each change that is to be saved.
    pub fn edits(&self) -> u32 {
        self.edits
    }

    pub fn motion(&self) -> Option<&Motion> {
        self.motion.as_deref()
    }

    /// The legal move that an input completes, for the caller to play. Any input acts on the real
    /// position at once, and cuts an animation short.
    pub fn pick(&mut self, input: Input) -> Option<Move> {
        let game = &self.session.game;
        let legal = |mv| game.outcome_after(mv).map(|_| mv).map_err(Notice::Refused);
        let picked = self.picker.input(game, input).and_then(|mv| mv.map(legal).transpose());
        (self.motion, self.notice) = (None, picked.err());
        self.is_dropped = matches!((input, picked), (Input::Drop(_), Ok(Some(_))));
        picked.ok().flatten()
    }

    /// Drops the selection and the notice, and cuts an animation short.
    pub fn settle(&mut self) {
        (self.picker, self.motion, self.notice) = (Picker::default(), None, None);
    }

    /// Plays and animates a move, and any pass that it forces. An illegal move does nothing.
    pub fn play(&mut self, mv: Move) {
        let with_pass = |game: &mut Game| {
            game.play(mv)?;
            forced_pass(game).map_or(Ok(()), |pass| game.play(pass))
        };
        if self.change(with_pass).is_ok() {
            self.animate_last_move();
        }
    }

    pub fn animate_last_move(&mut self) {
        let is_dropped = std::mem::take(&mut self.is_dropped);
        let motion = Motion::of_last_move(self.game(), self.serial);
        self.motion = motion.map(|motion| Rc::new(Motion { is_dropped, ..motion }));
    }

    /// Shows the position after so many moves of the main line. One step forward is animated.
    pub fn seek(&mut self, ply: usize) {
        let (from, to) = (self.game().ply(), ply.min(self.game().main_line().count()));
        if to != from {
            self.change(|game| game.seek(to));
        }
        if to == from + 1 && self.game().moves().next_back().is_some_and(|mv| !mv.is_pass()) {
            self.animate_last_move();
        }
    }

    /// Changes the game or moves its cursor, and shows the new position with no animation.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        self.serial += 1;
        self.settle();
        change(&mut Rc::make_mut(&mut self.session).game)
    }

    /// The session, for a change that is to be saved.
    pub fn edit(&mut self, now: Time) -> &mut Session {
        let session = self.edit_details();
        session.note_played(now);
        session
    }

    /// As [`BoardState::edit`], for a change that leaves the date of play alone.
    pub fn edit_details(&mut self) -> &mut Session {
        self.edits += 1;
        Rc::make_mut(&mut self.session)
    }

    /// As [`BoardState::change`], for a change to be saved that may remove or rewrite something.
    pub fn revise(&mut self, now: Time, change: impl FnOnce(&mut Game)) {
        let before = self.session.clone();
        self.change(change);
        self.edit(now).note_changes_since(&before, now);
    }

    /// Removes the moves after the first `ply`, as an undo does.
    pub fn take_back_to(&mut self, ply: usize, now: Time) {
        self.revise(now, |game| {
            game.seek(ply);
            game.cut();
        });
        let session = self.edit(now);
        session.forget_stated_result();
        // The friend may have seen the move already, and must be able to tell that it is withdrawn.
        if session.features().link_to_send {
            let mover = session.side_to_move();
            session.corrections.takebacks[mover.index()] += 1;
        }
    }

    /// Shows a session that something else saves.
    pub fn show(&mut self, session: Session) {
        self.session = Rc::new(session);
    }

    /// Goes on under a new id, so that the saved game stays as it is.
    pub fn fork(&mut self, moment: Moment) {
        self.edit(moment.now).branch_off(GameId::from_random(moment.random));
        self.notice = Some(Notice::Copied);
    }

    /// Goes on with the saver's game. After a further edit it does not, and the saver merges again.
    pub fn resolve(&mut self, conflict: TabConflict) {
        if conflict.edits == self.edits {
            (self.session, self.adopted) = (conflict.session, Some(conflict.fingerprint));
            if conflict.notice.is_some() {
                self.change(|_| ());
                self.notice = conflict.notice;
            }
        }
    }

    /// The stored game that this board last took from the saver.
    pub fn adopted(&self) -> Option<Fingerprint> {
        self.adopted
    }

    pub fn turn(&mut self) {
        self.view = self.view.other();
    }

    /// What the board is to draw. `can_move` puts the legal moves on offer.
    pub fn scene(&self, can_move: bool) -> Scene {
        let mut scene = if can_move { Scene::open(self.game()) } else { Scene::still(self.game()) };
        self.picker.mark(&mut scene);
        scene.motion.clone_from(&self.motion);
        scene.turn_to(self.view, self.session.home_side());
        scene
    }
}
