//! Changing the saved games.

use model::id::GameId;
use model::merge::{self, News};
use model::session::Session;
use ui::browser::database::{Entry, Transaction, Unavailable};
use ui::browser::{field, new_id, now, object};
use wasm_bindgen::JsValue;

/// How long a deleted game can be brought back.
pub const KEPT_DAYS: u64 = 30;
const DAY_MS: u64 = 24 * 3600 * 1000;

pub async fn keys() -> Result<Vec<JsValue>, Unavailable> {
    Transaction::reading().await?.keys().await
}

pub async fn entries(keys: &[JsValue]) -> Result<Vec<Entry>, Unavailable> {
    read_all(&Transaction::reading().await?, keys).await
}

async fn read_all(transaction: &Transaction, keys: &[JsValue]) -> Result<Vec<Entry>, Unavailable> {
    let mut entries = Vec::new();
    for key in keys {
        entries.extend(transaction.get_by_key(key.clone()).await?);
    }
    Ok(entries)
}

pub async fn rename(id: &GameId, title: &str) -> Result<(), Unavailable> {
    let transaction = Transaction::writing().await?;
    if let Some(entry) = transaction.get(id).await?
        && let Ok(mut session) = entry.session()
    {
        session.retitle(title);
        transaction.put(&session, entry.revision + 1, entry.is_open).await?;
    }
    transaction.commit().await
}

/// What came of saving a record's game.
#[derive(Clone, Copy, PartialEq)]
pub enum Imported {
    Added,
    Merged,
    /// It departs from the saved game of its id.
    Copied,
    Known,
}

/// Saves a file's games. Each is left as it is now saved.
pub async fn import(sessions: &mut [Session]) -> Result<Vec<Imported>, Unavailable> {
    let transaction = Transaction::writing().await?;
    let mut outcomes = Vec::new();
    for session in sessions {
        outcomes.push(import_one(&transaction, session).await?);
    }
    transaction.commit().await.map(|()| outcomes)
}

async fn import_one(
    transaction: &Transaction,
    session: &mut Session,
) -> Result<Imported, Unavailable> {
    // Two devices that played differently each hold the other's line as a copy of their own.
    if let Some(original) = session.copy_of.clone().filter(|_| !session.is_analysis)
        && transaction.get(&session.id).await?.is_none()
        && let Some(Ok(saved)) = transaction.get(&original).await?.map(|entry| entry.session())
        && merge::merge(&saved, session, None).is_some_and(|merged| merged.news != News::Outdated)
    {
        (session.id, session.copy_of) = (original, None);
    }
    let mut outcome = Imported::Added;
    while let Some(entry) = transaction.get(&session.id).await? {
        let saved = entry.session().ok();
        if let Some(saved) = &saved
            && let Some(merged) = merge::merge(saved, session, None)
        {
            let is_news = merged.differs_from(saved);
            *session = merged.session;
            if !is_news {
                return Ok(Imported::Known);
            }
            transaction.put(session, entry.revision + 1, entry.is_open).await?;
            return Ok(Imported::Merged);
        }
        (*session, outcome) = (merge::as_copy(session.clone(), saved.as_ref()), Imported::Copied);
    }
    // The list needs a time to order it by, which must not pass for its date of play.
    if session.updated == 0 {
        session.updated = now();
        session.is_undated = true;
    }
    transaction.put(session, 1, false).await.map(|_| outcome)
}

/// A deleted entry, and its key in the database of deleted games.
#[derive(Clone, PartialEq)]
pub struct Deleted {
    key: JsValue,
    pub entry: Entry,
}

/// Moves an entry, as it stands now, to the deleted games.
pub async fn delete(key: &JsValue) -> Result<Option<Deleted>, Unavailable> {
    let Some(entry) = Transaction::reading().await?.get_by_key(key.clone()).await? else {
        return Ok(None);
    };
    let deleted = Deleted { key: new_id().as_str().into(), entry };
    // With full storage this fails, and deleting is the one way to make room. Undo still works.
    let _ = keep(&deleted).await;
    let transaction = Transaction::writing().await?;
    transaction.delete(key).await?;
    transaction.commit().await.map(|()| Some(deleted))
}

async fn keep(Deleted { key, entry }: &Deleted) -> Result<(), Unavailable> {
    let time = (now() as f64).into();
    let wrapper = object(&[("updated", &time), ("key", &entry.key), ("entry", &entry.value)]);
    let transaction = Transaction::in_deleted().await?;
    transaction.put_raw(key, &wrapper).await?;
    transaction.commit().await
}

/// The deleted games, latest first. Those past their time are removed for good.
pub async fn deleted() -> Result<Vec<Deleted>, Unavailable> {
    let transaction = Transaction::in_deleted().await?;
    let mut kept = Vec::new();
    for Entry { key, value, .. } in read_all(&transaction, &transaction.keys().await?).await? {
        let field = |name| field(&value, name);
        if field("updated").as_f64() < Some(now().saturating_sub(KEPT_DAYS * DAY_MS) as f64) {
            transaction.delete(&key).await?;
        } else {
            kept.push(Deleted { entry: Entry::read(field("key"), field("entry")), key });
        }
    }
    transaction.commit().await.map(|()| kept)
}

/// Puts a deleted entry back. If its game has been saved again since, the two are merged.
pub async fn restore(deleted: Deleted) -> Result<(), Unavailable> {
    let (transaction, entry) = (Transaction::writing().await?, &deleted.entry);
    if transaction.get_by_key(entry.key.clone()).await?.is_none() {
        transaction.put_raw(&entry.key, &entry.value).await?;
    } else if let Ok(mut session) = entry.session() {
        import_one(&transaction, &mut session).await?;
    } else {
        transaction.put_raw(&deleted.key, &entry.value).await?;
    }
    transaction.commit().await?;
    forget(&[deleted]).await
}

pub async fn forget(games: &[Deleted]) -> Result<(), Unavailable> {
    let transaction = Transaction::in_deleted().await?;
    for game in games {
        transaction.delete(&game.key).await?;
    }
    transaction.commit().await
}
