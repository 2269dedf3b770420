//! Moves as people write them, in a record or at the keyboard.

use crate::record::ErrorKind;
use crate::ringo::{self, Cell};
use crate::{Game, Move, Ringo, Ruleset, Side, Variant, sowing};

/// Longer than any one move, however it is spelt.
const LONGEST_MOVE: usize = 16;
const LONGEST_COUNTED_RUN: usize = 1000;

/// White space, a byte-order mark (which joined files also have in the middle) or DOS's end mark.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

fn plain_char(c: char) -> char {
    match c {
        '‐'..='―' | '−' => '-',
        '×' | '✕' => 'x',
        _ => c.to_ascii_lowercase(),
    }
}

/// Lower case, with the dashes and crosses of word processors put back.
pub(crate) fn plain(text: &str) -> String {
    text.chars().map(plain_char).collect()
}

/// The text after its leading gains (`+2`) and marks (`!?`, `$1`).
pub(crate) fn skip_marks(mut text: &str) -> &str {
    loop {
        text =
            text.trim_start_matches(|c| matches!(c, '!' | '?' | '#' | '.' | '…' | '‼' | '⁇'..='⁉'));
        match text.strip_prefix(['+', '$']) {
            Some(number) => text = number.trim_start_matches(|c: char| c.is_ascii_digit()),
            None => return text,
        }
    }
}

/// A word without its marks and inner spaces, if it is short enough to be one move and nothing
/// follows the marks.
fn bare(word: &str) -> Option<String> {
    let is_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | ':');
    let (mut name, mut rest) = (String::new(), word);
    while let Some(c) = rest.chars().next().filter(|&c| is_name(plain_char(c))) {
        (name.len() < LONGEST_MOVE).then(|| name.push(plain_char(c)))?;
        rest = rest[c.len_utf8()..].trim_start_matches(is_blank);
    }
    skip_marks(rest).is_empty().then_some(name)
}

/// The first of some Oware moves run together, and the rest of them.
pub(crate) fn split_oware(run: &str) -> Option<(&str, &str)> {
    let rest = run.strip_prefix(|c| matches!(c, 'A'..='F' | 'a'..='f'))?;
    Some((&run[..1], skip_marks(rest)))
}

/// The number of Oware moves in a word that holds nothing else. A very long word is judged by
/// its start.
pub(crate) fn oware_moves(mut run: &str) -> Option<usize> {
    let mut count = 0;
    while !run.is_empty() && count < LONGEST_COUNTED_RUN {
        (run, count) = (split_oware(run)?.1, count + 1);
    }
    Some(count)
}

fn sowing_move(word: &str) -> Option<sowing::Move> {
    let mut name = bare(word)?;
    if name != "pass" {
        name.get_mut(..1)?.make_ascii_uppercase();
    }
    name.parse().ok()
}

fn split_cell(text: &str) -> Option<(Cell, &str)> {
    let (name, rest) = text.split_at_checked(if text.starts_with('o') { 1 } else { 2 })?;
    Some((name.parse().ok()?, rest))
}

/// A Ringo move, and whether it is given by its two ends alone, as in `d1n1`.
fn ringo_move(word: &str) -> Option<(ringo::Move, bool)> {
    let name = bare(word)?;
    let (from, rest) = split_cell(&name)?;
    let (victim, rest) = match rest.strip_prefix(['x', ':']) {
        Some(rest) => split_cell(rest).map(|(victim, rest)| (Some(victim), rest))?,
        None => (None, rest),
    };
    let to = match rest {
        "" => victim?,
        _ => rest.strip_prefix('-').unwrap_or(rest).parse().ok()?,
    };
    Some((ringo::Move { from, victim, to }, victim.is_none() && !rest.starts_with('-')))
}

/// Whether a word is the start of a Ringo move written with spaces: `a6`, `a6-` or `d3x`.
pub(crate) fn is_half_a_ringo_move(word: &str) -> bool {
    let is_half = |name: String| {
        split_cell(&name).is_some_and(|(_, rest)| rest.is_empty() || rest.ends_with(['-', 'x']))
    };
    bare(word).is_some_and(is_half)
}

/// Whether a word is a Ringo move, or the start of one.
pub(crate) fn starts_a_ringo_move(word: &str) -> bool {
    ringo_move(word).is_some() || is_half_a_ringo_move(word)
}

