//! IndexedDB, as the store of [`model::library`]. `docs/saving.md` gives the format.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use idb::{
    Database, DatabaseEvent, Factory, KeyPath, ObjectStore, ObjectStoreParams, TransactionMode,
};
pub use model::library::Unavailable;
use model::library::{Shelf, Store, Transaction};
use serde::Serialize;
use serde_json::Value;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

const STORE: &str = "games";
const BY_TIME: &str = "updated";

type IdbResult<T> = Result<T, idb::Error>;

pub struct IndexedDb;

thread_local! {
    /// To the saved games. The deleted ones are seldom needed, and are opened each time.
    static CONNECTION: RefCell<Option<Rc<Database>>> = const { RefCell::new(None) };
}

/// The browser may have closed the connection, as Safari does, so the next try gets a new one.
fn failed(_: idb::Error) -> Unavailable {
    disconnect();
    Unavailable
}

/// Transactions that are under way still finish.
fn disconnect() {
    CONNECTION.take().iter().for_each(|database| database.close());
}

async fn open(name: &str) -> IdbResult<Database> {
    // No version is named, so that a database which a later release has upgraded still opens.
    let mut request = Factory::new()?.open(name, None)?;
    request.on_upgrade_needed(|event| {
        let store = event
            .database()
            .and_then(|database| database.create_object_store(STORE, ObjectStoreParams::new()));
        let _ =
            store.and_then(|store| store.create_index(BY_TIME, KeyPath::new_single(BY_TIME), None));
    });
    request.await
}

async fn connect(shelf: Shelf) -> IdbResult<Rc<Database>> {
    match (shelf, CONNECTION.with_borrow(Clone::clone)) {
        (Shelf::Deleted, _) => open("siege-sow-deleted").await.map(Rc::new),
        (Shelf::Games, Some(database)) => Ok(database),
        (Shelf::Games, None) => {
            let mut database = open("siege-sow").await?;
            database.on_version_change(|_| disconnect());
            Ok(CONNECTION.with_borrow_mut(|kept| kept.insert(Rc::new(database)).clone()))
        }
    }
}

impl Store for IndexedDb {
    async fn begin(&self, shelf: Shelf) -> Result<impl Transaction, Unavailable> {
        let begin = async || {
            let inner = connect(shelf).await?.transaction(&[STORE], TransactionMode::ReadWrite)?;
            Ok(OpenTransaction { store: inner.object_store(STORE)?, inner })
        };
        match begin().await.map_err(failed) {
            Err(Unavailable) => begin().await.map_err(failed),
            begun => begun,
        }
    }
}

struct OpenTransaction {
    inner: idb::Transaction,
    store: ObjectStore,
}

async fn answer<T>(
    request: IdbResult<impl IntoFuture<Output = IdbResult<T>>>,
) -> Result<T, Unavailable> {
    request.map_err(failed)?.await.map_err(failed)
}

/// What JSON cannot hold was not written by the page, and reads as a damaged entry.
fn json(value: JsValue) -> Value {
    serde_wasm_bindgen::from_value(value).unwrap_or_default()
}

impl Transaction for OpenTransaction {
    async fn keys(&self) -> Result<Vec<String>, Unavailable> {
        let texts = |keys: Vec<JsValue>| keys.into_iter().filter_map(|key| key.as_string());
        let index = self.store.index(BY_TIME).map_err(failed)?;
        let mut keys: Vec<_> = texts(answer(index.get_all_keys(None, None)).await?).collect();
        if answer(self.store.count(None)).await? as usize > keys.len() {
            let timed: HashSet<_> = keys.iter().cloned().collect();
            let all = texts(answer(self.store.get_all_keys(None, None)).await?);
            keys.extend(all.filter(|key| !timed.contains(key)));
        }
        keys.reverse();
        Ok(keys)
    }

    async fn get(&self, key: &str) -> Result<Option<Value>, Unavailable> {
        Ok(answer(self.store.get(JsValue::from(key))).await?.map(json))
    }

    async fn all(&self) -> Result<impl Iterator<Item = (String, Value)>, Unavailable> {
        let keys = answer(self.store.get_all_keys(None, None)).await?;
        let pairs = keys.into_iter().zip(answer(self.store.get_all(None, None)).await?);
        Ok(pairs.filter_map(|(key, value)| Some((key.as_string()?, json(value)))))
    }

    async fn records(&self) -> Result<impl Iterator<Item = String>, Unavailable> {
        let (values, name) = (answer(self.store.get_all(None, None)).await?, "record".into());
        let record = move |value| js_sys::Reflect::get(&value, &name).ok()?.as_string();
        Ok(values.into_iter().filter_map(record))
    }

    async fn put(&self, key: &str, value: &Value) -> Result<(), Unavailable> {
        let value = value.serialize(&Serializer::json_compatible()).map_err(|_| Unavailable)?;
        answer(self.store.put(&value, Some(&key.into()))).await.map(drop)
    }

    async fn remove(&self, key: &str) -> Result<(), Unavailable> {
        answer(self.store.delete(JsValue::from(key))).await
    }

    async fn commit(self) -> Result<(), Unavailable> {
        self.inner.await.map_err(failed)?.is_committed().then_some(()).ok_or(Unavailable)
    }
}
