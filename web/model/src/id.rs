use std::fmt;
use std::hash::Hasher;

/// Names a game in links, records and storage: up to 40 letters, digits, `_` and `-`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(String);

impl GameId {
    pub fn from_random(bits: u64) -> GameId {
        GameId(format!("{:012x}", bits & 0xffff_ffff_ffff))
    }

    /// The same record always gets the same id, so importing it twice adds one game.
    pub fn from_content(record: &str) -> GameId {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(record.as_bytes());
        GameId(format!("{:016x}", hasher.finish()))
    }

    /// An id that follows from this one and `reason`, so that every device arrives at the same.
    pub fn derived(&self, reason: &str) -> GameId {
        GameId::from_content(&format!("{self} {reason}"))
    }

    pub fn parse(text: &str) -> Option<GameId> {
        let is_plain =
            text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
        (is_plain && (1..=40).contains(&text.len())).then(|| GameId(text.to_owned()))
    }

    /// The id of a later game of this one's series. Both ends of a link, and a second click on
    /// "Next game", arrive at the same one.
    pub fn in_series(&self, number: usize) -> GameId {
        let stem = self.0.strip_suffix(&format!("-{}", number - 1)).unwrap_or(&self.0);
        GameId(format!("{stem:.36}-{number}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
