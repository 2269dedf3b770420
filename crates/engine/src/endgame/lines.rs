//! Best play, read from the tables.

use std::cmp::Reverse;

use siege_sow_rules::ringo::{Move, Position};
use siege_sow_rules::{Game, Ringo, Rules, Ruleset};

use super::history::History;
use super::value::Entry;
use super::{Tables, Value};
use crate::search::Trail;
use crate::short_sort;

/// The moves shown of a draw, which has no end to reach.
const DRAWN_LINE: u16 = 8;

/// A move with the best play that follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolvedLine {
    /// To the end of the game, or the first few moves of a draw. Never empty.
    pub moves: Vec<Move>,
    /// Its worth to the side to move.
    pub value: Value,
}

/// Another name for [`SolvedLine`].
pub type Line = SolvedLine;

impl Tables {
    /// A move that achieves [`Tables::value`], if the position is solved and unfinished.
    pub fn best_move(&self, position: &Position) -> Option<Move> {
        self.entry(position)?;
        let place = Place { tables: self, position: *position, history: None };
        place.ranked().first().map(|&(mv, _)| mv)
    }

    /// The best `count` lines at the game's cursor, best first, if the tables hold its position
    /// under its rules and it is unfinished. They allow for its repetitions, and for the limit on
    /// its present run of quiet moves.
    pub fn lines(&self, game: &Game, count: usize) -> Option<Vec<SolvedLine>> {
        if game.rules() != Ruleset::Ringo(self.rules) || game.outcome().is_some() {
            return None;
        }
        let position = game.position().try_into().ok()?;
        self.entry(&position)?;
        let history = History::of(self, &Trail::of(game)?);
        let root = Place { tables: self, position, history: history.as_ref().map(|it| (it, 0)) };
        let best = root.ranked().into_iter().take(count);
        Some(best.map(|(mv, entry)| root.line(game.clone(), mv, entry.value())).collect())
    }
}

/// A position on a line.
#[derive(Clone, Copy)]
struct Place<'a> {
    tables: &'a Tables,
    position: Position,
    /// The game's history and the moves made since, for as long as those are all quiet.
    history: Option<(&'a History, usize)>,
}

impl Place<'_> {
    fn after(self, mv: Move) -> Self {
        let position = self.tables.rules.play_unchecked(&self.position, mv);
        let history = self.history.filter(|_| !Ringo::is_progress(&self.position, &position));
        Place { position, history: history.map(|(history, moves)| (history, moves + 1)), ..self }
    }

    fn entry(self) -> Entry {
        match self.history {
            Some((history, moves)) => history.entry(&self.position, moves),
            None => self.tables.known_entry(&self.position),
        }
    }

    /// Each legal move with its worth.
    fn moves(self) -> Vec<(Move, Entry)> {
        if self.tables.final_entry(&self.position).is_some() {
            return Vec::new();
        }
        let moves = self.tables.rules.moves(&self.position);
        moves.iter().map(|&mv| (mv, self.after(mv).entry().before())).collect()
    }

    /// Best first. Of equal moves, the better leaves the opponent more ways to lose.
    fn ranked(self) -> Vec<(Move, Entry)> {
        let mut moves = self.moves();
        short_sort::by_cached_key(&mut moves, |&(mv, entry)| {
            let replies = self.after(mv).moves();
            let losing = replies.iter().filter(|&&(_, entry)| entry < Entry::DRAW).count();
            Reverse((entry, (100 * losing).checked_div(replies.len())))
        });
        moves
    }

    fn line(mut self, mut game: Game, first: Move, value: Value) -> SolvedLine {
        let length = value.plies().unwrap_or(DRAWN_LINE).into();
        let mut moves = vec![first];
        while let Some(&last) = moves.last()
            && game.play(last.into()).is_ok()
            && game.outcome().is_none()
            && moves.len() < length
        {
            self = self.after(last);
            moves.push(self.ranked()[0].0);
        }
        SolvedLine { moves, value }
    }
}
