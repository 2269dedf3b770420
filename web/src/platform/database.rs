//! Saved games in IndexedDB, one entry a game. `docs/saving.md` gives the format.

use std::cell::RefCell;
use std::rc::Rc;

use idb::{Database, DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, TransactionMode};
use js_sys::Reflect;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use crate::model::id::GameId;
use crate::model::session::Session;

const NAME: &str = "siege-sow";
const STORE: &str = "games";
const VERSION: u32 = 1;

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

/// An entry as it was read. Its record is converted and parsed only when asked for, so that a long
/// list opens quickly.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    key: JsValue,
    value: JsValue,
    pub revision: u32,
    pub updated: f64,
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
        let header = serde_wasm_bindgen::from_value::<Header>(value.clone()).ok();
        if let Some(Header { version: VERSION, revision, updated, open }) = header {
            return Entry { key, value, revision, updated, is_open: open, trouble: None };
        }
        let version =
            Reflect::get(&value, &"version".into()).ok().and_then(|version| version.as_f64());
        let is_newer = version.is_some_and(|version| version > VERSION.into());
        let trouble = Some(if is_newer { Trouble::Newer } else { Trouble::Damaged });
        // Sorted to the top of the list, where it is noticed.
        Entry { key, value, revision: 0, updated: f64::INFINITY, is_open: false, trouble }
    }

    pub fn name(&self) -> String {
        self.key.as_string().unwrap_or_else(|| json(&self.key))
    }

    pub fn record(&self) -> Option<String> {
        Reflect::get(&self.value, &"record".into()).ok()?.as_string()
    }

    pub fn session(&self) -> Result<Session, Trouble> {
        self.trouble.map_or(Ok(()), Err)?;
        let session = self.record().and_then(|record| Session::from_text(&record));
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
        if let Ok(database) = event.database() {
            let _ = database.create_object_store(STORE, ObjectStoreParams::new());
        }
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
        let key = JsValue::from(id.as_str());
        Ok(self.store.get(key.clone())?.await?.map(|value| Entry::read(key, value)))
    }

    pub async fn all(&self) -> Result<Vec<Entry>, Unavailable> {
        let keys = self.store.get_all_keys(None, None)?.await?;
        let values = self.store.get_all(None, None)?.await?;
        Ok(keys.into_iter().zip(values).map(|(key, value)| Entry::read(key, value)).collect())
    }

    pub async fn put(&self, session: &Session, revision: u32) -> Result<(), Unavailable> {
        let open = session.outcome().is_none() || session.next_in_series().is_some();
        let header = Header { version: VERSION, revision, updated: session.updated as f64, open };
        let value = serde_wasm_bindgen::to_value(&header).map_err(|_| Unavailable)?;
        Reflect::set(&value, &"record".into(), &session.text().into()).map_err(|_| Unavailable)?;
        self.store.put(&value, Some(&session.id.as_str().into()))?.await?;
        Ok(())
    }

    /// Removes an entry, and returns it as it stood at that moment.
    pub async fn delete(&self, entry: &Entry) -> Result<Option<Entry>, Unavailable> {
        let value = self.store.get(entry.key.clone())?.await?;
        self.store.delete(entry.key.clone())?.await?;
        Ok(value.map(|value| Entry::read(entry.key.clone(), value)))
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
