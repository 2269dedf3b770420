//! Writes a record in the form that Aualé does.

use std::fmt;

use super::escape::{write_comment, write_tag_value};
use super::movetext::move_number;
use super::tags::is_name_char;
use super::{MAX_DEPTH, Record};
use crate::{Game, Move, NodeId, Position, Side, Variant};

const LINE_WIDTH: usize = 79;

/// Walks a copy of the game, and gathers the words of its moves.
struct Writer<'a, 'f> {
    out: &'a mut fmt::Formatter<'f>,
    game: Game,
    column: usize,
    /// The last word, held back so that brackets can join it before its line is chosen.
    word: String,
    /// Whether the last word was a move, after which the reply needs no number.
    follows_move: bool,
}

/// The seeds that a side has, with any row collected at the end. Nothing in Ringo.
fn seeds(game: &Game, side: Side) -> u8 {
    match (game.outcome().and_then(|outcome| outcome.scores()), game.position()) {
        (Some(scores), _) => scores[side.index()],
        (None, Position::Pits(position)) => position.store(side),
        (None, Position::Ringo(_)) => 0,
    }
}

impl Writer<'_, '_> {
    fn flush(&mut self) -> fmt::Result {
        if self.word.is_empty() {
            return Ok(());
        }
        let width = |line: Option<&str>| line.map_or(0, |line| line.chars().count());
        if self.column > 0 {
            let fits = self.column + 1 + width(self.word.split('\n').next()) <= LINE_WIDTH;
            self.column = if fits { self.column + 1 } else { 0 };
            self.out.write_str(if fits { " " } else { "\n" })?;
        }
        if self.word.contains('\n') {
            self.column = 0;
        }
        self.column += width(self.word.rsplit('\n').next());
        self.out.write_str(&std::mem::take(&mut self.word))
    }

    fn push(&mut self, word: &str) -> fmt::Result {
        if self.word != "(" {
            self.flush()?;
        }
        self.word.push_str(word);
        self.follows_move = false;
        Ok(())
    }

    fn comment(&mut self) -> fmt::Result {
        match self.game.comment(self.game.cursor()) {
            Some(comment) => self.push(&format!("{{{}}}", write_comment(comment))),
            None => Ok(()),
        }
    }

    fn play(&mut self, mv: Move) -> fmt::Result {
        let (side, number) = (self.game.position().side_to_move(), move_number(&self.game));
        if side == Side::First {
            self.push(&format!("{number}."))?;
        } else if !self.follows_move {
            self.push(&format!("{number}..."))?;
        }
        let before = seeds(&self.game, side);
        self.game.play(mv).map_err(|_| fmt::Error)?;
        match seeds(&self.game, side) - before {
            0 => self.push(&mv.to_string())?,
            gain => self.push(&format!("{mv}+{gain}"))?,
        }
        for (index, mark) in self.game.marks(self.game.cursor()).to_vec().into_iter().enumerate() {
            // Only one symbol joins the move, since `!` and `?` together would read as `!?`.
            match mark.symbol().filter(|_| index == 0) {
                Some(symbol) => self.word.push_str(symbol),
                None => self.push(&format!("${}", mark.0))?,
            }
        }
        self.follows_move = true;
        self.comment()
    }

    fn continuation(&self, node: NodeId, index: usize) -> Option<Move> {
        self.game.continuations(node).nth(index).map(|(_, mv)| mv)
    }

    /// Writes all that follows the cursor, and leaves it at the end of that line.
    fn line(&mut self, depth: usize) -> fmt::Result {
        loop {
            let (node, ply) = (self.game.cursor(), self.game.ply());
            let Some(main) = self.continuation(node, 0) else { return Ok(()) };
            self.play(main)?;
            for index in (1..).take_while(|_| depth < MAX_DEPTH) {
                let Some(other) = self.continuation(node, index) else { break };
                self.game.back();
                self.push("(")?;
                self.play(other)?;
                self.line(depth + 1)?;
                self.word.push(')');
                self.follows_move = false;
                while self.game.ply() > ply {
                    self.game.back();
                }
                self.game.forward();
            }
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in self.ordered_tags(self.game.rules().variant() == Variant::Oware) {
            let name: String =
                name.chars().map(|c| if is_name_char(c) { c } else { '_' }).collect();
            let name = if name.is_empty() { "_" } else { &name };
            writeln!(out, "[{name} \"{}\"]", write_tag_value(&value))?;
        }
        writeln!(out)?;

        // The early end is withdrawn, so that the rows it collects are not written as the last
        // move's gain.
        let mut game = self.game.clone();
        game.resume();
        game.seek(0);
        let mut writer = Writer { out, game, column: 0, word: String::new(), follows_move: false };
        writer.comment()?;
        writer.line(0)?;
        let early = self.game.early_end().and_then(|end| writer.game.outcome_of(end).ok());
        match early.or(writer.game.outcome()) {
            Some(outcome) => writer.push(&outcome.to_string())?,
            // Aualé writes no `*`, but without one a game with no moves would have no end.
            None if writer.game.ply() == 0 => writer.push("*")?,
            None => {}
        }
        writer.flush()?;
        writeln!(out)
    }
}
