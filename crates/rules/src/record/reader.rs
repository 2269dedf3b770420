//! Finds where each game of a file starts and ends.

use std::task::Poll;

use super::draft::Draft;
use super::lexer::{Kind, Lexer, Token, before};
use super::title::{Look, Next, after_line, starts_with_tag};
use super::{Error, ErrorKind, MAX_BYTES, Parsed, WarningKind};

/// A long token, such as a comment, uses up one unit of a budget for so many bytes.
const BYTES_PER_TOKEN: usize = 32;

/// The most lines that a title has where it could also be moves.
const TITLE_LINES: usize = 6;

/// The last part of a game that has begun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    #[default]
    Nothing,
    Tags,
    Moves,
    Result,
}

/// The outline of the current game, which is followed even after the game is refused.
#[derive(Debug, Default)]
struct Outline {
    part: Part,
    depth: usize,
    is_numbered: bool,
    /// Whether a higher move number or a title has come, after which `1.` starts another game.
    is_past_first_move: bool,
    is_refused: bool,
}

/// Reads the games of a text one by one. A game that is refused does not affect the others, and
/// a text with no game gives one [`ErrorKind::NoGame`].
#[derive(Debug)]
pub struct Reader<'a> {
    lexer: Lexer<'a>,
    length: usize,
    outline: Outline,
    draft: Draft<'a>,
    /// Whether the next token is the first of its line that is not a tag or a comment.
    is_line_fresh: bool,
    has_answered: bool,
}

type Item = Result<Parsed, Error>;

