//! The saved games. Every write goes through this module, and a game that meets another copy of
//! itself here goes through [`merge`].

mod deleted;
mod entry;
mod import;
mod store;
mod summary;
mod tab;
#[cfg(test)]
pub(crate) mod tests;

pub use self::deleted::{Deleted, KEPT_DAYS, delete, erase, recently_deleted, restore};
pub use self::entry::{Entry, Fingerprint, SavedGame, Unreadable};
pub use self::import::{Import, Imported};
pub use self::store::{Shelf, Store, Transaction, Unavailable};
pub use self::summary::{RatedGame, Summary, summaries};
pub use self::tab::TabSaver;
use crate::Time;
use crate::id::GameId;
use crate::merge::{as_copy, is_same_game, merge};
use crate::session::Session;

/// Home looks this far for a game to continue, since a large import may lie on top of it.
const RECENT: usize = 5000;

async fn read(games: &impl Transaction, key: &str) -> Result<Option<Entry>, Unavailable> {
    Ok(games.get(key).await?.map(|value| Entry { key: key.to_owned(), value }))
}

async fn read_game(
    games: &impl Transaction,
    id: &GameId,
) -> Result<Option<SavedGame>, Unavailable> {
    Ok(read(games, id.as_str()).await?.and_then(|entry| entry.game().ok()))
}

/// The caller has read the game's entry in this transaction, and `game` is what follows from it.
async fn write(games: &impl Transaction, game: &mut SavedGame) -> Result<Entry, Unavailable> {
    game.revision = game.revision.wrapping_add(1);
    let entry = Entry::of(game);
    games.put(&entry.key, &entry.value).await.map(|()| entry)
}

/// Where `session` belongs, and the game that is then to be written there: itself if its id is
/// free, merged with the saved game of its id, or else a copy. Also returns what is there now.
async fn place(
    games: &impl Transaction,
    mut session: Session,
) -> Result<(SavedGame, Option<Session>), Unavailable> {
    while let Some(entry) = read(games, session.id.as_str()).await? {
        let saved = entry.game().ok();
        if let Some(saved) = &saved
            && let Some(merged) = merge(&saved.session, &session)
        {
            let game = SavedGame { session: merged.session, ..*saved };
            return Ok((game, Some(saved.session.clone())));
        }
        session = as_copy(session, saved.as_ref().map(|saved| &saved.session));
    }
    Ok((SavedGame::new(session, false), None))
}

pub async fn entry(store: &impl Store, key: &str) -> Result<Option<Entry>, Unavailable> {
    read(&store.begin(Shelf::Games).await?, key).await
}

/// The saved game of an id, if it can be read.
pub async fn find(store: &impl Store, id: &GameId) -> Result<Option<Session>, Unavailable> {
    Ok(read_game(&store.begin(Shelf::Games).await?, id).await?.map(|saved| saved.session))
}

/// Every game's key, the most recently played first, without reading any game.
pub async fn keys(store: &impl Store) -> Result<Vec<String>, Unavailable> {
    store.begin(Shelf::Games).await?.keys().await
}

pub async fn entries(store: &impl Store, keys: &[String]) -> Result<Vec<Entry>, Unavailable> {
    let (games, mut entries) = (store.begin(Shelf::Games).await?, Vec::new());
    for key in keys {
        entries.extend(read(&games, key).await?);
    }
    Ok(entries)
}

/// Hands over every entry, in no order. For many, that is much quicker than [`entries`].
pub async fn for_each_entry(
    store: &impl Store,
    visit: impl FnMut(Entry),
) -> Result<(), Unavailable> {
    let games = store.begin(Shelf::Games).await?;
    games.all().await?.map(|(key, value)| Entry { key, value }).for_each(visit);
    Ok(())
}

/// The latest game that can be continued.
pub async fn to_continue(store: &impl Store) -> Result<Option<Session>, Unavailable> {
    let games = store.begin(Shelf::Games).await?;
    for key in games.keys().await?.iter().take(RECENT) {
        let entry = read(&games, key).await?.filter(Entry::is_offered);
        let Some(session) = entry.and_then(|entry| entry.preview().ok()) else { continue };
        match session.next_in_series() {
            Some(next) if games.get(next.id.as_str()).await?.is_some() => {}
            _ => return Ok(Some(session)),
        }
    }
    Ok(None)
}

/// Merges a game that is being played here into storage, and returns it as it is now saved.
/// An online game leaves alone a saved one that has gone on by link.
pub async fn keep(store: &impl Store, session: Session, now: Time) -> Result<Session, Unavailable> {
    let games = store.begin(Shelf::Games).await?;
    if session.features().online
        && let Some(saved) = read_game(&games, &session.id).await?
        && saved.session.features().link_to_send
    {
        return Ok(saved.session);
    }
    let (mut game, before) = place(&games, session).await?;
    if before.as_ref().is_none_or(|before| before.text() != game.session.text()) {
        if before.is_none_or(|before| !is_same_game(&before.game, &game.session.game)) {
            game.session.note_played(now);
        }
        game.is_offered = true;
        write(&games, &mut game).await?;
        games.commit().await?;
    }
    Ok(game.session)
}

pub async fn rename(
    store: &impl Store,
    id: &GameId,
    title: &str,
    now: Time,
) -> Result<(), Unavailable> {
    let games = store.begin(Shelf::Games).await?;
    if let Some(mut saved) = read_game(&games, id).await? {
        saved.session.retitle(title, now);
        write(&games, &mut saved).await?;
    }
    games.commit().await
}
