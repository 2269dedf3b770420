//! Keeps the saved game in step with the one on a board, and with other tabs.

use std::rc::Rc;

use siege_sow_rules::{EarlyEnd, Game};

use super::{Fingerprint, SavedGame, Shelf, Store, Transaction, Unavailable, place, read, write};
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
        let found = entry.as_ref().map(|entry| entry.fingerprint());
        // Nothing has been written since a game that the board grew from.
        let is_as_left = found.is_none() || found == self.known || found == board.adopted();

        let (mut game, mut conflict) = (SavedGame::new(Session::clone(ours), true), None);
        if is_as_left && !is_edited {
            return Ok(None);
        } else if is_as_left {
            game.revision = entry.as_ref().map_or(0, |entry| entry.revision());
        } else {
            let theirs = entry.as_ref().and_then(|entry| entry.game().ok());
            if let (Some(theirs), Some(found)) = (&theirs, found)
                && (self.yields_clock(ours) || !is_edited && merge(&theirs.session, ours).is_some())
            {
                self.saved = Some((ours.clone(), board.edits()));
                return Ok(Some(catch_up(board, theirs.session.clone(), found, None)));
            }
            game = SavedGame { is_offered: true, ..place(&games, game.session).await?.0 };
            conflict = Some((game.session.id != ours.id).then_some(match theirs {
                Some(_) => Notice::ForkedFromOtherTab,
                None => Notice::SavedGameUnreadable,
            }));
        }
        let written = write(&games, &mut game).await?.fingerprint();
        games.commit().await?;
        self.saved = Some((ours.clone(), board.edits()));
        match conflict {
            Some(notice) => Ok(Some(catch_up(board, game.session, written, notice))),
            None => {
                self.known = Some(written);
                Ok(None)
            }
        }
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
