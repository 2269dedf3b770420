//! Finding saved games.

use gloo_utils::window;
use model::id::GameId;
use model::session::Session;
use wasm_bindgen_futures::JsFuture;

use super::database::{Entry, Transaction, Unavailable};
use super::files::navigator_has;

/// The home screen looks this far for a game to continue, since a large import may lie on top of it.
const RECENT: usize = 5000;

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

/// Asks the browser never to clear the saved games by itself, and returns whether it agreed.
pub async fn keep_forever() -> bool {
    let asked = navigator_has("storage").then(|| window().navigator().storage().persist().ok());
    match asked.flatten() {
        Some(answer) => JsFuture::from(answer).await.is_ok_and(|agreed| agreed.is_truthy()),
        None => false,
    }
}
