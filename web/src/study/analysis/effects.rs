//! What watches the analysis board from outside: the address, the engine, the keys and saving.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use siege_sow_rules::NodeId;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Handle;
use super::state::{Action, Board, Question};
use crate::model::session::Session;
use crate::platform::database::Entry;
use crate::platform::hooks::{use_keys, use_window_event};
use crate::platform::{address, engine, library};

#[hook]
pub fn use_address(board: &Handle) {
    let board = board.clone();
    use_effect_with(
        (board.desk.visit(), board.edits, board.view, board.review.is_some()),
        move |_| address::show(&board.address(), board.header.updated),
    );
}

/// Puts the board's question to the engine. Returns a way to retry if the engine has failed.
#[hook]
pub fn use_engine(board: &Handle) -> Option<Callback<MouseEvent>> {
    let has_failed = use_state(|| false);
    let redraw = use_force_update();
    use_window_event("visibilitychange", Callback::from(move |_| redraw.force_update()));
    // A review is soon over, and may finish unseen.
    let is_paused = |question: &Question| {
        matches!(question, Question::Position { .. }) && gloo_utils::document().hidden()
    };
    let question = board.question().filter(|question| !*has_failed && !is_paused(question));
    let (board, set_failed) = (board.clone(), has_failed.setter());
    use_effect_with(question, move |&question| {
        let search = question.zip(board.subject()).map(|(question, (game, effort))| {
            let board = board.dispatcher();
            let on_answer = move |answer| match answer {
                Some(analysis) => board.dispatch(Action::Answer(question, analysis)),
                None => set_failed.set(true),
            };
            engine::analyse(&game, effort, on_answer.into())
        });
        || drop(search)
    });
    has_failed.then(|| Callback::from(move |_| has_failed.set(false)))
}

#[hook]
pub fn use_arrow_keys(board: &Handle, is_enabled: bool) {
    let board = board.dispatcher();
    let on_key = move |key: String| {
        board.dispatch(match key.as_str() {
            "ArrowLeft" => Action::Back,
            "ArrowRight" => Action::Forward,
            "ArrowUp" => Action::Sideways(-1),
            "ArrowDown" => Action::Sideways(1),
            "Home" => Action::GoTo(NodeId::ROOT),
            "End" => Action::ToEnd,
            _ => return false,
        });
        true
    };
    use_keys(is_enabled, on_key.into());
}

/// One write at a time. Changes that arrive meanwhile wait, and only the latest is written.
struct Saver {
    board: UseReducerDispatcher<Board>,
    set_failing: UseStateSetter<bool>,
    /// The entry as this tab last read or wrote it.
    base: RefCell<Option<Entry>>,
    due: RefCell<Option<Session>>,
    is_busy: Cell<bool>,
}

impl Saver {
    async fn run(&self) {
        while let Some(session) = self.due.take() {
            let base = self.base.borrow().clone();
            let written = library::save(&session, base.as_ref()).await;
            self.set_failing.set(written.is_err());
            match written {
                Ok(None) => self.board.dispatch(Action::Fork(session.id)),
                Ok(entry) => drop(self.base.replace(entry)),
                Err(_) => {}
            }
        }
        self.is_busy.set(false);
    }
}

/// Saves each change. Returns whether saving is failing.
#[hook]
pub fn use_saving(board: &Handle, entry: &Option<Entry>) -> bool {
    let is_failing = use_state_eq(|| false);
    let saver: Rc<Saver> = use_memo((), |()| Saver {
        board: board.dispatcher(),
        set_failing: is_failing.setter(),
        base: RefCell::new(entry.clone()),
        due: RefCell::default(),
        is_busy: Cell::default(),
    });
    let board = board.clone();
    use_effect_with(board.edits, move |&edits| {
        if edits > 0 {
            saver.due.replace(Some(board.session()));
            if !saver.is_busy.replace(true) {
                spawn_local(async move { saver.run().await });
            }
        }
    });
    *is_failing
}
