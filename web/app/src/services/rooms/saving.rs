//! Keeps the room's game among the saved games, where Home and "My games" find it.

use model::id::GameId;
use model::session::Session;
use ui::browser::database::Unavailable;
use ui::browser::{announce, library};

pub enum Saved {
    Online,
    /// The game has left the relays, and goes on by link.
    ByLink(Box<Session>),
}

pub async fn save(session: Session) -> Result<Saved, Unavailable> {
    let saved = library::keep(session).await?;
    library::note_online(&saved.id, saved.features().online && saved.is_open());
    announce(library::ONLINE_NEWS);
    Ok(if saved.features().online { Saved::Online } else { Saved::ByLink(Box::new(saved)) })
}

/// Takes a game off Home: the room has gone on to its next, or this device got no seat.
pub async fn retire(id: GameId) -> Result<(), Unavailable> {
    library::note_online(&id, false);
    Ok(())
}
