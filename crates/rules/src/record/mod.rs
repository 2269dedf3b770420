//! Game records in Oware Game Notation (OGN), for all three games.
//!
//! ```
//! use siege_sow_rules::record::Reader;
//!
//! let mut record = Reader::new("1. 4 A 2. 1 E")?.next().unwrap()?.record;
//! record.set_tag("South", "Ada");
//! assert_eq!(
//!     record.to_string(),
//!     "[Variant \"Sowing\"]\n[South \"Ada\"]\n[Result \"*\"]\n\n1. 4 A 2. 1 E+2\n"
//! );
//! # Ok::<(), siege_sow_rules::record::Error>(())
//! ```

mod ending;
mod error;
mod escape;
mod exact;
mod movetext;
mod reader;
mod tags;
mod write;

pub use error::{Error, ErrorKind, Warning, WarningKind};
pub use reader::Reader;
pub use tags::player_tags;

pub use crate::spelling::read_move;
use crate::{Game, Side};

/// The longest text that a [`Reader`] accepts: 10 MB.
pub const MAX_BYTES: usize = 10 << 20;

/// How deep variations may nest. Deeper ones are refused in reading and left out in writing.
pub const MAX_DEPTH: usize = 64;

/// A game with its tags. It displays as the whole record, wherever the game's cursor is.
///
/// ```
/// use siege_sow_rules::record::Record;
/// use siege_sow_rules::{Game, Side};
///
/// let mut record = Record { game: Game::new("ringo".parse()?), tags: Vec::new() };
/// record.game.play_text("a6-a5")?;
/// record.set_tag("Attacker", "Ada");
/// let copy = Record::parse_exact(&record.to_string())?;
/// assert_eq!((copy.player(Side::First), copy.game.ply()), (Some("Ada"), 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// The moves, variations and comments.
    pub game: Game,
    /// Names and values that the game does not itself determine: see [`Record::all_tags`].
    /// In a name, anything but ASCII letters, digits, `_` and `-` is written as `_`.
    pub tags: Vec<(String, String)>,
}

impl Record {
    /// The value of the first tag of this name, in any case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| &*tag.1)
    }

    /// Replaces the value that [`Record::tag`] gives, or adds the tag.
    pub fn set_tag(&mut self, name: &str, value: impl Into<String>) {
        match self.tags.iter_mut().find(|tag| tag.0.eq_ignore_ascii_case(name)) {
            Some(tag) => tag.1 = value.into(),
            None => self.tags.push((name.to_owned(), value.into())),
        }
    }

    /// A player's name, unless it is missing, empty or the placeholder `?`.
    pub fn player(&self, side: Side) -> Option<&str> {
        let name = self.tag(player_tags(self.game.rules().variant())[side.index()])?;
        (!matches!(name, "" | tags::UNKNOWN)).then_some(name)
    }
}

/// A game that was read, with its cursor at the end of the main line.
#[derive(Clone, Debug)]
pub struct Parsed {
    /// The game and its tags.
    pub record: Record,
    /// What was left out or assumed on the way.
    pub warnings: Vec<Warning>,
}
