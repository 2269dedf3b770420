//! Parses the tokens of one game.

use super::header::Header;
use super::lexer::{Kind, Token, before};
use crate::record::WarningKind::{EndAssumed, MovesAfterEnd, NotUtf8, ResultDiffers, TextSkipped};
use crate::record::ending::{describes, early_end, read_result};
use crate::record::error::Span;
use crate::record::escape::{read_comment, read_tag_value};
use crate::record::movetext::{Movetext, move_number};
use crate::record::tags::{RESULT, TERMINATION, VARIANT};
use crate::record::{Error, ErrorKind, Parsed, Record, Warning, read_move};
use crate::spelling::{is_pit_number, oware_moves, plain, skip_marks, split_oware};
use crate::{Refusal, Side, Variant};

#[derive(Debug, Default)]
pub(super) struct Draft<'a> {
    pub(super) header: Header,
    pub(super) warnings: Vec<Warning>,
    /// Comments that came before the game was known.
    opening_comments: Vec<String>,
    movetext: Option<Movetext>,
    /// The Oware moves that are still to be played from the last word.
    pub(super) run: Option<Span<'a>>,
    /// A move number that no move has followed yet.
    open_number: Option<Span<'a>>,
    result: Option<Span<'a>>,
    last_line: usize,
}

impl<'a> Draft<'a> {
    pub(super) fn is_over(&self) -> bool {
        self.movetext.as_ref().is_some_and(|movetext| movetext.game.outcome().is_some())
    }

    pub(super) fn take(&mut self, token: Token<'a>) -> Result<(), Error> {
        let Token { kind, span, .. } = token;
        self.last_line = span.line;
        let is_in_variation = self.movetext.as_ref().is_some_and(Movetext::is_in_variation);
        if matches!(kind, Kind::Tag(..) | Kind::Comment(_)) && span.text.contains('\u{fffd}') {
            span.warn(&mut self.warnings, NotUtf8);
        }
        match (kind, &mut self.movetext) {
            (Kind::Tag(name, value), _) => self.header.add(name, read_tag_value(value), span)?,
            (Kind::UnclosedTag | Kind::UnclosedComment, _) => Err(span.error(ErrorKind::Unclosed))?,
            (Kind::Comment(text), Some(movetext)) => movetext.comment(read_comment(text)),
            (Kind::Comment(text), None) => self.opening_comments.push(read_comment(text)),
            (Kind::Open, Some(movetext)) => movetext.open(span)?,
            (Kind::Close, Some(movetext)) if is_in_variation => _ = movetext.close(),
            (Kind::Open | Kind::Close, _) => Err(span.error(ErrorKind::StrayBracket))?,
            (Kind::FirstNumber | Kind::Number, _) => self.open_number = Some(span),
            (Kind::Result, _) if is_in_variation => {}
            (Kind::Result, _) => self.result = Some(span),
            (Kind::Marks, movetext) => movetext.iter_mut().for_each(|moves| moves.mark(span.text)),
            (Kind::Word, _) => self.word(span, false)?,
        }
        Ok(())
    }

    /// Sets up the game, unless that has been done.
    fn start(&mut self, first_move: &str) -> Result<Movetext, Error> {
        if let Some(movetext) = self.movetext.take() {
            return Ok(movetext);
        }
        let mut game = self.header.game(Span { text: first_move, line: self.last_line })?;
        self.opening_comments.drain(..).for_each(|comment| game.append_comment(&comment));
        Ok(Movetext::new(game))
    }

    /// Plays a word's first move. Any moves run together with it are left in `run`.
    pub(super) fn word(&mut self, word: Span<'a>, is_run: bool) -> Result<(), Error> {
        self.play_word(word, is_run).map_err(|error| {
            let variant = self.movetext.as_ref().map(|movetext| movetext.game.rules().variant());
            let names_no_pit =
                matches!(error.kind, ErrorKind::NotAMove | ErrorKind::Illegal(Refusal::NotYourPit));
            // Without a `Variant` tag, Oware's pit numbers are taken for the sowing game.
            let may_be_oware = match variant {
                Some(Variant::Ringo) => false,
                Some(Variant::Sowing) => self.header.stated(VARIANT).is_none(),
                Some(Variant::Oware) | None => true,
            };
            let is_pit_number = names_no_pit && may_be_oware && is_pit_number(word.text);
            Error { is_pit_number, ..error }
        })
    }

