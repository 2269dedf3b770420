//! This browser's saved games.

use std::cell::Cell;

use gloo_utils::window;
use model::id::GameId;
use model::library::{self, Unavailable};
use model::session::Session;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::database::IndexedDb;
use super::files::navigator_has;
use super::now;

/// The saved game of an id, if it can be read.
pub async fn find(id: &GameId) -> Result<Option<Session>, Unavailable> {
    library::find(&IndexedDb, id).await
}

/// Merges a game that is being played here into storage, and returns it as it is now saved.
pub async fn keep(session: Session) -> Result<Session, Unavailable> {
    library::keep(&IndexedDb, session, now()).await.inspect(|_| ask_to_keep())
}

/// The latest game that can be continued.
pub async fn to_continue() -> Option<Session> {
    library::to_continue(&IndexedDb).await.ok()?
}

/// Asks the browser never to clear the saved games by itself, and returns whether it agreed.
pub async fn keep_forever() -> bool {
    let asked = navigator_has("storage").then(|| window().navigator().storage().persist().ok());
    match asked.flatten() {
        Some(answer) => JsFuture::from(answer).await.is_ok_and(|agreed| agreed.is_truthy()),
        None => false,
    }
}

/// As [`keep_forever`], once in a visit.
pub(crate) fn ask_to_keep() {
    thread_local!(static HAS_ASKED: Cell<bool> = const { Cell::new(false) });
    if !HAS_ASKED.replace(true) {
        spawn_local(async { _ = keep_forever().await });
    }
}
