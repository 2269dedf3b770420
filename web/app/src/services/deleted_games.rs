//! Deleting a saved game, and bringing it back.

use model::id::GameId;
use model::library::{self, Deleted, Unavailable};
use ui::browser::database::IndexedDb;
use ui::browser::moment;

use super::rooms;

pub async fn delete(key: &str) -> Result<Option<Deleted>, Unavailable> {
    let room = GameId::parse(key).and_then(|id| rooms::take(&id));
    let deleted = library::delete(&IndexedDb, key, room.clone(), moment()).await;
    deleted.inspect_err(|_| room.iter().for_each(|room| rooms::put_back(room)))
}

pub async fn restore(deleted: &Deleted) -> Result<(), Unavailable> {
    library::restore(&IndexedDb, deleted).await?;
    deleted.room.iter().for_each(|room| rooms::put_back(room));
    Ok(())
}
