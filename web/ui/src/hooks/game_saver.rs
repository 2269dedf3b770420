//! Saves the game on the screen, and catches up with other tabs.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use model::board::{BoardState, TabConflict};
use model::library::{Fingerprint, TabSaver};

use super::{Saver, use_saver, use_window_event};
use crate::browser::database::{IndexedDb, Unavailable};
use crate::browser::{library, steady_now};
use crate::prelude::*;

struct GameSaver {
    queue: Saver,
    on_conflict: Callback<TabConflict>,
    /// Taken out while it works. The queue runs one save at a time.
    tab: Cell<TabSaver>,
    board: RefCell<BoardState>,
}

impl GameSaver {
    fn wake(self: &Rc<Self>) {
        let saver = self.clone();
        // The browser may close the connection in mid-write, and the next try then has a new one.
        self.queue.save(async move {
            if saver.sync().await.is_ok() { Ok(()) } else { saver.sync().await }
        });
    }

    async fn sync(&self) -> Result<(), Unavailable> {
        let (mut tab, board) = (self.tab.take(), self.board.borrow().clone());
        let conflict = tab.sync(&IndexedDb, &board).await;
        if tab.has_saved() {
            library::ask_to_keep();
        }
        self.tab.set(tab);
        conflict.map(|conflict| conflict.into_iter().for_each(|it| self.on_conflict.emit(it)))
    }

    /// Notes the time on a clock that was running as the player left. An online one runs on.
    fn leave(self: &Rc<Self>) {
        let session = self.board.borrow().session().clone();
        if session.clock.iter().any(|it| it.running().is_some()) && !session.features().online {
            let mut board = self.board.borrow_mut();
            board.edit_details().clock.iter_mut().for_each(|clock| clock.stop(steady_now()));
            self.wake();
        }
    }
}

/// Saves each edit of the board. `stored` is the saved game that it opened with.
/// Returns whether saving is failing.
#[hook]
pub fn use_game_saver(
    board: &BoardState,
    stored: Option<&Fingerprint>,
    on_conflict: Callback<TabConflict>,
) -> bool {
    let queue = use_saver();
    let saver = use_memo((), |()| GameSaver {
        queue: queue.clone(),
        on_conflict,
        tab: Cell::new(TabSaver::new(stored.copied())),
        board: RefCell::new(board.clone()),
    });
    saver.board.replace(board.clone());
    let woken = saver.clone();
    let wake = Callback::from(move |()| woken.wake());
    use_window_event("focus", wake.reform(drop));
    use_window_event("visibilitychange", wake.reform(drop));
    use_effect_with(board.edits(), move |_| wake.emit(()));
    use_effect_with((), move |()| move || saver.leave());
    queue.is_failing()
}
