//! An ending being played out. The engine defends, and judges each of the player's moves.

use siege_sow_engine::analysis::Rating;
use siege_sow_protocol::Task;
use siege_sow_puzzles::{Endgame, Fate};
use siege_sow_rules::{Game, Move};

use super::attempt::{Attempt, Stage};
use crate::services::puzzles::problem::Problem;

/// The tables and the solver stop it as soon as they have the answer, long before this many nodes.
pub const TASK: Task = Task::Analyse { lines: 1, nodes: 6_000_000 };

#[derive(Clone, Debug, Default)]
pub struct Playout {
    /// The game before the player's last move, to which a retry goes back.
    pub before_move: Option<Game>,
    /// The player's last move awaits its verdict.
    pub is_judging: bool,
    /// That verdict proved that the game is still won.
    pub is_proved_won: bool,
    /// The engine's latest answer, with the board's serial that it is for.
    rating: Option<(u32, Rating)>,
}

impl Attempt {
    /// What the engine has said of the position on the board.
    pub fn rating(&self) -> Option<&Rating> {
        let (serial, rating) = self.playout.rating.as_ref()?;
        (*serial == self.practice.board.serial()).then_some(rating)
    }

    /// The board's serial, while the engine is to rate its position. The player's own turn is rated
    /// too, which builds the tables while they think.
    pub fn request(&self) -> Option<u32> {
        let game = self.practice.game();
        let goes_on = matches!(self.stage, Stage::Solving | Stage::Revealed)
            && game.outcome().is_none()
            && !Endgame::is_won(game);
        let is_wanted = matches!(self.problem, Problem::Ending(_)) && self.rating().is_none();
        (is_wanted && goes_on).then(|| self.practice.board.serial())
    }

    pub(super) fn play_in_ending(&mut self, mv: Move) {
        let before_move = Some(self.practice.game().clone());
        self.playout = Playout { before_move, is_judging: true, ..Playout::default() };
        self.practice.play(mv, []);
    }

    /// Only a proof takes the win away. On a mere estimate the game goes on.
    pub(super) fn take_rating(&mut self, rating: Rating) {
        let is_solvers = rating.side == self.problem.solver();
        let result = rating.outlook.proved_result().map(|it| if is_solvers { it } else { -it });
        if self.stage == Stage::Solving {
            (self.playout.is_judging, self.playout.is_proved_won) = (false, result == Some(1));
            match result {
                Some(0) => self.refute(Fate::Drawn),
                Some(..0) => self.refute(Fate::Lost),
                Some(1..) | None => {}
            }
        }
        if !is_solvers || self.stage == Stage::Revealed {
            self.practice.script(rating.line.first().copied());
        }
        self.playout.rating = Some((self.practice.board.serial(), rating));
    }

    /// Ends the attempt if the board shows its result, whoever made the last move.
    pub(super) fn note_result(&mut self) {
        if self.stage != Stage::Solving || !matches!(self.problem, Problem::Ending(_)) {
            return;
        }
        if Endgame::is_won(self.practice.game()) {
            self.stage = Stage::Solved;
        } else if let Some(result) = Rating::of_result(self.practice.game()) {
            self.take_rating(result);
        }
    }
}
