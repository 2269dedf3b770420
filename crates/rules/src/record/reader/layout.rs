//! Where the games of a file begin and end, and which lines lie outside them. The rules are
//! those of "Text around the games" in `docs/records.md`.

use super::draft::Draft;
use super::lexer::{Kind, Token};
use super::lookahead::{Words, has_later_moves_next, is_the_end, next_start, starts_with_tag};
use crate::record::WarningKind::{self, MovesAfterEnd, TextSkipped};

/// The last part of a game that has begun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    #[default]
    Nothing,
    Tags,
    Moves,
    Result,
}

/// What a token belongs to.
pub(super) enum Place {
    ThisGame,
    NextGame,
    /// It is left out, with the rest of its line.
    Outside(WarningKind),
}

/// How far the current game has come. It is followed even after the game is refused.
#[derive(Debug, Default)]
pub(super) struct Layout {
    pub(super) part: Part,
    pub(super) depth: usize,
    pub(super) is_refused: bool,
    /// Whether anything but tags and comments has come on this line.
    pub(super) is_mid_line: bool,
    is_numbered: bool,
    /// Whether a higher move number or a title has come, after which `1.` starts another game.
    is_past_first_move: bool,
}

impl Layout {
    /// Places a token. `onward` is the file from that token on.
    pub(super) fn place(&mut self, token: Token, onward: &str, draft: &Draft) -> Place {
        self.is_mid_line &= token.breaks == 0;
        let is_movetext = token.kind.is_movetext();
        if is_movetext && !self.is_mid_line && self.is_title(token, onward, draft) {
            self.is_past_first_move |= self.part == Part::Moves;
            return Place::Outside(TextSkipped);
        } else if self.starts_a_game(token, onward, draft) {
            return Place::NextGame;
        } else if is_movetext && self.part == Part::Result {
            self.is_mid_line = false;
            let is_move = token.kind == Kind::Number;
            return Place::Outside(if is_move { MovesAfterEnd } else { TextSkipped });
        }
        self.is_mid_line |= is_movetext;
        self.part = self.part.max(match token.kind {
            Kind::Comment(_) => Part::Nothing,
            Kind::Tag(..) | Kind::UnclosedTag => Part::Tags,
            Kind::Result if self.depth == 0 => Part::Result,
            _ => Part::Moves,
        });
        self.depth = token.kind.depth_after(self.depth);
        self.is_numbered |= matches!(token.kind, Kind::FirstNumber | Kind::Number);
        self.is_past_first_move |= token.is_later_number();
        Place::ThisGame
    }

    fn is_title(&self, first: Token, line: &str, draft: &Draft) -> bool {
        let is_word = matches!(first.kind, Kind::Word | Kind::Marks);
        if self.part == Part::Moves && (self.depth > 0 || self.is_refused || !is_word) {
            return false;
        }
        let (words, is_set_apart) = (Words::of(line), first.breaks > 1);
        if words.are_text() && !(self.part == Part::Tags && words.is_numbered()) {
            return match self.part {
                Part::Nothing => !has_later_moves_next(line),
                Part::Tags => !has_later_moves_next(line) && !is_the_end(line),
                Part::Moves => {
                    next_start(line).is_some()
                        || is_the_end(line) && (is_set_apart || draft.is_over())
                }
                Part::Result => true,
            };
        }
        // Among numbered moves, a paragraph never starts with two that have no number.
        let breaks_off = self.is_numbered && is_set_apart && words.moves > 1;
        words.are_too_few_for_a_game()
            && (self.part != Part::Moves || breaks_off)
            && next_start(line).is_some_and(|start| {
                // Between tags and more tags, or as a result, the line is the whole of a short game.
                self.part != Part::Tags || start == Kind::FirstNumber && first.kind != Kind::Result
            })
    }

    fn starts_a_game(&self, token: Token, onward: &str, draft: &Draft) -> bool {
        let is_set_apart = token.breaks > 1;
        match (token.kind, self.part) {
            (Kind::Tag(name, _), Part::Tags) => is_set_apart && draft.header.has(name),
            (_, Part::Nothing | Part::Tags) => false,
            (Kind::Tag(..) | Kind::UnclosedTag, _) | (Kind::FirstNumber, Part::Result) => true,
            (Kind::Comment(_), _) => {
                is_set_apart && starts_with_tag(&onward[token.span.text.len()..])
            }
            (Kind::Word | Kind::Marks, Part::Result) => !self.is_mid_line,
            (Kind::FirstNumber, _) => {
                let is_apart = is_set_apart || self.is_past_first_move || draft.is_over();
                self.depth == 0 && !self.is_mid_line && is_apart
            }
            _ => false,
        }
    }
}
