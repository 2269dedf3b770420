//! The part of the saved games that has been read so far. Each entry is read and parsed once.

use std::collections::HashMap;
use std::rc::Rc;

use model::session::Session;
use ui::browser::database::{Entry, Trouble, Unavailable};
use wasm_bindgen::JsValue;

use super::filter::Facts;
use super::storage;

pub struct Listed {
    pub entry: Entry,
    pub game: Result<Session, Trouble>,
    pub facts: Option<Facts>,
}

impl Listed {
    pub fn of(entry: Entry) -> Rc<Listed> {
        let game = entry.preview();
        Rc::new(Listed { facts: game.as_ref().ok().map(Facts::of), game, entry })
    }
}

#[derive(Clone, Default)]
pub struct List {
    /// Every saved game's key, latest first.
    keys: Rc<[JsValue]>,
    /// How many of the keys have been read.
    read: usize,
    pub games: Vec<Rc<Listed>>,
}

impl List {
    pub fn total(&self) -> usize {
        self.keys.len()
    }

    pub fn is_complete(&self) -> bool {
        self.read == self.keys.len()
    }

    /// With up to `count` more games read.
    pub async fn extended(mut self, count: usize) -> Result<List, Unavailable> {
        let end = self.keys.len().min(self.read + count);
        self.games.extend(
            storage::entries(&self.keys[self.read..end]).await?.into_iter().map(Listed::of),
        );
        Ok(List { read: end, ..self })
    }

    /// As far as this one goes, but as storage has it now. Unchanged games are not parsed again.
    pub async fn refreshed(self) -> Result<List, Unavailable> {
        let known: HashMap<_, _> =
            self.games.iter().map(|game| (game.entry.name(), game)).collect();
        let listed = |entry: Entry| match known.get(&entry.name()) {
            Some(&game) if game.entry.is_same_write(&entry) => game.clone(),
            _ => Listed::of(entry),
        };
        let keys: Rc<[_]> = storage::keys().await?.into();
        // A game that was added on top must not push the last one out.
        let read =
            keys.len().min(self.read + keys.len().saturating_sub(self.total()).min(self.read));
        let games = storage::entries(&keys[..read]).await?.into_iter().map(listed).collect();
        Ok(List { keys, read, games })
    }
}
