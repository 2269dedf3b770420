//! Reads back what the writer wrote, with no tolerances.

use super::ending::{EARLY_ENDS, termination};
use super::error::Span;
use super::escape::{read_comment, read_tag_value};
use super::movetext::Movetext;
use super::tags::{FEN, OPTIONS, RESULT, TERMINATION, VARIANT, variant_name};
use super::{Error, ErrorKind, Record};
use crate::spelling::skip_marks;
use crate::{Game, Ruleset, Variant};

impl Record {
    /// Reads one game of any size, in the form in which a `Record` displays. Its cursor is at the
    /// end of the main line. For a text from anywhere else, use a [`Reader`](super::Reader).
    pub fn parse_exact(text: &str) -> Result<Record, Error> {
        let top = |text| Span { text, line: 1 };
        let (head, moves) = text.split_once("\n\n").ok_or(top("").error(ErrorKind::NoGame))?;
        let mut tags = Vec::new();
        for (text, line) in head.split('\n').zip(1..) {
            let tag = || text.strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"");
            let (name, value) =
                tag().ok_or_else(|| Span { text, line }.error(ErrorKind::Unclosed))?;
            tags.push((name.to_owned(), read_tag_value(value)));
        }
        let moves = Span { text: moves, line: tags.len() + 2 };
        let mut take = |name| Some(tags.remove(tags.iter().position(|tag| tag.0 == name)?).1);
        let start = start(take(VARIANT), take(OPTIONS), take(FEN));
        let result = take(RESULT);
        let (mut game, closing) = play(start.map_err(|kind| top("").error(kind))?, moves)?;

        let variant = game.rules().variant();
        let early_end = EARLY_ENDS.into_iter().find_map(|end| {
            let tag = (TERMINATION.to_owned(), termination(end, variant));
            Some((end, tags.iter().position(|known| *known == tag)?))
        });
        if let Some((end, place)) = early_end {
            let tag = Span { text: &tags.remove(place).1, line: 1 };
            game.end_early(end).map_err(|rule| tag.error(ErrorKind::Illegal(rule)))?;
        }
        let outcome = game.outcome().map(|outcome| outcome.to_string());
        if outcome.as_deref().unwrap_or("*") != closing.text {
            return Err(closing.error(ErrorKind::NotAMove));
        }
        let unreached = result.filter(|result| outcome.is_none() && result != "*");
        tags.extend(unreached.map(|result| (RESULT.to_owned(), result)));
        Ok(Record { game, tags })
    }
}

type Tag = Option<String>;

fn start(variant: Tag, options: Tag, position: Tag) -> Result<Game, ErrorKind> {
    let is_named = |known: &Variant| variant.as_deref() == Some(variant_name(*known));
    let variant = Variant::ALL.into_iter().find(is_named).ok_or(ErrorKind::UnknownVariant)?;
    let mut names = options.iter().flat_map(|names| names.split(','));
    let rules = names.try_fold(Ruleset::new(variant), Ruleset::with_named);
    let rules = rules.ok_or(ErrorKind::UnknownOption(variant))?;
    position.map_or(Ok(Game::new(rules)), |position| {
        Game::from_position(rules, &position).map_err(ErrorKind::Position)
    })
}

/// The game after these moves, and the result that closes them: `*` if none does.
fn play(game: Game, moves: Span<'_>) -> Result<(Game, Span<'_>), Error> {
    let (mut rest, mut line) = (moves.text.trim_end(), moves.line);
    let (mut movetext, mut closing) = (Movetext::new(game), "*");
    while let Some(first) = rest.bytes().next() {
        let length = match first {
            b' ' | b'\n' | b'(' | b')' => 1,
            b'{' => rest.find('}').map_or(rest.len(), |end| end + 1),
            _ => rest.find([' ', '\n', ')']).unwrap_or(rest.len()),
        };
        let word = Span { text: &rest[..length], line };
        (rest, line) = (&rest[length..], line + word.text.matches('\n').count());
        match word.text.as_bytes() {
            b" " | b"\n" | [b'0'..=b'9', .., b'.'] => {}
            b"(" => movetext.open(word)?,
            b")" if movetext.close() => {}
            [b'{', .., b'}'] => movetext.comment(read_comment(&word.text[1..length - 1])),
            [b'{', ..] => return Err(word.error(ErrorKind::Unclosed)),
            [b'$', ..] => movetext.mark(word.text),
            b"*" if rest.is_empty() => {}
            [b'0'..=b'9', ..] if rest.is_empty() && word.text.contains('-') => closing = word.text,
            _ => {
                let (name, marks) =
                    word.text.split_at(word.text.find(['+', '!', '?']).unwrap_or(length));
                let mv = movetext.game.rules().parse_move(name).ok();
                let mv = mv.filter(|_| skip_marks(marks).is_empty());
                movetext.play(mv.ok_or(ErrorKind::NotAMove), word)?;
                movetext.mark(marks);
            }
        }
    }
    movetext.require_closed()?;
    Ok((movetext.game, Span { text: closing, line }))
}
