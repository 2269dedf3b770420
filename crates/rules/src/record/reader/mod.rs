//! Reads the games of a file one by one, in steps of a bounded size.

mod draft;
mod header;
mod layout;
mod lexer;
mod lookahead;

use std::mem::take;
use std::task::Poll;

use self::draft::Draft;
use self::layout::{Layout, Part, Place};
use self::lexer::{Lexer, before};
use super::error::Span;
use super::{Error, ErrorKind, MAX_BYTES, Parsed, Record};

/// A long token, such as a comment, uses up one unit of a budget for so many bytes.
const BYTES_PER_TOKEN: usize = 32;

/// Reads the games of a text one by one. A game that is refused does not affect the others, and
/// a text with no game gives one [`ErrorKind::NoGame`].
///
/// ```
/// use siege_sow_rules::record::Reader;
///
/// let mut reader = Reader::new("1. F f 2. B e\n\n1. 4 A 2. 4")?;
/// assert_eq!(reader.next().unwrap()?.record.game.ply(), 4);
///
/// let error = reader.next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "line 3, move 2, \"4\": illegal move: that pit is empty");
/// assert_eq!(reader.take_partial().unwrap().game.ply(), 2);
/// # Ok::<(), siege_sow_rules::record::Error>(())
/// ```
#[derive(Debug)]
pub struct Reader<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    layout: Layout,
    draft: Draft<'a>,
    partial: Option<Record>,
    has_answered: bool,
}

type Item = Result<Parsed, Error>;

impl<'a> Reader<'a> {
    /// Refuses a text longer than [`MAX_BYTES`], and reads nothing yet. A U+FFFD counts as the one
    /// byte that it replaces when a file in another encoding is read as UTF-8.
    pub fn new(text: &'a str) -> Result<Reader<'a>, Error> {
        if text.len() > MAX_BYTES && text.len() - 2 * text.matches('\u{fffd}').count() > MAX_BYTES {
            return Err(Span { text: "", line: 1 }.error(ErrorKind::TooLarge));
        }
        let (lexer, layout, draft) = (Lexer::new(text), Layout::default(), Draft::default());
        Ok(Reader { text, lexer, layout, draft, partial: None, has_answered: false })
    }

    /// The line that reading has reached, counted from 1.
    pub fn line(&self) -> usize {
        self.lexer.line
    }

    /// The bytes of the text that have been read, for a progress bar.
    pub fn offset(&self) -> usize {
        self.text.len() - self.lexer.rest.len()
    }

    /// If the last game was refused after at least one move: that game up to the fault, with its
    /// tags but without its result.
    pub fn take_partial(&mut self) -> Option<Record> {
        self.partial.take()
    }

    /// Like [`Iterator::next`], but gives up after about `budget` tokens (at least one), to be
    /// called again.
    pub fn advance(&mut self, budget: usize) -> Poll<Option<Result<Parsed, Error>>> {
        let (start, mut tokens) = (self.offset(), 0);
        self.partial = None;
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
        if let Some(run) = self.draft.run.take() {
            let played = self.draft.word(run, true);
            return self.report(played);
        }
        // The brackets of a title or of an earlier game do not count.
        self.lexer.depth = self.layout.depth;
        let rewound = self.lexer.clone();
        let Some(token) = self.lexer.next() else { return Poll::Ready(self.finish_file()) };
        let onward = &self.text[self.offset() - token.span.text.len()..];
        match self.layout.place(token, onward, &self.draft) {
            Place::ThisGame if self.layout.is_refused => Poll::Pending,
            Place::ThisGame => {
                let taken = self.draft.take(token);
                self.report(taken)
            }
            Place::NextGame => {
                self.lexer = rewound;
                self.finish_game().map_or(Poll::Pending, |item| Poll::Ready(Some(item)))
            }
            Place::Outside(kind) => {
                self.lexer.skip_text();
                let text = before(onward, self.lexer.rest).trim_end();
                Span { text, ..token.span }.warn(&mut self.draft.warnings, kind);
                Poll::Pending
            }
        }
    }

    /// A refusal is told at once, and the rest of its game is passed over.
    fn report(&mut self, taken: Result<(), Error>) -> Poll<Option<Item>> {
        let Err(error) = taken else { return Poll::Pending };
        self.layout.is_refused = true;
        self.partial = self.draft.take_partial();
        Poll::Ready(Some(Err(error)))
    }

    fn finish_game(&mut self) -> Option<Item> {
        let (ended, mut draft) = (take(&mut self.layout), take(&mut self.draft));
        self.layout.is_mid_line = ended.is_mid_line;
        let item = (ended.part != Part::Nothing && !ended.is_refused).then(|| draft.finish())?;
        self.partial = draft.take_partial();
        Some(item)
    }

    fn finish_file(&mut self) -> Option<Item> {
        if self.has_answered || self.layout.part != Part::Nothing {
            return self.finish_game();
        }
        let skipped = self.draft.warnings.first();
        let (line, text) = skipped.map_or((1, ""), |warning| (warning.line, &warning.text));
        Some(Err(Span { text, line }.error(ErrorKind::NoGame)))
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