/// The game whose notation a first move is in. `A` to `F` are South's pits in Oware and North's
/// in the sowing game, so the side to move decides.
pub(crate) fn variant_of(word: &str, side: Side) -> Option<Variant> {
    let is_oware = oware_moves(word).is_some_and(|count| count > 0);
    let is_sowing = sowing_move(word).is_some();
    if starts_a_ringo_move(word) {
        Some(Variant::Ringo)
    } else if is_sowing
        && side == Side::Second
        && word.starts_with(|c: char| c.is_ascii_uppercase())
    {
        Some(Variant::Sowing)
    } else {
        is_oware.then_some(Variant::Oware).or(is_sowing.then_some(Variant::Sowing))
    }
}

/// The number of moves that a word stands for in any game, or `None` for an ordinary word. A
/// mistyped move counts too, if it has the shape of a Ringo move or of four Oware moves.
pub(crate) fn moves_in(word: &str) -> Option<usize> {
    // The sides take turns in Oware, and so do the cases: `FfBe` is moves and `Cafe` is not.
    let cases = word.bytes().filter(u8::is_ascii_alphabetic).map(|c| c.is_ascii_uppercase());
    let turns = 1 + cases.clone().zip(cases.clone().skip(1)).take_while(|(a, b)| a != b).count();
    match (oware_moves(word), plain(word).as_bytes()) {
        (Some(moves), _) => (turns >= moves.min(4)).then_some(moves),
        _ if turns >= 4 && turns == cases.count() => Some(turns),
        (None, [b'0'..=b'9'] | [b'a'..=b'z', b'0'..=b'9', b'-' | b'x', ..]) => Some(1),
        // The split of pit A is `As`. In lower case it is far more often the English word.
        (None, _) => variant_of(word, Side::First).filter(|_| word != "as").map(|_| 1),
    }
}

/// Whether a word is a number of one or two digits, as people write who number the pits.
pub(crate) fn is_pit_number(word: &str) -> bool {
    bare(word)
        .is_some_and(|name| matches!(name.as_bytes(), [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9']))
}

/// Whether a word that is no move has the shape of one on the 2×6 board: a letter, a number, or a
/// pair such as `Gf`.
pub(crate) fn resembles_a_pit(word: &str) -> bool {
    let name = word.trim_end_matches(|c: char| !c.is_alphabetic());
    let has_the_shape = match name.as_bytes() {
        // `A v B` is a title.
        [letter] => !letter.eq_ignore_ascii_case(&b'v'),
        [b'A'..=b'F', b'a'..=b'z'] | [b'A'..=b'Z', b'a'..=b'f'] => true,
        _ => false,
    };
    is_pit_number(word) || has_the_shape && skip_marks(&word[name.len()..]).is_empty()
}

/// The move that a word means at the cursor, in any spelling that a record may have. It may still
/// be illegal.
pub fn read_move(game: &Game, word: &str) -> Result<Move, ErrorKind> {
    let mv = match game.rules() {
        Ruleset::Ringo(rules) => return read_ringo_move(game, rules, word),
        Ruleset::Sowing(_) => sowing_move(word).map(Move::from),
        Ruleset::Oware(_) => game.rules().parse_move(word).ok(),
    };
    mv.ok_or(ErrorKind::NotAMove)
}

fn read_ringo_move(game: &Game, rules: Ringo, word: &str) -> Result<Move, ErrorKind> {
    let (written, by_ends) = ringo_move(word).ok_or(ErrorKind::NotAMove)?;
    if written.is_leap() || !by_ends && game.outcome_after(written.into()).is_ok() {
        return Ok(written.into());
    }
    // `d3-n3` and `d3xn3` may both stand for `d3xa3-n3`, but `x` never for a quiet move.
    let position = game.position().try_into().map_err(ErrorKind::Illegal)?;
    let between = rules.moves_between(&position, written.from, written.to);
    let mut moves = between.map_err(ErrorKind::Illegal)?;
    moves.retain(|mv| written.victim.is_none() || mv.victim.is_some());
    match moves[..] {
        [] => Ok(written.into()),
        [only] => Ok(only.into()),
        _ => Err(ErrorKind::Ambiguous(moves.into_iter().map(Move::from).collect())),
    }
}
