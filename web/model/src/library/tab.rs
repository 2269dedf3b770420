//! Keeps the saved game in step with the one on a board, and with other tabs.

use std::rc::Rc;

use siege_sow_rules::{EarlyEnd, Game};

use super::{
    Entry, Fingerprint, SavedGame, Shelf, Store, Transaction, Unavailable, place, read, write,
};
use crate::Notice;
use crate::board::{BoardState, TabConflict};
use crate::merge::{is_same_game, merge};
use crate::session::Session;

#[derive(Default)]
pub struct TabSaver {
    /// The stored game that the board opened with, or last wrote.
    known: Option<Fingerprint>,
    /// The board's game and its count of edits when it was last saved.
    saved: Option<(Rc<Session>, u32)>,
}

impl TabSaver {
    pub fn new(opened: Option<Fingerprint>) -> TabSaver {
        TabSaver { known: opened, saved: None }
    }

    pub fn has_saved(&self) -> bool {
        self.saved.is_some()
    }

    /// Writes the game if it has changed on the board. If it has changed in storage, returns the
    /// game that the board is to go on with.
    pub async fn sync(
        &mut self,
        store: &impl Store,
        board: &BoardState,
    ) -> Result<Option<TabConflict>, Unavailable> {
        let ours = board.session();
        let is_edited = board.edits() != self.saved.as_ref().map_or(0, |&(_, edits)| edits);
        // An online game is saved by its room, and the board only follows it.
        let is_watching = self.known.is_some() && !ours.features().online;
        if !(is_watching || is_edited && ours.is_begun()) {
            return Ok(None);
        }
        let games = store.begin(Shelf::Games).await?;
        let entry = read(&games, ours.id.as_str()).await?;
        // The board grew from the game that it opened, last wrote or last took over.
        let is_news =
            |entry: &&Entry| ![self.known, board.adopted()].contains(&Some(entry.fingerprint()));
        let conflict = match entry.as_ref().filter(is_news) {
            Some(theirs) => Some(self.meet(games, board, theirs, is_edited).await?),
            None if is_edited => {
                let revision = entry.map_or(0, |entry| entry.revision());
                let mut game =
                    SavedGame { session: Session::clone(ours), is_offered: true, revision };
                let written = write(&games, &mut game).await?;
                games.commit().await?;
                self.known = Some(written.fingerprint());
                None
            }
            None => return Ok(None),
        };
        self.saved = Some((ours.clone(), board.edits()));
        Ok(conflict)
    }

    /// Takes the game that another tab has written, or else merges the board's into storage.
    async fn meet(
        &self,
        games: impl Transaction,
        board: &BoardState,
        entry: &Entry,
        is_edited: bool,
    ) -> Result<TabConflict, Unavailable> {
        let (ours, theirs) = (board.session(), entry.game().map(|game| game.session));
        if let Ok(theirs) = &theirs
            && (self.yields_clock(ours) || !is_edited && merge(theirs, ours).is_some())
        {
            return Ok(catch_up(board, theirs.clone(), entry.fingerprint(), None));
        }
        let (mut game, _) = place(&games, Session::clone(ours)).await?;
        game.is_offered = true;
        let written = write(&games, &mut game).await?;
        games.commit().await?;
        let copied = (game.session.id != ours.id).then_some(match theirs {
            Ok(_) => Notice::ForkedFromOtherTab,
            Err(_) => Notice::SavedGameUnreadable,
        });
        Ok(catch_up(board, game.session, written.fingerprint(), copied))
    }

    /// Whether only the clock has run here. Such a tab stops it and takes the stored game, or a
    /// clock left running in a forgotten tab would lose a game that is being played elsewhere.
    fn yields_clock(&self, ours: &Session) -> bool {
        ours.clock.is_some()
            && matches!(ours.game.early_end(), None | Some(EarlyEnd::Timeout(_)))
            && self
                .saved
                .as_ref()
                .is_some_and(|(saved, _)| saved.game.main_line().eq(ours.game.main_line()))
    }
}

fn catch_up(
    board: &BoardState,
    mut session: Session,
    fingerprint: Fingerprint,
    copied: Option<Notice>,
) -> TabConflict {
    let shown = board.session();
    let has_news = !is_same_game(&session.game, &shown.game);
    if !has_news || session.is_analysis {
        follow(&mut session.game, &shown.game);
    }
    let is_stopped = |copy: &Session| copy.clock.as_ref().is_some_and(|it| it.running().is_none());
    let has_news = has_news || is_stopped(&session) && !is_stopped(shown);
    let notice = copied.or(has_news.then_some(Notice::UpdatedByOtherTab));
    TabConflict { session: Rc::new(session), edits: board.edits(), fingerprint, notice }
}

/// Puts the cursor where it is in `shown`, or as near as the moves allow.
fn follow(game: &mut Game, shown: &Game) {
    game.seek(0);
    for mv in shown.moves() {
        if game.continuations(game.cursor()).all(|(_, known)| known != mv) || game.play(mv).is_err()
        {
            break;
        }
    }
}
