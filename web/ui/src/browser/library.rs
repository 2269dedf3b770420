//! This browser's saved games.

use std::cell::Cell;

use gloo_utils::window;
use model::id::GameId;
use model::library::{self, Unavailable};
use model::session::Session;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::database::IndexedDb;
use super::files::navigator_has;
use super::{now, storage};

/// The window event after online play has saved a game.
pub const ONLINE_NEWS: &str = "onlinenews";
/// The setting that lists the online games in progress, so that Home need not search for them.
const OPEN_ONLINE: &str = "online.open";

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

fn open_online_ids() -> Vec<GameId> {
    storage::get(OPEN_ONLINE).unwrap_or_default().split(',').filter_map(GameId::parse).collect()
}

pub fn note_online(id: &GameId, is_open: bool) {
    let others = open_online_ids().into_iter().filter(|other| other != id);
    let _ =
        storage::set(OPEN_ONLINE, &model::comma_list(others.chain(is_open.then(|| id.clone()))));
}

/// The saved online games that are in progress.
pub async fn open_online() -> Vec<Session> {
    let mut games = Vec::new();
    for id in open_online_ids() {
        let session = find(&id).await.ok().flatten();
        games.extend(session.filter(|session| session.features().online));
    }
    games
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
