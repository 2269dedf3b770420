//! Reading as much of the saved games as the list needs.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use model::library::{self, Entry, Store, Unavailable, Unreadable};
use model::route::GamesFilter;
use model::session::Session;

use super::filter::{Facts, matcher};

/// An entry with its game parsed, for a row.
pub struct Listed {
    pub entry: Entry,
    pub game: Result<Session, Unreadable>,
}

impl Listed {
    pub fn of(entry: Entry) -> Listed {
        Listed { game: entry.preview(), entry }
    }
}

/// The games that a filter admits, as far as they are shown.
#[derive(Clone)]
pub struct Found {
    pub rows: Vec<Rc<Listed>>,
    pub has_more: bool,
    /// How many games are saved in all.
    pub total: usize,
}

/// What has been read so far. A new one is made whenever storage may have changed.
#[derive(Default)]
pub struct List {
    /// Read at the first search. An entry that cannot be read has none, and no search finds it.
    facts: OnceCell<HashMap<String, Facts>>,
    keys: OnceCell<Vec<String>>,
    rows: RefCell<HashMap<String, Rc<Listed>>>,
}

impl List {
    pub async fn find(
        &self,
        store: &impl Store,
        filter: &GamesFilter,
        count: usize,
    ) -> Result<Found, Unavailable> {
        if self.keys.get().is_none() {
            let _ = self.keys.set(library::keys(store).await?);
        }
        if !filter.is_empty() && self.facts.get().is_none() {
            let mut all = HashMap::new();
            let note = |entry: Entry| {
                all.extend(entry.record().and_then(Facts::of).map(|facts| (entry.key, facts)))
            };
            library::for_each_entry(store, note).await?;
            let _ = self.facts.set(all);
        }
        let (keys, matches) = (self.keys.get().map_or(&[][..], Vec::as_slice), matcher(filter));
        let is_found = |key: &&String| {
            filter.is_empty()
                || self.facts.get().and_then(|all| all.get(*key)).is_some_and(&matches)
        };
        let mut found = keys.iter().filter(is_found);
        let shown: Vec<_> = found.by_ref().take(count).collect();

        let unread = shown.iter().filter(|key| !self.rows.borrow().contains_key(**key));
        for entry in library::entries(store, &Vec::from_iter(unread.copied().cloned())).await? {
            self.rows.borrow_mut().insert(entry.key.clone(), Rc::new(Listed::of(entry)));
        }
        let rows = shown.iter().filter_map(|&key| self.rows.borrow().get(key).cloned()).collect();
        Ok(Found { rows, has_more: found.next().is_some(), total: keys.len() })
    }
}
