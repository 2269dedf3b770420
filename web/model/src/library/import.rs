//! Saving the games of a record file.

use std::collections::{HashMap, HashSet};

use super::{
    Deleted, SavedGame, Shelf, Store, Transaction, Unavailable, place, read, read_game,
    recently_deleted, write,
};
use crate::Time;
use crate::id::GameId;
use crate::merge::{as_copy, continues, is_same_game, keeps_id, merge, note_outside_changes};
use crate::session::Session;

/// What came of one game of a file.
#[derive(Clone, Debug, PartialEq)]
pub enum Imported {
    Added,
    Merged,
    /// It departs from the saved game of its id, so there are now two.
    Copied,
    Known,
    /// It was deleted here, and the file brings nothing new to it.
    LeftDeleted(Deleted),
    /// Storage is blocked or full.
    Unsaved,
}

/// One file's import, which saves its games a batch at a time.
pub struct Import {
    now: Time,
    deleted: Vec<Deleted>,
    /// Copies are saved last, once the games that they were made from have met.
    copies: Vec<Session>,
    /// The ids under which the file's device may hold games of ours as copies, each with our id.
    our_ids: HashMap<GameId, GameId>,
    /// The ids of the file's games so far.
    ids: HashSet<GameId>,
}

impl Import {
    pub async fn begin(store: &impl Store, now: Time) -> Import {
        let deleted = recently_deleted(store, now).await.unwrap_or_default();
        Import { now, deleted, copies: Vec::new(), our_ids: HashMap::new(), ids: HashSet::new() }
    }

    /// Returns what came of the games, each as it now stands. Copies wait for [`Import::finish`].
    pub async fn add(
        &mut self,
        store: &impl Store,
        batch: Vec<Session>,
    ) -> Vec<(Session, Imported)> {
        let (copies, games): (Vec<_>, _) =
            batch.into_iter().partition(|game| game.copy_of.is_some());
        self.copies.extend(copies);
        self.save(store, games).await
    }

    pub async fn finish(mut self, store: &impl Store) -> Vec<(Session, Imported)> {
        let copies = std::mem::take(&mut self.copies);
        self.save(store, copies).await
    }

    async fn save(&mut self, store: &impl Store, batch: Vec<Session>) -> Vec<(Session, Imported)> {
        let saving = async {
            let (games, mut outcomes) = (store.begin(Shelf::Games).await?, Vec::new());
            for session in &batch {
                outcomes.push(self.save_one(&games, session.clone()).await?);
            }
            games.commit().await.map(|()| outcomes)
        };
        let saved = saving.await;
        saved.unwrap_or_else(|_| batch.into_iter().map(|game| (game, Imported::Unsaved)).collect())
    }

    async fn save_one(
        &mut self,
        games: &impl Transaction,
        mut session: Session,
    ) -> Result<(Session, Imported), Unavailable> {
        session.imported_plies = session.game.main_line().count();
        self.ids.insert(session.id.clone());
        if let Some(our_id) = self.our_ids.get(&session.id)
            && games.get(session.id.as_str()).await?.is_none()
            && let Some(ours) = read_game(games, our_id).await?
            && let Some(merged) = merge(&ours.session, &session)
            && continues(&merged.session.game, &ours.session.game)
        {
            (session.id, session.copy_of) = (ours.session.id, ours.session.copy_of);
        }

        let mut outcome = Imported::Added;
        while let Some(entry) = read(games, session.id.as_str()).await? {
            outcome = Imported::Copied;
            let Ok(saved) = entry.game() else {
                session = as_copy(session, None);
                continue;
            };
            if let Some(mut merged) = self.merged(&saved, &session) {
                if merged.session.text() == saved.session.text() {
                    return Ok((merged.session, Imported::Known));
                }
                write(games, &mut merged).await?;
                return Ok((merged.session, Imported::Merged));
            }
            let copy = as_copy(session.clone(), Some(&saved.session));
            if !keeps_id(&saved.session, &session) && self.deleted_as(&copy).is_none() {
                return self.take_id(games, saved, session, &copy.id).await;
            }
            self.our_ids.insert(as_copy(saved.session, Some(&session)).id, session.id);
            session = copy;
        }
        match self.deleted_as(&session) {
            Some(deleted) => Ok((session, Imported::LeftDeleted(deleted.clone()))),
            None => {
                let mut game = self.new_game(session);
                write(games, &mut game).await.map(|_| (game.session, outcome))
            }
        }
    }

    fn merged(&self, saved: &SavedGame, session: &Session) -> Option<SavedGame> {
        let mut session = session.clone();
        note_outside_changes(&mut session, &saved.session, self.now);
        // A file that only repeats moves played here does not make them someone else's.
        if session.imported_plies <= saved.session.game.main_line().count() {
            session.imported_plies = 0;
        }
        Some(SavedGame { session: merge(&saved.session, &session)?.session, ..*saved })
    }

    fn new_game(&self, mut session: Session) -> SavedGame {
        // The list needs a time to order it by, which must not pass for its date of play.
        if session.updated == 0 {
            (session.updated, session.is_undated) = (self.now, true);
        }
        SavedGame::new(session, false)
    }

    /// Gives `session` the id of `saved`, which goes on as a copy. If this device holds `session`
    /// already, as the copy `copy_id`, then that copy takes the id.
    async fn take_id(
        &self,
        games: &impl Transaction,
        saved: SavedGame,
        session: Session,
        copy_id: &GameId,
    ) -> Result<(Session, Imported), Unavailable> {
        let displaced = as_copy(saved.session.clone(), Some(&session));
        let copy_of = session.copy_of.clone().max(saved.session.copy_of);
        let held = read_game(games, copy_id).await?.filter(|_| !self.ids.contains(copy_id));
        let (mut game, outcome) = match held.and_then(|held| self.merged(&held, &session)) {
            Some(held) => {
                games.remove(copy_id.as_str()).await.map(|()| (held, Imported::Merged))?
            }
            None => (self.new_game(session), Imported::Copied),
        };
        (game.session.id, game.session.copy_of) = (saved.session.id, copy_of);
        game.revision = saved.revision;
        write(games, &mut game).await?;

        let (mut copy, _) = place(games, displaced).await?;
        copy.is_offered |= saved.is_offered;
        write(games, &mut copy).await.map(|_| (game.session, outcome))
    }

    /// The deleted game that holds all that an exported one does. Another program's record has no
    /// time, and whoever opens it again means to have it.
    fn deleted_as(&self, session: &Session) -> Option<&Deleted> {
        let holds_all = |deleted: &Session| {
            merge(deleted, session).is_some_and(|merged| {
                is_same_game(&merged.session.game, &deleted.game)
                    && merged.session.title == deleted.title
            })
        };
        self.deleted.iter().find(|deleted| {
            deleted.key() == session.id.as_str()
                && session.updated > 0
                && deleted.entry().game().is_ok_and(|saved| holds_all(&saved.session))
        })
    }
}
