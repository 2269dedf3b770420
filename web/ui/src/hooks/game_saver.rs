//! Keeps the saved game in step with the one on screen, and with other tabs.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::prelude::*;
use model::Notice;
use model::arrival::Saved;
use model::board::{BoardState, TabConflict};
use model::id::GameId;
use model::merge::{self, Merged, News};
use model::session::Session;
use wasm_bindgen_futures::spawn_local;

use super::{Saver, use_saver, use_window_event};
use crate::browser::database::{Entry, Transaction, Unavailable};
use crate::browser::{library, steady_now};

/// The game as this tab last read or wrote it.
#[derive(Clone)]
pub struct Stored {
    entry: Entry,
    pub session: Rc<Session>,
}

impl Stored {
    /// What is saved under an id.
    pub async fn find(id: &GameId) -> (Saved, Option<Stored>) {
        let entry = library::find(id).await.ok();
        let stored = entry.iter().flatten().find_map(Stored::read);
        let saved = match (&stored, entry) {
            (Some(stored), _) => Saved::Game(stored.session.clone()),
            (None, Some(Some(_))) => Saved::Unreadable,
            (None, Some(None)) => Saved::Nothing,
            (None, None) => Saved::Unknown,
        };
        (saved, stored)
    }

    fn read(entry: &Entry) -> Option<Stored> {
        Some(Stored { entry: entry.clone(), session: Rc::new(entry.session().ok()?) })
    }
}

struct SavedGame {
    saver: Saver,
    on_conflict: Callback<TabConflict>,
    stored: RefCell<Option<Stored>>,
    /// The latest game on screen, and its count of edits.
    latest: RefCell<(Rc<Session>, u32)>,
    saved_edits: Cell<u32>,
}

impl SavedGame {
    fn wake(self: &Rc<Self>) {
        let game = self.clone();
        // The browser may close the connection in mid-write, and the next try then has a new one.
        self.saver.save(async move {
            if game.sync().await.is_ok() { Ok(()) } else { game.sync().await }
        });
    }

    /// Writes the game if it has changed here, and catches up if it has changed in another tab.
    async fn sync(&self) -> Result<(), Unavailable> {
        let (session, edits) = self.latest.borrow().clone();
        let base = self.stored.borrow().clone().filter(|stored| stored.session.id == session.id);
        let is_changed = edits != self.saved_edits.get();
        if base.is_none() && !(is_changed && session.is_begun()) {
            return Ok(());
        }

        let transaction = Transaction::writing().await?;
        let entry = transaction.get(&session.id).await?;
        let revision = entry.as_ref().map_or(0, |entry| entry.revision);
        let is_as_left =
            |entry: &Entry| base.as_ref().is_some_and(|base| base.entry.is_same_write(entry));
        if let Some(entry) = entry.filter(|entry| !is_as_left(entry)) {
            let Some(theirs) = Stored::read(&entry) else {
                self.fork(&session, Notice::SavedGameUnreadable);
                return Ok(());
            };
            self.meet(&session, edits, base.as_ref().map(|base| &*base.session), theirs);
            return Ok(());
        }
        if is_changed {
            let entry = transaction.put(&session, revision + 1, true).await?;
            transaction.commit().await?;
            self.saved_edits.set(edits);
            if self.stored.replace(Some(Stored { entry, session })).is_none() {
                spawn_local(async {
                    library::keep_forever().await;
                });
            }
        }
        Ok(())
    }

    fn fork(&self, session: &Session, notice: Notice) {
        self.on_conflict.emit(TabConflict::Fork(session.id.clone(), notice));
    }

    /// Hands the board what comes of its game and another tab's. The board then saves it if need be.
    fn meet(&self, ours: &Session, edits: u32, base: Option<&Session>, theirs: Stored) {
        let is_opening = self.saved_edits.get() == 0;
        let merged = match base {
            Some(base) if !is_opening && merge::yields_clock(ours, base) => {
                Some(Merged { session: Session::clone(&theirs.session), news: News::More })
            }
            _ => merge::merge(ours, &theirs.session, base),
        };
        let Some(merged) = merged else { return self.fork(ours, Notice::ForkedFromOtherTab) };
        // If the board has been edited again meanwhile, the next sync meets the conflict anew.
        if self.latest.borrow().1 == edits {
            let is_unsaved = merged.differs_from(&theirs.session);
            let has_news = !matches!(merged.news, News::Nothing | News::Outdated);
            if !is_unsaved {
                self.saved_edits.set(edits);
            }
            self.stored.replace(Some(theirs));
            let session = Rc::new(merged.session);
            self.on_conflict.emit(TabConflict::Adopt { session, edits, has_news, is_unsaved });
        }
    }

    /// Notes the time on a clock that was running as the player left.
    fn leave(self: &Rc<Self>) {
        let (mut session, edits) = self.latest.borrow().clone();
        if let Some(clock) =
            Rc::make_mut(&mut session).clock.as_mut().filter(|clock| clock.running().is_some())
        {
            clock.stop(steady_now());
            self.latest.replace((session, edits + 1));
            self.wake();
        }
    }
}

/// Saves each edit of the board. `stored` is the saved game that it opened with.
/// Returns whether saving is failing.
#[hook]
pub fn use_game_saver(
    board: &BoardState,
    stored: Option<&Stored>,
    on_conflict: Callback<TabConflict>,
) -> bool {
    let saver = use_saver();
    let latest = (board.session().clone(), board.edits());
    let game = use_memo((), |()| SavedGame {
        saver: saver.clone(),
        on_conflict,
        stored: RefCell::new(stored.cloned()),
        latest: RefCell::new(latest.clone()),
        saved_edits: Cell::new(0),
    });
    game.latest.replace(latest);
    let woken = game.clone();
    let wake = Callback::from(move |()| woken.wake());
    use_window_event("focus", wake.reform(drop));
    use_window_event("visibilitychange", wake.reform(drop));
    use_effect_with(board.edits(), move |_| wake.emit(()));
    use_effect_with((), move |()| move || game.leave());
    saver.is_failing()
}