impl<'a> Reader<'a> {
    /// Refuses a text longer than [`MAX_BYTES`], and reads nothing yet.
    pub fn new(text: &'a str) -> Result<Reader<'a>, Error> {
        if text.len() > MAX_BYTES {
            return Err(Error::new(1, "", ErrorKind::TooLarge));
        }
        Ok(Reader {
            lexer: Lexer { rest: text, line: 1 },
            length: text.len(),
            outline: Outline::default(),
            draft: Draft::default(),
            is_line_fresh: true,
            has_answered: false,
        })
    }

    /// The line that reading has reached, counted from 1.
    pub fn line(&self) -> usize {
        self.lexer.line
    }

    /// The bytes of the text that have been read, for a progress bar.
    pub fn offset(&self) -> usize {
        self.length - self.lexer.rest.len()
    }

    /// Like [`Iterator::next`], but gives up after about `budget` tokens (at least one), to be
    /// called again.
    pub fn advance(&mut self, budget: usize) -> Poll<Option<Result<Parsed, Error>>> {
        let (start, mut tokens) = (self.offset(), 0);
        loop {
            if let Poll::Ready(item) = self.step() {
                self.has_answered = true;
                return Poll::Ready(item);
            }
            tokens += 1;
            if tokens.max((self.offset() - start) / BYTES_PER_TOKEN) >= budget {
                return Poll::Pending;
            }
        }
    }

    fn step(&mut self) -> Poll<Option<Item>> {
        if let Some(played) = self.draft.continue_run() {
            return self.report(played);
        }
        let mark = self.lexer.clone();
        let Some(token) = self.lexer.next() else { return Poll::Ready(self.finish_file()) };
        let onward = &mark.rest[before(mark.rest, self.lexer.rest).len() - token.text.len()..];
        let is_line_fresh = self.is_line_fresh || token.breaks > 0;
        let is_text = !matches!(
            token.kind,
            Kind::Tag(..) | Kind::UnclosedTag | Kind::Comment(_) | Kind::UnclosedComment
        );

        if is_text && is_line_fresh && self.is_title(token, onward) {
            self.outline.is_past_first_move |= self.outline.part == Part::Moves;
            return self.skip_line(token, onward, WarningKind::TextSkipped);
        }
        if self.starts_a_game(token, is_line_fresh) {
            self.lexer = mark;
            self.is_line_fresh = is_line_fresh;
            return self.finish_game().map_or(Poll::Pending, |item| Poll::Ready(Some(item)));
        }
        if is_text && self.outline.part == Part::Result {
            let is_move = token.kind == Kind::Number;
            let kind = if is_move { WarningKind::MovesAfterEnd } else { WarningKind::TextSkipped };
            return self.skip_line(token, onward, kind);
        }
        self.is_line_fresh = is_line_fresh && !is_text;
        self.outline.follow(token);
        if self.outline.is_refused {
            return Poll::Pending;
        }
        let taken = self.draft.take(token, self.outline.depth > 0);
        self.report(taken)
    }

    fn is_title(&self, token: Token, line: &str) -> bool {
        let Outline { part, depth, is_numbered, is_refused, .. } = self.outline;
        let is_amid_moves = part == Part::Moves;
        if is_amid_moves && (depth > 0 || is_refused || token.kind != Kind::Word) {
            return false;
        }
        let look = Look::at(line);
        if look.is_prose() && !(part == Part::Tags && look.is_numbered) {
            let lines = if is_amid_moves { TITLE_LINES } else { 1 };
            return part == Part::Result
                || match (part, after_line(line, lines)) {
                    (Part::Nothing | Part::Tags, Next::LaterMove) | (Part::Tags, Next::End) => {
                        false
                    }
                    (Part::Moves, Next::End) => token.breaks > 1 || self.draft.is_over(),
                    (Part::Moves, Next::LaterMove | Next::Other) => false,
                    _ => true,
                };
        }
        // Among numbered moves, a line never starts with two that have no number.
        let stands_apart = is_numbered && token.breaks > 1 && look.moves > 1;
        look.is_doubtful()
            && (!is_amid_moves || stands_apart)
            && match after_line(line, TITLE_LINES) {
                Next::Tags => part != Part::Tags,
                Next::FirstMove => token.kind != Kind::Result || part != Part::Tags,
                Next::LaterMove | Next::End | Next::Other => false,
            }
    }

    fn starts_a_game(&self, token: Token, is_line_fresh: bool) -> bool {
        let Outline { part, depth, is_past_first_move, .. } = self.outline;
        let is_set_apart = token.breaks > 1;
        match (token.kind, part) {
            (_, Part::Nothing) => false,
            (Kind::Tag(name, _), Part::Tags) => is_set_apart && self.draft.header.has(name),
            (_, Part::Tags) => false,
            (Kind::Tag(..) | Kind::UnclosedTag, _) => true,
            (Kind::Comment(_), _) => is_set_apart && starts_with_tag(self.lexer.rest),
            (Kind::FirstNumber, Part::Result) => true,
            (Kind::Word, Part::Result) => is_line_fresh,
            (Kind::FirstNumber, _) => {
                let is_apart = is_set_apart || is_past_first_move || self.draft.is_over();
                depth == 0 && is_line_fresh && is_apart
            }
            _ => false,
        }
    }

    fn skip_line(&mut self, token: Token, line: &str, kind: WarningKind) -> Poll<Option<Item>> {
        self.lexer.skip_prose();
        self.is_line_fresh = true;
        self.draft.warnings.add(token.line, before(line, self.lexer.rest).trim_end(), kind);
        Poll::Pending
    }

    /// A refusal is told at once, and the rest of its game is passed over.
    fn report(&mut self, taken: Result<(), Error>) -> Poll<Option<Item>> {
        let Err(error) = taken else { return Poll::Pending };
        self.outline.is_refused = true;
        Poll::Ready(Some(Err(error)))
    }

    fn finish_game(&mut self) -> Option<Item> {
        let (outline, draft) = (std::mem::take(&mut self.outline), std::mem::take(&mut self.draft));
        (outline.part != Part::Nothing && !outline.is_refused).then(|| draft.finish())
    }

    fn finish_file(&mut self) -> Option<Item> {
        if self.has_answered || self.outline.part != Part::Nothing {
            return self.finish_game();
        }
        let skipped = self.draft.warnings.0.first();
        let (line, text) = skipped.map_or((1, ""), |warning| (warning.line, &warning.text));
        Some(Err(Error::new(line, text, ErrorKind::NoGame)))
    }
}

impl Outline {
    fn follow(&mut self, token: Token) {
        let part = match token.kind {
            Kind::Comment(_) => return,
            Kind::Tag(..) | Kind::UnclosedTag => Part::Tags,
            Kind::Result if self.depth == 0 => Part::Result,
            _ => Part::Moves,
        };
        self.part = self.part.max(part);
        match token.kind {
            Kind::Open => self.depth += 1,
            Kind::Close => self.depth = self.depth.saturating_sub(1),
            Kind::FirstNumber => self.is_numbered = true,
            Kind::Number => {
                self.is_numbered = true;
                self.is_past_first_move |= token.is_later_number();
            }
            _ => {}
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Parsed, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Poll::Ready(item) = self.advance(usize::MAX) {
                return item;
            }
        }
    }
}
