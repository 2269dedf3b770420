//! Keeps the room's game among the saved games, where Home and "My games" find it.

use model::id::GameId;
use model::merge::{merge, progress};
use model::seats::Seat;
use model::session::Session;
use ui::browser::database::{Transaction, Unavailable};
use ui::browser::{announce, library, now};

pub enum Saved {
    Online,
    /// The game has left the relays, and goes on by link.
    ByLink(Box<Session>),
}

pub async fn save(mut session: Session) -> Result<Saved, Unavailable> {
    let transaction = Transaction::writing().await?;
    let entry = transaction.get(&session.id).await?;
    let revision = entry.as_ref().map_or(0, |entry| entry.revision);
    session.updated = now();
    // A saved game that cannot be read is never written over.
    if let Some(saved) = entry.map(|entry| entry.session()).transpose().map_err(|_| Unavailable)? {
        if saved.features().link_to_send {
            library::note_online(&session.id, false);
            return Ok(Saved::ByLink(Box::new(saved)));
        }
        let is_same_game = progress(&saved) == progress(&session)
            && saved.game.main_line().eq(session.game.main_line())
            && saved.game.early_end() == session.game.early_end();
        if is_same_game {
            // The saved game may have comments, and its date stands.
            session = merge(&session, &saved, None).map_or(session, |merged| merged.session);
            session.updated = saved.updated;
        }
        (session.title, session.corrections.title) = (saved.title, saved.corrections.title);
    }
    transaction.put(&session, revision + 1, true).await?;
    transaction.commit().await?;
    library::note_online(&session.id, session.features().online && session.is_open());
    announce(library::ONLINE_NEWS);
    if revision == 0 {
        library::keep_forever().await;
    }
    Ok(Saved::Online)
}

/// Takes a game off Home: the room has gone on to its next, or this device got no seat. In that
/// case nothing was played, and the game is deleted.
pub async fn retire(id: GameId) -> Result<(), Unavailable> {
    library::note_online(&id, false);
    let transaction = Transaction::writing().await?;
    let Some(entry) = transaction.get(&id).await? else { return Ok(()) };
    match entry.session() {
        Ok(saved) if saved.seats.contains(&Seat::Invited) => transaction.delete(&entry.key).await?,
        Ok(saved) if saved.features().online => {
            drop(transaction.put(&saved, entry.revision + 1, false).await?)
        }
        _ => {}
    }
    transaction.commit().await
}
