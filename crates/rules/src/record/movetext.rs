//! Builds a game's tree from a record's moves, comments and brackets, for both readers.

use super::error::Span;
use super::{Error, ErrorKind, MAX_DEPTH};
use crate::{Game, Mark, Move};

/// The main line, or a variation that is open.
#[derive(Debug, Default)]
struct Branch {
    opened_on: usize,
    /// The move that this variation stands in for, to be played again when it closes.
    replaces: Option<Move>,
    played: usize,
    /// Whether this branch added the node at the cursor. Its next move is then the main one there.
    leads: bool,
    /// Whether the rest of its moves are left out.
    is_cut_off: bool,
    /// Comments that wait for a variation's first move.
    preface: Vec<String>,
}

#[derive(Debug)]
pub(super) struct Movetext {
    pub(super) game: Game,
    branch: Branch,
    outer: Vec<Branch>,
}

/// The number of the move to be played at the cursor.
pub(super) fn move_number(game: &Game) -> usize {
    (game.ply() + game.start().side_to_move().index()) / 2 + 1
}

impl Movetext {
    pub(super) fn new(game: Game) -> Movetext {
        Movetext { game, branch: Branch { leads: true, ..Branch::default() }, outer: Vec::new() }
    }

    pub(super) fn is_in_variation(&self) -> bool {
        !self.outer.is_empty()
    }

    pub(super) fn is_cut_off(&self) -> bool {
        self.branch.is_cut_off
    }

    /// Leaves out the rest of the current variation, or of the main line.
    pub(super) fn cut_off(&mut self) {
        self.branch.is_cut_off = true;
    }

    /// Plays the move that `word` was read as.
    pub(super) fn play(&mut self, mv: Result<Move, ErrorKind>, word: Span) -> Result<(), Error> {
        let move_number = Some(move_number(&self.game));
        let refusal = |kind| Error { move_number, ..word.error(kind) };
        let mv = mv.map_err(refusal)?;
        let is_new = self.game.continuations(self.game.cursor()).all(|(_, known)| known != mv);
        self.game.play(mv).map_err(|rule| refusal(ErrorKind::Illegal(rule)))?;
        // In `1. F (1. F e) f` the variation adds `e` first, and yet `f` is the main move.
        if self.branch.leads {
            self.game.promote_last_move();
        }
        self.branch.leads |= is_new;
        self.branch.played += 1;
        self.branch.preface.drain(..).for_each(|comment| self.game.append_comment(&comment));
        Ok(())
    }

    /// Puts the marks that a text holds on the last move.
    pub(super) fn mark(&mut self, text: &str) {
        if self.branch.played > 0 && !self.branch.is_cut_off {
            Mark::all_in(text).for_each(|mark| self.game.add_mark(mark));
        }
    }

    pub(super) fn comment(&mut self, comment: String) {
        if self.branch.played == 0 && self.branch.replaces.is_some() {
            self.branch.preface.push(comment);
        } else {
            self.game.append_comment(&comment);
        }
    }

    pub(super) fn open(&mut self, bracket: Span) -> Result<(), Error> {
        let is_cut_off = self.branch.is_cut_off;
        if self.outer.len() == MAX_DEPTH {
            return Err(bracket.error(ErrorKind::TooDeep));
        } else if self.branch.played == 0 && !is_cut_off {
            return Err(bracket.error(ErrorKind::StrayBracket));
        }
        let replaces = if is_cut_off { None } else { self.game.back() };
        let variation = Branch { opened_on: bracket.line, replaces, is_cut_off, ..<_>::default() };
        self.outer.push(std::mem::replace(&mut self.branch, variation));
        Ok(())
    }

    /// Returns from a variation, and tells whether one was open.
    pub(super) fn close(&mut self) -> bool {
        let Some(outer) = self.outer.pop() else { return false };
        let variation = std::mem::replace(&mut self.branch, outer);
        (0..variation.played).for_each(|_| _ = self.game.back());
        if let Some(mv) = variation.replaces {
            self.game.play(mv).expect("a move that was played here before");
        }
        variation.preface.into_iter().for_each(|comment| self.comment(comment));
        true
    }

    pub(super) fn require_closed(&self) -> Result<(), Error> {
        let bracket = Span { text: "(", line: self.branch.opened_on };
        if self.outer.is_empty() { Ok(()) } else { Err(bracket.error(ErrorKind::Unclosed)) }
    }
}
