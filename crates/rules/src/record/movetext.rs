//! Plays a record's moves and variations into a game's tree.

use super::lexer::Token;
use super::spelling::{is_half_a_ringo_move, oware_moves, read_move, skip_marks, split_oware};
use super::warning::Warnings;
use super::{Error, ErrorKind, MAX_DEPTH, WarningKind};
use crate::{Game, Move, Side, Variant};

/// The main line, or a variation that is open.
#[derive(Debug, Default)]
struct Branch {
    opened_on: usize,
    /// The move that this variation stands in for, to be played again when it closes.
    replaces: Option<Move>,
    played: usize,
    /// Whether this branch was the first to reach the cursor, and so says how play goes on.
    leads: bool,
    /// Whether its moves have gone past the end of the game.
    overran: bool,
    /// Comments that wait for a variation's first move.
    preface: Vec<String>,
}

#[derive(Debug)]
pub(super) struct Movetext {
    game: Game,
    branch: Branch,
    outer: Vec<Branch>,
    /// The start of a Ringo move written with spaces, and its line.
    half_move: Option<(String, usize)>,
}

/// The number of the move to be played at the cursor.
pub(super) fn move_number(game: &Game) -> usize {
    (game.ply() + game.start().side_to_move().index()) / 2 + 1
}

impl Movetext {
    pub(super) fn new(game: Game) -> Movetext {
        let branch = Branch { leads: true, ..Branch::default() };
        Movetext { game, branch, outer: Vec::new(), half_move: None }
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Plays a word's first move, and returns any moves run together with it.
    pub(super) fn word<'a>(
        &mut self,
        token: Token<'a>,
        is_continued: bool,
        warnings: &mut Warnings,
    ) -> Result<&'a str, Error> {
        let Token { text, line, .. } = token;
        if self.is_over() || self.branch.overran {
            if !std::mem::replace(&mut self.branch.overran, true) {
                warnings.add(line, text, WarningKind::MovesAfterEnd);
            }
            return Ok("");
        }
        match self.game.rules().variant() {
            Variant::Sowing => self.play(text, line)?,
            _ if self.is_dotless_number(text) => {}
            Variant::Oware if is_continued || oware_moves(text).is_some() => {
                let (first, rest) = split_oware(text).unwrap_or((text, ""));
                return self.play(first, line).map(|()| rest);
            }
            Variant::Oware => self.play(text, line)?,
            Variant::Ringo => {
                let (mut word, line) = self.half_move.take().unwrap_or((String::new(), line));
                word.push_str(text);
                if is_half_a_ringo_move(&word) {
                    self.half_move = Some((word, line));
                } else {
                    self.play(&word, line)?;
                }
            }
        }
        Ok("")
    }

    /// Where digits name no pit, the number that is due is understood without its dot.
    fn is_dotless_number(&self, word: &str) -> bool {
        self.game.position().side_to_move() == Side::First
            && skip_marks(word).parse() == Ok(move_number(&self.game))
    }

    fn refusal(&self, word: &str, line: usize, kind: ErrorKind) -> Error {
        Error { move_number: Some(move_number(&self.game)), ..Error::new(line, word, kind) }
    }

    fn play(&mut self, word: &str, line: usize) -> Result<(), Error> {
        let from = self.game.cursor();
        let mv = read_move(&self.game, word).map_err(|kind| self.refusal(word, line, kind))?;
        let is_new = self.game.continuations(from).all(|(_, known)| known != mv);
        self.game.play(mv).map_err(|rule| self.refusal(word, line, ErrorKind::Illegal(rule)))?;
        // A variation that began with the move that it replaces has got here first.
        if self.branch.leads {
            self.game.promote_last_move();
        }
        self.branch.leads |= is_new;
        self.branch.played += 1;
        self.branch.preface.drain(..).for_each(|comment| self.game.append_comment(&comment));
        Ok(())
    }

    fn require_whole_move(&self) -> Result<(), Error> {
        match &self.half_move {
            Some((word, line)) => Err(self.refusal(word, *line, ErrorKind::NotAMove)),
            None => Ok(()),
        }
    }

    pub(super) fn comment(&mut self, comment: String) {
        if self.branch.played == 0 && self.branch.replaces.is_some() {
            self.branch.preface.push(comment);
        } else {
            self.game.append_comment(&comment);
        }
    }

    pub(super) fn open(&mut self, line: usize) -> Result<(), Error> {
        self.require_whole_move()?;
        let overran = self.branch.overran;
        if self.outer.len() == MAX_DEPTH {
            return Err(Error::new(line, "(", ErrorKind::TooDeep));
        } else if self.branch.played == 0 && !overran {
            return Err(Error::new(line, "(", ErrorKind::StrayBracket));
        }
        let replaces = if overran { None } else { self.game.back() };
        let variation = Branch { opened_on: line, replaces, overran, ..Branch::default() };
        self.outer.push(std::mem::replace(&mut self.branch, variation));
        Ok(())
    }

    pub(super) fn close(&mut self, line: usize) -> Result<(), Error> {
        self.require_whole_move()?;
        let outer =
            self.outer.pop().ok_or_else(|| Error::new(line, ")", ErrorKind::StrayBracket))?;
        let variation = std::mem::replace(&mut self.branch, outer);
        for _ in 0..variation.played {
            self.game.back();
        }
        if let Some(mv) = variation.replaces {
            self.game.play(mv).map_err(|rule| self.refusal(")", line, ErrorKind::Illegal(rule)))?;
        }
        variation.preface.into_iter().for_each(|comment| self.comment(comment));
        Ok(())
    }

    /// The game, with its cursor after the main line's last move.
    pub(super) fn finish(mut self, line: usize, warnings: &mut Warnings) -> Result<Game, Error> {
        self.require_whole_move()?;
        if !self.outer.is_empty() {
            return Err(Error::new(self.branch.opened_on, "(", ErrorKind::Unclosed));
        }
        // A variation that repeats the last move and goes on must not lengthen the game.
        let beyond = self.game.continuations(self.game.cursor()).next();
        if let Some((_, mv)) = beyond {
            warnings.add(line, &mv.to_string(), WarningKind::MovesAfterEnd);
            self.game.cut();
        }
        Ok(self.game)
    }
}
