//! Making moves, taking them back, and looking at earlier ones.

use std::rc::Rc;

use siege_sow_rules::{Game, Move, NodeId};

use super::{Moment, Motion, Notice, Play};
use crate::model::session::{Seat, Session};
use crate::model::{Time, forced_pass};

/// The latest turn before the cursor at which someone at this screen chose a move.
fn previous_choice(session: &Session) -> Option<usize> {
    let game = &session.game;
    let turns = (0..game.ply()).rev().zip(game.moves().rev().zip(game.positions().rev().skip(1)));
    let mut choices = turns.filter(|(_, (mv, _))| !mv.is_pass());
    let is_own =
        |position: siege_sow_rules::Position| session.seat(position.side_to_move()) == Seat::Person;
    let (ply, _) = if session.is_by_link() {
        // A friend's move is theirs to take back.
        choices.next().filter(|&(_, (_, before))| is_own(before))
    } else {
        choices.find(|&(_, (_, before))| is_own(before))
    }?;
    Some(ply)
}

/// Whether taking the main line back to so many moves would delete a comment or a variation.
fn is_annotated_after(game: &Game, ply: usize) -> bool {
    let next = |node| game.continuations(node).next().map(|(child, _)| child);
    let mut nodes = std::iter::successors(Some(NodeId::ROOT), |&node| next(node)).skip(ply);
    nodes.any(|node| {
        game.continuations(node).count() > 1
            || next(node).is_some_and(|child| game.comment(child).is_some())
    })
}

impl Play {
    pub fn can_undo(&self) -> bool {
        previous_choice(&self.session).is_some()
            && (self.session.is_live() || !self.session.is_by_link())
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() || !self.session.is_live()
    }

    pub(super) fn play(&mut self, mv: Move, moment: Moment) {
        let now = moment.now;
        if let Err(refusal) = self.session.game.outcome_after(mv) {
            self.notice = Some(Notice::Refused(refusal));
            return;
        }
        let game = &self.session.game;
        let is_as_played =
            game.continuations(game.cursor()).next().is_some_and(|(_, next)| next == mv);
        if is_as_played && self.session.outcome().is_none() {
            return self.replay_to_next_choice();
        }

        self.show_new_position();
        self.undone.clear();
        if !self.session.is_live() {
            self.fork(Notice::Copied, moment);
            self.cut_to(self.session.game.ply(), now);
        }
        self.append(mv, now);
        self.pass_if_forced(now);
        self.animate_last_move();
        self.run_clock(true, now);
    }

    /// Drops all after so many moves, and puts the clocks back to that turn.
    fn cut_to(&mut self, ply: usize, now: Time) {
        let Session { game, clock, .. } = self.edit(now);
        game.seek(ply);
        game.cut();
        if let Some(clock) = clock {
            clock.rewind(ply, now);
        }
    }

    /// Adds a legal move to the end of the game.
    fn append(&mut self, mv: Move, now: Time) {
        self.edit(now).forget_stated_result();
        let earner = (!mv.is_pass()).then(|| self.session.side_to_move());
        let Session { game, clock, .. } = self.edit(now);
        if game.play(mv).is_ok()
            && let Some(clock) = clock
        {
            clock.finish_turn(earner, game.ply(), now);
        }
    }

    pub(super) fn pass_if_forced(&mut self, now: Time) {
        if let Some(pass) = forced_pass(&self.session.game) {
            self.append(pass, now);
        }
    }

    /// Animates the last move that moved anything.
    pub(super) fn animate_last_move(&mut self) {
        self.motion = Motion::of_last_move(&self.session.game, self.visit);
    }

    pub(super) fn seek(&mut self, ply: usize) {
        let from = self.session.game.ply();
        let game = &mut Rc::make_mut(&mut self.session).game;
        game.seek(ply);
        let (to, last) = (game.ply(), game.moves().next_back());
        if to != from {
            self.show_new_position();
        }
        if to == from + 1 && last.is_some_and(|mv| !mv.is_pass()) {
            self.animate_last_move();
        }
    }

    /// In a finished game this only looks back, so that its result stands.
    pub(super) fn undo(&mut self, moment: Moment) {
        let now = moment.now;
        let Some(ply) = previous_choice(&self.session).filter(|_| self.can_undo()) else { return };
        if self.session.outcome().is_some() || !self.session.is_live() {
            return self.seek(ply);
        }
        let was_running = self.is_clock_running();
        self.run_clock(false, now);
        let notice = is_annotated_after(&self.session.game, ply).then_some(Notice::Copied);
        if let Some(notice) = notice {
            self.fork(notice, moment);
        }
        self.undone.push(self.session.clone());
        self.cut_to(ply, now);
        self.run_clock(was_running, now);
        self.show_new_position();
        self.notice = notice;
    }

    pub(super) fn redo(&mut self, now: Time) {
        if !self.session.is_live() {
            return self.replay_to_next_choice();
        }
        let Some(before) = self.undone.pop() else { return };
        let was_running = self.is_clock_running();
        let session = self.edit(now);
        (session.game, session.clock) = (before.game.clone(), before.clock.clone());
        self.run_clock(was_running, now);
        self.show_new_position();
        self.animate_last_move();
    }

    fn replay_to_next_choice(&mut self) {
        self.seek(self.session.game.ply() + 1);
        while !self.session.is_live()
            && !self.can_move()
            && !self.session.is_watched()
            && !self.session.is_by_link()
        {
            self.seek(self.session.game.ply() + 1);
        }
    }
}
