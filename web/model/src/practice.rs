//! A board on which the page plays some of the moves itself. Lessons, puzzles and a review's
//! retries each hold one.

use std::collections::VecDeque;

use siege_sow_rules::{Game, Move};

use crate::board::BoardState;
use crate::picker::Input;

#[derive(Clone, Debug)]
pub struct Practice {
    pub board: BoardState,
    /// The moves that are still to be shown, one after each pause.
    script: VecDeque<Move>,
    /// The game before a wrong move, for as long as that move is on the board.
    before_mistake: Option<Game>,
}

impl Practice {
    pub fn new(game: Game) -> Practice {
        Practice {
            board: BoardState::practice(game),
            script: VecDeque::new(),
            before_mistake: None,
        }
    }

    pub fn game(&self) -> &Game {
        self.board.game()
    }

    /// Shows another game, with nothing scripted. The board's serial keeps rising, so that a timer
    /// set for the old game does nothing.
    pub fn restart(&mut self, game: Game) {
        self.board.change(|shown| *shown = game);
        (self.script, self.before_mistake) = (VecDeque::new(), None);
    }

    /// Replaces the moves to be shown. Passes are left out, since the board makes them by itself.
    pub fn script(&mut self, moves: impl IntoIterator<Item = Move>) {
        self.script = moves.into_iter().filter(|mv| !mv.is_pass()).collect();
    }

    /// Plays the player's move, and scripts those that follow it.
    pub fn play(&mut self, mv: Move, sequel: impl IntoIterator<Item = Move>) {
        self.board.play(mv);
        self.script(sequel);
    }

    /// As [`Practice::play`], for a move that is to be taken back once its refutation is shown.
    pub fn play_mistake(&mut self, mv: Move, refutation: impl IntoIterator<Item = Move>) {
        self.before_mistake = Some(self.game().clone());
        self.play(mv, refutation);
    }

    pub fn shows_mistake(&self) -> bool {
        self.before_mistake.is_some()
    }

    /// Undoes a wrong move with its refutation, or drops a half-made move.
    pub fn take_back(&mut self) {
        match self.before_mistake.take() {
            Some(game) => self.restart(game),
            None => self.board.settle(),
        }
    }

    /// While a scripted move waits, the ticket that its timer hands to [`Practice::proceed`].
    pub fn due(&self) -> Option<u32> {
        self.script.front().map(|_| self.board.serial())
    }

    /// Plays the next scripted move, unless the board has changed since the ticket was given.
    pub fn proceed(&mut self, ticket: u32) {
        if ticket == self.board.serial() {
            self.hurry();
        }
    }

    /// Plays the next scripted move now, for a player who does not wait for it.
    pub fn hurry(&mut self) {
        if let Some(mv) = self.script.pop_front() {
            self.board.play(mv);
        }
    }

    /// Whether the player's own move is awaited.
    pub fn is_players_turn(&self) -> bool {
        self.script.is_empty() && !self.shows_mistake()
    }

    /// The move that an input completes, for the caller to judge. Input is ignored while the script
    /// runs, and after a refutation any input takes the mistake back.
    pub fn pick(&mut self, input: Input) -> Option<Move> {
        if self.is_players_turn() {
            return self.board.pick(input);
        }
        if self.script.is_empty() {
            self.take_back();
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sowing(position: &str) -> Practice {
        Practice::new(Game::from_position("sowing".parse().unwrap(), position).unwrap())
    }

    fn moves(practice: &Practice, texts: &str) -> Vec<Move> {
        texts.split(' ').map(|text| practice.game().rules().parse_move(text).unwrap()).collect()
    }

    #[test]
    fn a_mistake_is_refuted_move_by_move_and_then_any_input_takes_it_back() {
        let mut practice = sowing("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
        let line = moves(&practice, "4 A 1");
        practice.play_mistake(line[0], line[1..].to_vec());
        let ticket = practice.due().unwrap();
        assert_eq!((practice.pick(Input::Cancel), practice.game().ply()), (None, 1));

        practice.proceed(ticket);
        practice.proceed(ticket);
        assert_eq!(practice.game().ply(), 2, "a ticket is good for one move");
        practice.proceed(practice.due().unwrap());
        assert_eq!((practice.due(), practice.is_players_turn()), (None, false));

        assert_eq!(practice.pick(Input::Choose(line[0])), None);
        assert_eq!((practice.game().ply(), practice.is_players_turn()), (0, true));
    }

    #[test]
    fn a_scripted_pass_is_not_waited_for() {
        let mut practice = sowing("1-0-0-3-0-0-0-0-0-0-0-0-22-22-S");
        let line = moves(&practice, "1 pass");
        practice.play(line[0], [line[1]]);
        assert!(practice.is_players_turn() && practice.game().moves().eq(line));
    }
}
