//! Finding saved games.

use gloo_utils::window;
use model::id::GameId;
use model::session::Session;
use wasm_bindgen_futures::JsFuture;

use super::database::{Entry, Transaction, Unavailable};
use super::files::navigator_has;
use super::storage;

/// The home screen looks this far for a game to continue, since a large import may lie on top of it.
const RECENT: usize = 5000;

/// The window event after online play has saved a game.
pub const ONLINE_NEWS: &str = "onlinenews";
/// The setting that lists the online games in progress, so that Home need not search for them.
const OPEN_ONLINE: &str = "online.open";

pub async fn find(id: &GameId) -> Result<Option<Entry>, Unavailable> {
    Transaction::reading().await?.get(id).await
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
        let session = find(&id).await.ok().flatten().and_then(|entry| entry.preview().ok());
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
