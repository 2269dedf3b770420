//! Making moves, taking them back, and looking at earlier ones.

use model::seats::{Seat, Takeback};
use model::session::Session;
use model::{Moment, forced_pass};
use siege_sow_rules::{Game, Move, NodeId};

use super::{LastMove, Play};

/// The latest turn before the cursor at which someone at this screen chose a move.
fn previous_choice(session: &Session) -> Option<usize> {
    let game = &session.game;
    let turns = (0..game.ply()).rev().zip(game.moves().rev().zip(game.positions().rev().skip(1)));
    let mut choices = turns.filter(|(_, (mv, _))| !mv.is_pass());
    let is_own =
        |position: siege_sow_rules::Position| session.seat(position.side_to_move()) == Seat::Person;
    let (ply, _) = match session.features().takeback? {
        Takeback::OwnLastMove => choices.next().filter(|&(_, (_, before))| is_own(before)),
        Takeback::ToOwnTurn => choices.find(|&(_, (_, before))| is_own(before)),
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
        self.allows_help()
            && previous_choice(self.session()).is_some()
            && (self.session().is_live() || self.session().features().branching)
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() || !self.session().is_live()
    }

    pub fn play(&mut self, mv: Move, moment: Moment) {
        if self.is_played_online() {
            self.chosen_move = Some(mv);
            return;
        }
        let game = &self.session().game;
        let is_as_played =
            game.continuations(game.cursor()).next().is_some_and(|(_, next)| next == mv);
        if is_as_played && self.session().outcome().is_none() {
            return self.replay_to_next_choice();
        }

        self.undone.clear();
        self.is_held = false;
        let is_own = self.session().seat_to_move() == Seat::Person;
        let is_branch = !self.session().is_live();
        if is_branch {
            self.cut_to(self.session().game.ply(), moment);
        }
        self.append(mv, moment);
        self.pass_if_forced(moment);
        if is_branch {
            self.board.fork(moment);
        }
        if is_own {
            self.ask_verdict();
        }
        self.board.animate_last_move();
        self.run_clock(true, moment);
    }

    /// Drops everything after `ply` moves, and puts the clocks back to that turn.
    fn cut_to(&mut self, ply: usize, moment: Moment) {
        self.board.take_back_to(ply, moment.now);
        if let Some(clock) = &mut self.board.edit(moment.now).clock {
            clock.rewind(ply, moment.steady);
        }
    }

    /// Adds a legal move to the end of the game.
    fn append(&mut self, mv: Move, moment: Moment) {
        self.board.edit(moment.now).forget_stated_result();
        let earner = (!mv.is_pass()).then(|| self.session().side_to_move());
        if self.board.change(|game| game.play(mv)).is_ok()
            && let Session { game, clock: Some(clock), .. } = self.board.edit(moment.now)
        {
            clock.finish_turn(earner, game.ply(), moment.steady);
        }
    }

    pub fn pass_if_forced(&mut self, moment: Moment) {
        if let Some(pass) = forced_pass(&self.session().game) {
            self.append(pass, moment);
        }
    }

    /// This only looks back in a finished game, so that its result stands, and over moves that came
    /// from a file or from another browser's link.
    pub fn undo(&mut self, moment: Moment) {
        let Some(ply) = previous_choice(self.session()).filter(|_| self.can_undo()) else { return };
        let session = self.session();
        let is_imported = ply < session.imported_plies && session.features().branching;
        if is_imported || session.outcome().is_some() || !session.is_live() {
            return self.board.seek(ply);
        }
        self.note_help();
        self.last_move = LastMove::Unmarked;
        let was_running = !self.is_paused();
        self.run_clock(false, moment);
        let is_annotated = is_annotated_after(self.board.game(), ply);
        if is_annotated {
            self.undone.clear();
        }
        self.undone.push(self.session().clone());
        self.cut_to(ply, moment);
        self.run_clock(was_running, moment);
        if is_annotated {
            self.board.fork(moment);
        }
    }

    pub fn redo(&mut self, moment: Moment) {
        if !self.session().is_live() {
            return self.replay_to_next_choice();
        }
        let Some(before) = self.undone.pop() else { return };
        let was_running = !self.is_paused();
        self.board.change(|game| game.clone_from(&before.game));
        self.board.edit(moment.now).clock.clone_from(&before.clock);
        self.run_clock(was_running, moment);
        self.board.animate_last_move();
    }

    fn replay_to_next_choice(&mut self) {
        self.board.seek(self.session().game.ply() + 1);
        while self.session().features().branching && !self.session().is_live() && !self.can_move() {
            self.board.seek(self.session().game.ply() + 1);
        }
    }
}
