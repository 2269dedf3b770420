//! A room's games among the saved ones.

use model::id::GameId;
use model::library::{delete, erase};
use model::online::{Stage, room_of};
use model::session::Session;
use ui::browser::database::IndexedDb;
use ui::browser::{library, moment};
use wasm_bindgen_futures::spawn_local;

use super::service::update;
use super::{of_game, take};

/// Merges a room's game into the saved games. `must_exist` forgets the room instead, if its game has
/// been deleted.
pub fn keep(session: Session, must_exist: bool) {
    spawn_local(async move {
        let id = session.id.clone();
        if must_exist && matches!(library::find(&id).await, Ok(None)) {
            return drop(take(&id));
        }
        match library::keep(session).await {
            Ok(saved) if saved.features().link_to_send => drop(take(&id)),
            // It was withdrawn while it was being saved.
            _ if of_game(&id).is_some_and(|room| room.status.stage == Stage::Withdrawn) => {
                forget(id)
            }
            result => update(|service| {
                if let Some(room) = service.room_mut(room_of(&id)) {
                    room.is_game_unsaved = result.is_err();
                }
            }),
        }
    });
}

pub fn keep_copy(copy: Session) {
    spawn_local(async { drop(library::keep(copy).await) });
}

/// Removes a withdrawn invitation's game, which has no moves and so nothing to bring back.
pub fn forget(id: GameId) {
    spawn_local(async move {
        if let Ok(Some(deleted)) = delete(&IndexedDb, id.as_str(), None, moment()).await {
            let _ = erase(&IndexedDb, &[deleted]).await;
        }
        ui::refresh::everything();
    });
}
