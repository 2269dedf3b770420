//! One key moment of a game, and the parts in which it is told.

use siege_sow_engine::verdict::{Cause, Mistake};
use siege_sow_rules::{Game, Move};

use crate::parts::drill::Problem;

/// No more of a line is played out, as a verdict's cause lies within so many moves.
const LONGEST_LINE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Played,
    Allowed,
    Better,
    /// The player's best move.
    Found,
    /// What the next best would have led to.
    Rival,
}

#[derive(Clone, Debug)]
pub struct KeyMoment {
    /// With its cursor before the move.
    pub game: Game,
    /// The player's mistake, or the one that their best move avoided.
    pub mistake: Mistake,
    pub cause: Cause,
    pub is_best_move: bool,
}

impl KeyMoment {
    pub fn new(game: Game, mistake: Mistake, is_best_move: bool) -> KeyMoment {
        KeyMoment { cause: mistake.cause(&game), game, mistake, is_best_move }
    }

    pub fn parts(&self) -> &'static [Part] {
        let has_reply = self.mistake.played.line.get(1).is_some_and(|reply| !reply.is_pass());
        match self.cause {
            _ if self.is_best_move => &[Part::Found, Part::Rival],
            // The fault lies in what the move left undone, so the reply would show nothing.
            Cause::Misses(_) | Cause::MissesWin(_) => &[Part::Played, Part::Better],
            _ if has_reply => &[Part::Played, Part::Allowed, Part::Better],
            _ => &[Part::Played, Part::Better],
        }
    }

    /// A line as far as its point: the last move, of those from `first` on by one side, that
    /// captures or enters the citadel, or else the end of the game.
    fn to_its_point<'a>(&self, line: &'a [Move], first: usize) -> &'a [Move] {
        let is_immediate = matches!(self.cause, Cause::Allows(_) | Cause::Misses(_));
        let reach = if is_immediate { first + 1 } else { LONGEST_LINE };
        let (mut game, mut last) = (self.game.clone(), first);
        for (index, &mv) in line.iter().enumerate().take(reach) {
            let events = game.play(mv).ok().and_then(|()| game.last_events());
            let Some(events) = events else { break };
            let scores = index % 2 == first && (events.gain() > 0 || events.enters_citadel());
            if scores || game.outcome().is_some() {
                last = last.max(index);
            }
        }
        &line[..line.len().min(last + 1)]
    }

    /// The position that a part starts from, and the moves that it plays out.
    pub fn line(&self, part: Part) -> (Game, &[Move]) {
        let (Mistake { played, better, .. }, mut game) = (&self.mistake, self.game.clone());
        let moves = match part {
            Part::Played => &played.line[..1],
            Part::Allowed => {
                game.play(played.line[0]).expect("it was played in the game");
                &self.to_its_point(&played.line, 1)[1..]
            }
            Part::Better | Part::Found => self.to_its_point(&better.line, 0),
            Part::Rival => self.to_its_point(&played.line, 1),
        };
        (game, moves)
    }

    pub fn problem(&self) -> Problem {
        let played = (!self.is_best_move).then(|| self.mistake.played.line[0]);
        Problem { game: self.game.clone(), played, better: self.mistake.better.line[0] }
    }
}
