//! "Recently deleted": entries that can still be brought back.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Entry, Shelf, Store, Transaction, Unavailable, place, read, write};
use crate::id::GameId;
use crate::{Moment, Time};

/// How long a deleted game can be brought back.
pub const KEPT_DAYS: u64 = 30;
const DAY_MS: u64 = 24 * 3600 * 1000;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Deleted {
    /// Its key on the shelf of deleted games. A game may be deleted more than once.
    #[serde(skip)]
    slot: String,
    #[serde(rename = "updated")]
    deleted_at: Time,
    key: String,
    entry: Value,
    /// The seat in an online game, which lasts as long as the game can be brought back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<String>,
}

impl Deleted {
    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn entry(&self) -> Entry {
        Entry { key: self.key.clone(), value: self.entry.clone() }
    }
}

/// Moves an entry to the deleted games.
pub async fn delete(
    store: &impl Store,
    key: &str,
    room: Option<String>,
    moment: Moment,
) -> Result<Option<Deleted>, Unavailable> {
    let slot = GameId::from_random(moment.random).to_string();
    // The two shelves share no transaction, so this starts over if the game is written meanwhile.
    while let Some(entry) = super::entry(store, key).await? {
        let deleted = Deleted {
            slot: slot.clone(),
            deleted_at: moment.now,
            key: entry.key,
            entry: entry.value,
            room: room.clone(),
        };
        // With full storage this fails, and deleting is the one way to make room. Undo still works.
        let _ = shelve(store, &deleted).await;
        let games = store.begin(Shelf::Games).await?;
        if games.get(key).await?.as_ref() == Some(&deleted.entry) {
            games.remove(key).await?;
            return games.commit().await.map(|()| Some(deleted));
        }
    }
    Ok(None)
}

async fn shelve(store: &impl Store, deleted: &Deleted) -> Result<(), Unavailable> {
    let shelf = store.begin(Shelf::Deleted).await?;
    shelf.put(&deleted.slot, &serde_json::to_value(deleted).expect("plain fields")).await?;
    shelf.commit().await
}

/// The deleted games, latest first. Those past their time are erased.
pub async fn recently_deleted(store: &impl Store, now: Time) -> Result<Vec<Deleted>, Unavailable> {
    let (shelf, mut kept) = (store.begin(Shelf::Deleted).await?, Vec::new());
    for (slot, value) in shelf.all().await? {
        match serde_json::from_value::<Deleted>(value) {
            Ok(deleted) if now.saturating_sub(deleted.deleted_at) > KEPT_DAYS * DAY_MS => {
                shelf.remove(&slot).await?
            }
            Ok(deleted) => kept.push(Deleted { slot, ..deleted }),
            Err(_) => {}
        }
    }
    kept.sort_by_key(|deleted| std::cmp::Reverse(deleted.deleted_at));
    shelf.commit().await.map(|()| kept)
}

/// Puts a deleted entry back. If its game has been saved again since, the two are merged.
pub async fn restore(store: &impl Store, deleted: &Deleted) -> Result<(), Unavailable> {
    let games = store.begin(Shelf::Games).await?;
    if read(&games, &deleted.key).await?.is_none() {
        games.put(&deleted.key, &deleted.entry).await?;
    } else if let Ok(restored) = deleted.entry().game() {
        let (mut game, _) = place(&games, restored.session).await?;
        game.is_offered |= restored.is_offered;
        write(&games, &mut game).await?;
    } else {
        games.put(&deleted.slot, &deleted.entry).await?;
    }
    games.commit().await?;
    erase(store, std::slice::from_ref(deleted)).await
}

pub async fn erase(store: &impl Store, games: &[Deleted]) -> Result<(), Unavailable> {
    let shelf = store.begin(Shelf::Deleted).await?;
    for game in games {
        shelf.remove(&game.slot).await?;
    }
    shelf.commit().await
}