    fn play_word(&mut self, word: Span<'a>, is_run: bool) -> Result<(), Error> {
        let follows_number = self.open_number.take().is_some();
        let movetext = self.start(word.text)?;
        let movetext = self.movetext.insert(movetext);
        let game = &movetext.game;
        let is_null_move = movetext.is_in_variation() && !is_run && plain(word.text) == "--";
        if movetext.is_cut_off() {
            return Ok(());
        } else if is_null_move || game.outcome().is_some() {
            word.warn(&mut self.warnings, if is_null_move { TextSkipped } else { MovesAfterEnd });
            movetext.cut_off();
            return Ok(());
        }
        let is_dotless_number = !follows_number
            && game.position().side_to_move() == Side::First
            && skip_marks(word.text).parse() == Ok(move_number(game));
        let (text, rest) = match game.rules().variant() {
            Variant::Ringo | Variant::Oware if is_dotless_number => return Ok(()),
            Variant::Oware if is_run || oware_moves(word.text).is_some() => {
                split_oware(word.text).unwrap_or((word.text, ""))
            }
            Variant::Ringo | Variant::Sowing | Variant::Oware => (word.text, ""),
        };
        movetext.play(read_move(game, text), Span { text, ..word })?;
        movetext.mark(before(word.text, rest));
        self.run = (!rest.is_empty()).then_some(Span { text: rest, ..word });
        Ok(())
    }

    /// The moves that were read before a refusal, if there are any.
    pub(super) fn take_partial(&mut self) -> Option<Record> {
        let mut movetext = self.movetext.take()?;
        while movetext.close() {}
        let mut game = movetext.game;
        game.cut();
        (game.ply() > 0).then(|| Record { game, tags: self.header.clone().into_kept(false) })
    }

    pub(super) fn finish(&mut self) -> Result<Parsed, Error> {
        self.movetext.iter().try_for_each(Movetext::require_closed)?;
        let mut game = self.start("")?.game;
        let Draft { header, mut warnings, open_number, result, last_line, .. } =
            std::mem::take(self);
        // A variation that repeats the last move and goes on must not lengthen the game.
        let beyond = game.continuations(game.cursor()).next();
        if let Some((_, mv)) = beyond {
            let span = Span { text: &mv.to_string(), line: last_line };
            span.warn(&mut warnings, MovesAfterEnd);
            game.cut();
        }
        open_number.inspect(|number| number.warn(&mut warnings, TextSkipped));

        let stated = [header.stated(RESULT), result.filter(|closing| closing.text != "*")];
        let result = stated.iter().flatten().find_map(|stated| read_result(stated.text));
        let termination = header.stated(TERMINATION).map(|tag| tag.text);
        let end = early_end(&game, result.as_deref(), termination.unwrap_or_default());
        let is_ended_early = end.is_some_and(|end| game.end_early(end).is_ok());
        if let (true, [Some(tag), None], None) = (is_ended_early, stated, termination) {
            tag.warn(&mut warnings, EndAssumed);
        }
        let mut untrue = Vec::from_iter(stated.into_iter().flatten().filter(|stated| {
            let both = read_result(stated.text).zip(game.outcome());
            !both.is_some_and(|(result, outcome)| describes(&result, outcome))
        }));
        untrue.dedup_by_key(|stated| stated.text);
        untrue.iter().for_each(|stated| stated.warn(&mut warnings, ResultDiffers));

        let unreached = untrue.first().map(|stated| (RESULT.to_owned(), stated.text.to_owned()));
        let mut tags = header.into_kept(!is_ended_early);
        tags.extend(unreached);
        Ok(Parsed { record: Record { game, tags }, warnings })
    }
}
