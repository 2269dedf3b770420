//! Saved games in IndexedDB, one entry a game. `docs/saving.md` gives the format.

use std::cell::RefCell;
use std::rc::Rc;

use idb::{
    Database, DatabaseEvent, Factory, KeyPath, ObjectStore, ObjectStoreParams, TransactionMode,
};
use js_sys::{Array, Set};
use model::id::GameId;
use model::session::Session;
use wasm_bindgen::JsValue;

use super::{field, object};

const GAMES: &str = "siege-sow";
const DELETED: &str = "siege-sow-deleted";
const STORE: &str = "games";
const BY_TIME: &str = "updated";
const VERSION: f64 = 1.0;
/// A record of more bytes than this is too slow to parse just for a row of a list.
const LONG_RECORD: usize = 20_000;

/// Storage is blocked, full or broken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unavailable;

impl From<idb::Error> for Unavailable {
    /// The browser may have closed the connection, as Safari does, so the next try gets a new one.
    fn from(_: idb::Error) -> Unavailable {
        disconnect();
        Unavailable
    }
}

/// An entry as it was read. Its record is parsed only when asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: JsValue,
    pub value: JsValue,
    pub revision: u32,
    /// The home screen may offer to continue it.
    pub is_open: bool,
    pub trouble: Option<Trouble>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    Damaged,
    Newer,
}

impl Entry {
    pub fn read(key: JsValue, value: JsValue) -> Entry {
        let number = |name| field(&value, name).as_f64();
        let (revision, is_open) = (number("revision"), field(&value, "open").as_bool());
        let is_whole = revision.is_some() && is_open.is_some() && number("updated").is_some();
        let trouble = match number("version") {
            Some(VERSION) if is_whole => None,
            Some(version) if version > VERSION => Some(Trouble::Newer),
            _ => Some(Trouble::Damaged),
        };
        Entry {
            revision: revision.unwrap_or_default() as u32,
            is_open: is_open == Some(true),
            key,
            value,
            trouble,
        }
    }

    pub fn name(&self) -> String {
        self.key.as_string().unwrap_or_else(|| json(&self.key))
    }

    pub fn record(&self) -> Option<String> {
        field(&self.value, "record").as_string()
    }

    /// Whether nothing was written between the readings of these two.
    pub fn is_same_write(&self, other: &Entry) -> bool {
        let record = |entry: &Entry| field(&entry.value, "record");
        (&self.key, self.revision, self.trouble, record(self))
            == (&other.key, other.revision, other.trouble, record(other))
    }

    pub fn session(&self) -> Result<Session, Trouble> {
        self.parse(self.record())
    }

    /// The game for a list. A long one comes without its comments, so this must never be saved.
    pub fn preview(&self) -> Result<Session, Trouble> {
        self.parse(field(&self.value, "brief").as_string().or_else(|| self.record()))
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
    /// To the saved games. The deleted ones are seldom needed, and are opened each time.
    static CONNECTION: RefCell<Option<Rc<Database>>> = const { RefCell::new(None) };
}

/// Transactions that are under way still finish.
fn disconnect() {
    CONNECTION.take().iter().for_each(|database| database.close());
}

async fn connect(name: &str) -> Result<Rc<Database>, Unavailable> {
    if let Some(database) = CONNECTION.with_borrow(Clone::clone).filter(|_| name == GAMES) {
        return Ok(database);
    }
    // No version is named, so that a database which a later release has upgraded still opens.
    let mut request = Factory::new()?.open(name, None)?;
    request.on_upgrade_needed(|event| {
        let store = event
            .database()
            .and_then(|database| database.create_object_store(STORE, ObjectStoreParams::new()));
        let _ =
            store.and_then(|store| store.create_index(BY_TIME, KeyPath::new_single(BY_TIME), None));
    });
    let mut database = request.await?;
    if name != GAMES {
        return Ok(Rc::new(database));
    }
    database.on_version_change(|_| disconnect());
    let database = Rc::new(database);
    CONNECTION.set(Some(database.clone()));
    Ok(database)
}

/// One transaction: whatever is read in it cannot change before it is written.
pub struct Transaction {
    inner: idb::Transaction,
    store: ObjectStore,
}

impl Transaction {
    pub async fn reading() -> Result<Transaction, Unavailable> {
        Transaction::begin(GAMES, TransactionMode::ReadOnly).await
    }

    pub async fn writing() -> Result<Transaction, Unavailable> {
        Transaction::begin(GAMES, TransactionMode::ReadWrite).await
    }

    /// Reads and writes the database of deleted games, which is laid out like the other.
    pub async fn in_deleted() -> Result<Transaction, Unavailable> {
        Transaction::begin(DELETED, TransactionMode::ReadWrite).await
    }

    async fn begin(name: &str, mode: TransactionMode) -> Result<Transaction, Unavailable> {
        let mut attempt = 0;
        let inner = loop {
            attempt += 1;
            match connect(name).await?.transaction(&[STORE], mode) {
                Err(_) if attempt == 1 => disconnect(),
                inner => break inner?,
            }
        };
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

    /// A game is only offered on the home screen once it has been played in this browser.
    pub async fn put(
        &self,
        session: &Session,
        revision: u32,
        is_played_here: bool,
    ) -> Result<Entry, Unavailable> {
        let open = is_played_here && session.is_open();
        let (record, time) = (session.text(), session.updated as f64);
        let brief = (record.len() > LONG_RECORD).then(|| session.brief().text().into());
        let fields = [
            ("version", &VERSION.into()),
            ("revision", &revision.into()),
            ("updated", &time.into()),
            ("open", &open.into()),
            ("record", &record.into()),
        ];
        let value =
            object(&[&fields, brief.as_ref().map(|brief| ("brief", brief)).as_slice()].concat());
        let key = self.store.put(&value, Some(&session.id.as_str().into()))?.await?;
        Ok(Entry::read(key, value))
    }

    /// Writes a value as it is, readable or not.
    pub async fn put_raw(&self, key: &JsValue, value: &JsValue) -> Result<(), Unavailable> {
        Ok(self.store.put(value, Some(key))?.await.map(drop)?)
    }

    pub async fn delete(&self, key: &JsValue) -> Result<(), Unavailable> {
        Ok(self.store.delete(key.clone())?.await?)
    }

    /// A full disk shows only here, when the transaction aborts.
    pub async fn commit(self) -> Result<(), Unavailable> {
        if self.inner.await?.is_committed() { Ok(()) } else { Err(Unavailable) }
    }
}
