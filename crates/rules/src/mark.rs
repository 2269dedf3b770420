use std::fmt;

/// The symbols of marks 1 to 6.
const SYMBOLS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// A judgement of a move, numbered as in chess records. It displays as its symbol, such as `!?`,
/// or else as `$` and its number.
///
/// ```
/// use siege_sow_rules::Mark;
///
/// assert_eq!([Mark(2), Mark(14)].map(|mark| mark.to_string()), ["?", "$14"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Mark(pub u8);

impl Mark {
    /// `!`, `?`, `!!`, `??`, `!?` or `?!`, for marks 1 to 6.
    pub fn symbol(self) -> Option<&'static str> {
        SYMBOLS.get(usize::from(self.0).checked_sub(1)?).copied()
    }

    /// Every mark that is written in a text, such as the move `E+2!?$14`.
    pub(crate) fn all_in(mut text: &str) -> impl Iterator<Item = Mark> {
        std::iter::from_fn(move || {
            let first = text.chars().next()?;
            let (number, rest) = match (first, &text[first.len_utf8()..]) {
                ('$', after) => {
                    let (digits, rest) =
                        after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
                    (digits.parse().ok(), rest)
                }
                ('!' | '?', _) => {
                    let index = SYMBOLS.iter().rposition(|symbol| text.starts_with(symbol))?;
                    (Some(index as u8 + 1), &text[SYMBOLS[index].len()..])
                }
                ('‼', rest) => (Some(3), rest),
                ('⁇', rest) => (Some(4), rest),
                ('⁉', rest) => (Some(5), rest),
                ('⁈', rest) => (Some(6), rest),
                (_, rest) => (None, rest),
            };
            text = rest;
            Some(number.map(Mark))
        })
        .flatten()
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.symbol() {
            Some(symbol) => f.write_str(symbol),
            None => write!(f, "${}", self.0),
        }
    }
}
