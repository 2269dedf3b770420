//! Keeps the saved game in step with the one on screen, and with other tabs.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Handle;
use crate::model::merge::{self, Resolution};
use crate::model::play::{Action, Notice, Play};
use crate::model::session::Session;
use crate::platform::database::{Entry, Transaction, Unavailable};
use crate::platform::hooks::use_window_event;
use crate::platform::{library, now};

/// The game as this tab last read or wrote it.
#[derive(Clone)]
pub(super) struct Stored {
    entry: Entry,
    pub session: Rc<Session>,
}

impl Stored {
    pub fn read(entry: &Entry) -> Option<Stored> {
        Some(Stored { entry: entry.clone(), session: Rc::new(entry.session().ok()?) })
    }
}

/// One write at a time. Changes that arrive meanwhile wait, and only the latest is written.
struct Saver {
    play: UseReducerDispatcher<Play>,
    set_failing: UseStateSetter<bool>,
    stored: RefCell<Option<Stored>>,
    /// The latest game on screen, and its count of edits.
    latest: RefCell<(Rc<Session>, u32)>,
    saved_edits: Cell<u32>,
    is_due: Cell<bool>,
    is_busy: Cell<bool>,
}

impl Saver {
    fn wake(self: &Rc<Self>) {
        self.is_due.set(true);
        if self.is_busy.replace(true) {
            return;
        }
        let saver = self.clone();
        spawn_local(async move {
            while saver.is_due.take() {
                saver.set_failing.set(saver.sync().await.is_err());
            }
            saver.is_busy.set(false);
        });
    }

    async fn sync(&self) -> Result<(), Unavailable> {
        let (mut session, edits) = self.latest.borrow().clone();
        let base = self.stored.borrow().clone().filter(|stored| stored.session.id == session.id);
        let is_changed = edits != self.saved_edits.get();
        if base.is_none() && !session.is_begun() {
            return Ok(());
        }

        let transaction = Transaction::writing().await?;
        let entry = transaction.get(&session.id).await?;
        let revision = entry.as_ref().map_or(0, |entry| entry.revision);
        let is_as_left =
            |entry: &Entry| base.as_ref().is_some_and(|base| base.entry.is_same_write(entry));
        if let Some(entry) = entry.filter(|entry| !is_as_left(entry)) {
            let Some(theirs) = Stored::read(&entry) else {
                self.play.dispatch(Action::Fork(Notice::SavedGameUnreadable));
                return Ok(());
            };
            let base = base.as_ref().map(|base| &*base.session);
            match merge::resolve(base, &session, &theirs.session, self.saved_edits.get() == 0) {
                Resolution::KeepOurs if is_changed => {
                    Rc::make_mut(&mut session).title.clone_from(&theirs.session.title);
                    self.play.dispatch(Action::Retitle(session.title.clone()));
                }
                Resolution::KeepOurs | Resolution::TakeTheirs => {
                    self.adopt(theirs, edits);
                    return Ok(());
                }
                Resolution::Fork => {
                    self.play.dispatch(Action::Fork(Notice::ForkedFromOtherTab));
                    return Ok(());
                }
            }
        }
        if is_changed {
            let entry = transaction.put(&session, revision + 1).await?;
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

    /// A newer edit is left to the next round, which will find the same conflict.
    fn adopt(&self, theirs: Stored, edits: u32) {
        if self.latest.borrow().1 == edits {
            self.saved_edits.set(edits);
            self.play.dispatch(Action::Adopt { session: theirs.session.clone(), edits });
            self.stored.replace(Some(theirs));
        }
    }

    /// Notes the time on a clock that was running as the player left.
    fn leave(self: &Rc<Self>) {
        let (mut session, edits) = self.latest.borrow().clone();
        if let Some(clock) =
            Rc::make_mut(&mut session).clock.as_mut().filter(|clock| clock.running().is_some())
        {
            clock.stop(now());
            self.latest.replace((session, edits + 1));
            self.wake();
        }
    }
}

/// Saves each change. Returns whether saving is failing.
#[hook]
pub(super) fn use_saving(play: &Handle, stored: &Option<Stored>) -> bool {
    let is_failing = use_state_eq(|| false);
    let saver = use_memo((), |()| Saver {
        play: play.dispatcher(),
        set_failing: is_failing.setter(),
        stored: RefCell::new(stored.clone()),
        latest: RefCell::new((play.session.clone(), play.edits)),
        saved_edits: Cell::new(0),
        is_due: Cell::new(false),
        is_busy: Cell::new(false),
    });
    saver.latest.replace((play.session.clone(), play.edits));
    let (on_edit, on_focus, on_show) = (saver.clone(), saver.clone(), saver.clone());
    use_effect_with(play.edits, move |_| on_edit.wake());
    use_window_event("focus", Callback::from(move |_| on_focus.wake()));
    use_window_event("visibilitychange", Callback::from(move |_| on_show.wake()));
    use_effect_with((), move |()| move || saver.leave());
    *is_failing
}
