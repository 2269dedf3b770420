//! What the screens do with saved games.

use gloo_utils::window;
use model::id::GameId;
use model::merge::{self, Import};
use model::session::Session;
use wasm_bindgen_futures::JsFuture;

use super::database::{Entry, Transaction, Unavailable};
use super::files::navigator_has;
use super::now;

/// A game that this many others have followed is no longer offered on the home screen.
const RECENT: usize = 50;

pub async fn find(id: &GameId) -> Result<Option<Entry>, Unavailable> {
    Transaction::reading().await?.get(id).await
}

/// Up to `count` of the most recently changed entries, and the number of entries in all.
pub async fn latest(count: usize) -> Result<(Vec<Entry>, usize), Unavailable> {
    let transaction = Transaction::reading().await?;
    let keys = transaction.keys().await?;
    let (mut entries, total) = (Vec::new(), keys.len());
    for key in keys.into_iter().take(count) {
        entries.extend(transaction.get_by_key(key).await?);
    }
    Ok((entries, total))
}

/// The latest game that can be continued, among the recent ones.
pub async fn to_continue() -> Option<Session> {
    let transaction = Transaction::reading().await.ok()?;
    for key in transaction.keys().await.ok()?.into_iter().take(RECENT) {
        let entry = transaction.get_by_key(key).await.ok()?.filter(|entry| entry.is_open);
        let Some(session) = entry.and_then(|entry| entry.preview().ok()) else { continue };
        match session.next_in_series() {
            Some(next) if transaction.get(&next.id).await.ok()?.is_some() => {}
            _ => return Some(session),
        }
    }
    None
}

pub async fn rename(id: &GameId, title: String) -> Result<(), Unavailable> {
    let transaction = Transaction::writing().await?;
    if let Some(entry) = transaction.get(id).await?
        && let Ok(session) = entry.session()
    {
        transaction.put(&Session { title, updated: now(), ..session }, entry.revision + 1).await?;
    }
    transaction.commit().await
}

pub async fn delete(entry: &Entry) -> Result<Option<Entry>, Unavailable> {
    let transaction = Transaction::writing().await?;
    let deleted = transaction.delete(entry).await?;
    transaction.commit().await.map(|()| deleted)
}

pub async fn restore(entry: &Entry) -> Result<(), Unavailable> {
    let transaction = Transaction::writing().await?;
    transaction.restore(entry).await?;
    transaction.commit().await
}

/// Saves a file's games, and returns how many were not saved before. Each is left holding the id
/// that it is saved under.
pub async fn import(sessions: &mut [Session]) -> Result<usize, Unavailable> {
    let transaction = Transaction::writing().await?;
    let mut added = 0;
    for session in sessions {
        let revision = loop {
            let Some(entry) = transaction.get(&session.id).await? else { break Some(1) };
            match entry.session().map(|saved| merge::import(session, &saved)) {
                Ok(Import::Skip) => break None,
                Ok(Import::Replace) => break Some(entry.revision + 1),
                Ok(Import::KeepBoth) | Err(_) => session.id = GameId::from_content(&session.text()),
            }
        };
        if let Some(revision) = revision {
            if session.updated == 0 {
                session.updated = now();
            }
            transaction.put(session, revision).await?;
            added += 1;
        }
    }
    transaction.commit().await.map(|()| added)
}

/// Asks the browser never to clear the saved games by itself, and returns whether it agreed.
pub async fn keep_forever() -> bool {
    let asked = navigator_has("storage").then(|| window().navigator().storage().persist().ok());
    match asked.flatten() {
        Some(answer) => JsFuture::from(answer).await.is_ok_and(|agreed| agreed.is_truthy()),
        None => false,
    }
}
