//! Saved games in IndexedDB, one entry a game. `docs/saving.md` gives the format.

use std::cell::RefCell;
use std::rc::Rc;

use idb::{
    Database, DatabaseEvent, Factory, KeyPath, ObjectStore, ObjectStoreParams, TransactionMode,
};
use js_sys::{Array, Reflect, Set};
use model::id::GameId;
use model::session::Session;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

const NAME: &str = "siege-sow";
const STORE: &str = "games";
const BY_TIME: &str = "updated";
const VERSION: u32 = 1;
/// A record of more bytes than this is too slow to parse just for a row of a list.
const LONG_RECORD: usize = 20_000;

/// Storage is blocked, full or broken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unavailable;

impl From<idb::Error> for Unavailable {
    fn from(_: idb::Error) -> Unavailable {
        Unavailable
    }
}

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    revision: u32,
    updated: f64,
    open: bool,
}

/// An entry as it was read. Its record is parsed only when asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    key: JsValue,
    value: JsValue,
    pub revision: u32,
    /// The game, or its series, can be continued.
    pub is_open: bool,
    pub trouble: Option<Trouble>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    Damaged,
    Newer,
}

impl Entry {
    fn read(key: JsValue, value: JsValue) -> Entry {
        let header = super::js_data::read::<Header>(value.clone());
        if let Some(Header { version: VERSION, revision, open, .. }) = header {
            return Entry { key, value, revision, is_open: open, trouble: None };
        }
        let version =
            Reflect::get(&value, &"version".into()).ok().and_then(|version| version.as_f64());
        let is_newer = version.is_some_and(|version| version > VERSION.into());
        let trouble = Some(if is_newer { Trouble::Newer } else { Trouble::Damaged });

        Entry { key, value, revision: 0, is_open: false, trouble }
    }

    pub fn name(&self) -> String {
        self.key.as_string().unwrap_or_else(|| json(&self.key))
    }

    fn text(&self, field: &str) -> Option<String> {
        Reflect::get(&self.value, &field.into()).ok()?.as_string()
    }

    pub fn record(&self) -> Option<String> {
        self.text("record")
    }

    /// Whether nothing was written between the readings of these two.
    pub fn is_same_write(&self, other: &Entry) -> bool {
        let record = |entry: &Entry| Reflect::get(&entry.value, &"record".into());
        (&self.key, self.revision, self.trouble, record(self))
            == (&other.key, other.revision, other.trouble, record(other))
    }

    pub fn session(&self) -> Result<Session, Trouble> {
        self.parse(self.record())
    }

    /// Enough of the game to list it, and never to be saved.
    pub fn preview(&self) -> Result<Session, Trouble> {
        self.parse(self.text("brief").or_else(|| self.record()))
    }

    fn parse(&self, record: Option<String>) -> Result<Session, Trouble> {
        self.trouble.map_or(Ok(()), Err)?;
        let session = record.and_then(|record| Session::from_text(&record));
        session.filter(|session| self.key == session.id.as_str()).ok_or(Trouble::Damaged)
    }

    /// The entry just as it is stored, for rescuing one that cannot be read.
    pub fn raw(&self) -> String {
        json(&self.value)
    }
}

fn json(value: &JsValue) -> String {
    js_sys::JSON::stringify(value).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

thread_local! {
    static DATABASE: RefCell<Option<Rc<Database>>> = const { RefCell::new(None) };
}

async fn connect() -> Result<Rc<Database>, Unavailable> {
    if let Some(database) = DATABASE.with_borrow(Clone::clone) {
        return Ok(database);
    }
    // No version is named, so that a database which a later release has upgraded still opens.
    let mut request = Factory::new()?.open(NAME, None)?;
    request.on_upgrade_needed(|event| {
        let store = event
            .database()
            .and_then(|database| database.create_object_store(STORE, ObjectStoreParams::new()));
        let _ =
            store.and_then(|store| store.create_index(BY_TIME, KeyPath::new_single(BY_TIME), None));
    });
    let mut database = request.await?;
    database.on_version_change(|_| DATABASE.take().iter().for_each(|database| database.close()));
    let database = Rc::new(database);
    DATABASE.set(Some(database.clone()));
    Ok(database)
}

/// One transaction: whatever is read in it cannot change before it is written.
pub struct Transaction {
    inner: idb::Transaction,
    store: ObjectStore,
}

impl Transaction {
    pub async fn reading() -> Result<Transaction, Unavailable> {
        Transaction::begin(TransactionMode::ReadOnly).await
    }

    pub async fn writing() -> Result<Transaction, Unavailable> {
        Transaction::begin(TransactionMode::ReadWrite).await
    }

    async fn begin(mode: TransactionMode) -> Result<Transaction, Unavailable> {
        // A connection that the browser has closed is opened anew by the next call.
        let inner =
            connect().await?.transaction(&[STORE], mode).inspect_err(|_| DATABASE.set(None))?;
        Ok(Transaction { store: inner.object_store(STORE)?, inner })
    }

    pub async fn get(&self, id: &GameId) -> Result<Option<Entry>, Unavailable> {
        self.get_by_key(id.as_str().into()).await
    }

    pub async fn get_by_key(&self, key: JsValue) -> Result<Option<Entry>, Unavailable> {
        Ok(self.store.get(key.clone())?.await?.map(|value| Entry::read(key, value)))
    }

    /// Every key, the most recently changed first, without reading any game. Entries too damaged
    /// to have a time come before all others, where they are noticed.
    pub async fn keys(&self) -> Result<Vec<JsValue>, Unavailable> {
        let mut keys = self.store.index(BY_TIME)?.get_all_keys(None, None)?.await?;
        if self.store.count(None)?.await? as usize > keys.len() {
            let timed = Set::new(&keys.iter().collect::<Array>());
            keys.extend(
                self.store
                    .get_all_keys(None, None)?
                    .await?
                    .into_iter()
                    .filter(|key| !timed.has(key)),
            );
        }
        keys.reverse();
        Ok(keys)
    }

    pub async fn put(&self, session: &Session, revision: u32) -> Result<Entry, Unavailable> {
        let open = session.is_open();
        let header = Header { version: VERSION, revision, updated: session.updated as f64, open };
        let value = serde_wasm_bindgen::to_value(&header).map_err(|_| Unavailable)?;
        let set = |field: &str, text: &str| {
            Reflect::set(&value, &field.into(), &text.into()).map_err(|_| Unavailable)
        };
        let record = session.text();
        set("record", &record)?;
        if record.len() > LONG_RECORD {
            set("brief", &session.brief().text())?;
        }
        let key = self.store.put(&value, Some(&session.id.as_str().into()))?.await?;
        Ok(Entry::read(key, value))
    }

    /// Removes an entry, and returns it as it stood at that moment.
    pub async fn delete(&self, entry: &Entry) -> Result<Option<Entry>, Unavailable> {
        let current = self.get_by_key(entry.key.clone()).await?;
        self.store.delete(entry.key.clone())?.await?;
        Ok(current)
    }

    /// Puts a deleted entry back, unless another tab has saved that game since.
    pub async fn restore(&self, entry: &Entry) -> Result<(), Unavailable> {
        if self.store.get_key(entry.key.clone())?.await?.is_none() {
            self.store.put(&entry.value, Some(&entry.key))?.await?;
        }
        Ok(())
    }

    /// A full disk shows only here, when the transaction aborts.
    pub async fn commit(self) -> Result<(), Unavailable> {
        if self.inner.await?.is_committed() { Ok(()) } else { Err(Unavailable) }
    }
}
