//! One game while it is being read.

use super::ending::{Score, early_end};
use super::escape::{read_comment, read_tag_value};
use super::header::Header;
use super::lexer::{Kind, Token};
use super::movetext::Movetext;
use super::spelling::skip_marks;
use super::tags::{DERIVED, RESULT, TERMINATION};
use super::warning::Warnings;
use super::{Error, ErrorKind, Parsed, Record, WarningKind};

#[derive(Debug, Default)]
pub(super) struct Draft<'a> {
    pub(super) header: Header,
    pub(super) warnings: Warnings,
    /// Comments that came before the game was known.
    opening_comments: Vec<String>,
    movetext: Option<Movetext>,
    /// The Oware moves that are still to be played from the last word.
    run: Option<Token<'a>>,
    /// A move number that no move has followed yet.
    open_number: Option<Token<'a>>,
    result: Option<Token<'a>>,
    last_line: usize,
}

impl<'a> Draft<'a> {
    pub(super) fn is_over(&self) -> bool {
        self.movetext.as_ref().is_some_and(Movetext::is_over)
    }

    /// Plays the next of some moves run together, if any wait.
    pub(super) fn continue_run(&mut self) -> Option<Result<(), Error>> {
        self.run.take().map(|token| self.word(token, true))
    }

    pub(super) fn take(&mut self, token: Token<'a>, is_in_variation: bool) -> Result<(), Error> {
        let Token { kind, text, line, .. } = token;
        self.last_line = line;
        let is_free_text = matches!(kind, Kind::Tag(..) | Kind::Comment(_));
        if is_free_text && text.contains(char::REPLACEMENT_CHARACTER) {
            self.warnings.add(line, text, WarningKind::NotUtf8);
        }
        let refuse = |kind| Error::new(line, text, kind);
        match (kind, &mut self.movetext) {
            (Kind::Tag(name, value), _) => {
                self.header.add(name, read_tag_value(value), line).map_err(refuse)?;
            }
            (Kind::UnclosedTag | Kind::UnclosedComment, _) => Err(refuse(ErrorKind::Unclosed))?,
            (Kind::Comment(text), Some(movetext)) => movetext.comment(read_comment(text)),
            (Kind::Comment(text), None) => self.opening_comments.push(read_comment(text)),
            (Kind::Open, Some(movetext)) => movetext.open(line)?,
            (Kind::Close, Some(movetext)) => movetext.close(line)?,
            (Kind::Open | Kind::Close, None) => Err(refuse(ErrorKind::StrayBracket))?,
            (Kind::FirstNumber | Kind::Number, _) => self.open_number = Some(token),
            (Kind::Result, _) if is_in_variation => {}
            (Kind::Result, _) => self.result = Some(token),
            (Kind::Word, _) if skip_marks(text).is_empty() => {}
            (Kind::Word, _) => self.word(token, false)?,
        }
        Ok(())
    }

    fn start(&mut self, first_move: &str) -> Result<Movetext, Error> {
        let mut game = self.header.game(first_move, self.last_line)?;
        self.opening_comments.drain(..).for_each(|comment| game.append_comment(&comment));
        Ok(Movetext::new(game))
    }

    fn word(&mut self, token: Token<'a>, is_continued: bool) -> Result<(), Error> {
        self.open_number = None;
        let movetext = match &mut self.movetext {
            Some(movetext) => movetext,
            None => {
                let movetext = self.start(token.text)?;
                self.movetext.insert(movetext)
            }
        };
        let rest = movetext.word(token, is_continued, &mut self.warnings)?;
        self.run = (!rest.is_empty()).then_some(Token { text: rest, ..token });
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Parsed, Error> {
        let movetext = self.movetext.take().map_or_else(|| self.start(""), Ok)?;
        let Draft { header, mut warnings, .. } = self;
        let mut game = movetext.finish(self.last_line, &mut warnings)?;
        if let Some(number) = self.open_number {
            warnings.add(number.line, number.text, WarningKind::TextSkipped);
        }

        let closing = self.result.filter(|token| token.text != "*").map(|at| (at.text, at.line));
        let stated = [header.stated(RESULT), closing];
        let score = stated.into_iter().flatten().find_map(|(text, _)| Score::read(text));
        let termination = header.stated(TERMINATION);
        let end = early_end(&game, score, termination.map_or("", |(text, _)| text));
        let is_ended_early = end.is_some_and(|end| game.end_early(end).is_ok());
        if let (true, [Some((text, line)), None], None) = (is_ended_early, stated, termination) {
            warnings.add(line, text, WarningKind::EndAssumed);
        }
        let mut unreached = None;
        for (text, line) in stated.into_iter().flatten() {
            let is_true =
                Score::read(text).zip(game.outcome()).is_some_and(|(s, o)| s.describes(o));
            if !is_true && unreached != Some(text) {
                warnings.add(line, text, WarningKind::ResultDiffers);
                unreached = unreached.or(Some(text));
            }
        }

        let unreached = unreached.map(|text| (RESULT.to_owned(), text.to_owned()));
        let mut tags = header.tags;
        tags.retain(|(name, _)| {
            !DERIVED.contains(&&**name) || name == TERMINATION && !is_ended_early
        });
        tags.extend(unreached);
        Ok(Parsed { record: Record { game, tags }, warnings: warnings.0 })
    }
}
