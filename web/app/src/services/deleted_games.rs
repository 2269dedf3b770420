//! Deleting a saved game, and bringing it back.

use model::library::{self, Deleted, Unavailable};
use ui::browser::database::IndexedDb;
use ui::browser::moment;

pub async fn delete(key: &str) -> Result<Option<Deleted>, Unavailable> {
    library::delete(&IndexedDb, key, None, moment()).await
}

pub async fn restore(deleted: &Deleted) -> Result<(), Unavailable> {
    library::restore(&IndexedDb, deleted).await
}
