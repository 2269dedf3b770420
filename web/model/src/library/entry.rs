//! The stored format, which `docs/saving.md` describes.

use std::hash::Hasher;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Time;
use crate::session::Session;

const VERSION: u64 = 1;
/// A record of more bytes than this is too slow to parse just for a row of a list.
const LONG_RECORD: usize = 20_000;

#[derive(Deserialize, Serialize)]
struct Fields {
    version: u64,
    revision: u32,
    updated: Time,
    open: bool,
    record: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    brief: Option<String>,
    imported: Option<usize>,
}

/// Why an entry cannot be read. Such an entry is never written over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// Tells one write of a game from every other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fingerprint(u64);

/// A value just as it is stored, readable or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: String,
    pub value: Value,
}

/// The game in a readable entry.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub session: Session,
    /// Home may offer to continue it, which it does once the game has been played in this browser.
    pub is_offered: bool,
    pub(super) revision: u32,
}

impl SavedGame {
    pub(super) fn new(session: Session, is_offered: bool) -> SavedGame {
        SavedGame { session, is_offered, revision: 0 }
    }
}

impl Entry {
    pub(super) fn of(SavedGame { session, is_offered, revision }: &SavedGame) -> Entry {
        let record = session.text();
        let fields = Fields {
            version: VERSION,
            revision: *revision,
            updated: session.updated,
            open: *is_offered && session.is_open(),
            brief: (record.len() > LONG_RECORD).then(|| session.brief().text()),
            record,
            imported: Some(session.imported_plies),
        };
        let value = serde_json::to_value(fields).expect("plain fields");
        Entry { key: session.id.to_string(), value }
    }

    fn fields(&self) -> Result<Fields, Unreadable> {
        match self.value["version"].as_u64() {
            Some(VERSION) => Fields::deserialize(&self.value).map_err(|_| Unreadable::Damaged),
            Some(version) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    fn parse(&self, record: &str) -> Result<Session, Unreadable> {
        let session = Session::from_text(record);
        session.filter(|session| session.id.as_str() == self.key).ok_or(Unreadable::Damaged)
    }

    pub fn game(&self) -> Result<SavedGame, Unreadable> {
        let Fields { revision, open, record, imported, .. } = self.fields()?;
        let mut session = self.parse(&record)?;
        // In an entry without this count, only `open` shows that the game was played here.
        let unplayed = || if open { 0 } else { session.game.main_line().count() };
        session.imported_plies = imported.unwrap_or_else(unplayed);
        Ok(SavedGame { session, is_offered: open, revision })
    }

    /// The game for a list. A long one comes without its comments, so this must never be saved.
    pub fn preview(&self) -> Result<Session, Unreadable> {
        let Fields { brief, record, imported, .. } = self.fields()?;
        let session = self.parse(&brief.unwrap_or(record))?;
        Ok(Session { imported_plies: imported.unwrap_or(0), ..session })
    }

    /// The record, unparsed, if the entry is of this version.
    pub fn record(&self) -> Option<&str> {
        self.value["record"].as_str().filter(|_| self.value["version"] == VERSION)
    }

    pub(super) fn is_offered(&self) -> bool {
        self.value["open"] == true
    }

    pub(super) fn revision(&self) -> u32 {
        u32::deserialize(&self.value["revision"]).unwrap_or_default()
    }

    pub fn fingerprint(&self) -> Fingerprint {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write_u32(self.revision());
        hasher.write(self.record().unwrap_or_default().as_bytes());
        Fingerprint(hasher.finish())
    }
}
