//! The engine's Web Worker, started when first needed and kept for as long as it works.

use std::cell::RefCell;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use siege_sow_protocol::{Reply, Request};
use siege_sow_rules::Game;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

/// A worker that the browser kills sends no event, so a long silence counts as its death.
const SILENCE_MS: u32 = 45_000;

struct Connection {
    worker: Worker,
    /// A message sent before the worker's greeting would be lost.
    is_ready: bool,
    _listeners: [EventListener; 2],
}

struct Pending {
    id: u32,
    request: Request,
    on_answer: Callback<Option<String>>,
    _watchdog: Timeout,
}

#[derive(Default)]
struct Engine {
    connection: Option<Connection>,
    pending: Option<Pending>,
    last_id: u32,
}

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
}

impl Engine {
    fn post(&self, request: &Request) {
        if let Some(connection) = self.connection.as_ref().filter(|connection| connection.is_ready)
            && let Ok(message) = serde_wasm_bindgen::to_value(request)
        {
            let _ = connection.worker.post_message(&message);
        }
    }

    fn take_pending(&mut self, id: u32) -> Option<Pending> {
        self.pending.take_if(|pending| pending.id == id)
    }
}

fn connect() -> Option<Connection> {
    let worker = Worker::new("./engine-loader.js").ok()?;
    let on_message = EventListener::new(&worker, "message", |event| {
        match serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data()) {
            Ok(reply) => receive(reply),
            Err(_) => fail(),
        }
    });
    let on_error = EventListener::new(&worker, "error", |_| fail());
    Some(Connection { worker, is_ready: false, _listeners: [on_message, on_error] })
}

fn receive(reply: Reply) {
    let (id, answer) = match reply {
        Reply::Move { id, mv } => (id, Some(mv)),
        Reply::Failed { id, reason } => {
            web_sys::console::error_1(&reason.into());
            (id, None)
        }
        Reply::Measured { .. } => return,
        Reply::Ready => {
            return ENGINE.with_borrow_mut(|engine| {
                engine.connection.iter_mut().for_each(|connection| connection.is_ready = true);
                engine.pending.iter().for_each(|pending| engine.post(&pending.request));
            });
        }
    };
    if let Some(pending) = ENGINE.with_borrow_mut(|engine| engine.take_pending(id)) {
        pending.on_answer.emit(answer);
    }
}

/// Discards the worker, so that the next request starts a new one.
fn fail() {
    let (connection, pending) =
        ENGINE.with_borrow_mut(|engine| (engine.connection.take(), engine.pending.take()));
    if let Some(connection) = connection {
        connection.worker.terminate();
    }
    if let Some(pending) = pending {
        pending.on_answer.emit(None);
    }
}

/// A search under way. Dropping it stops the search, and its answer is never delivered.
pub struct Search(u32);

impl Drop for Search {
    fn drop(&mut self) {
        ENGINE.with_borrow_mut(|engine| {
            if engine.take_pending(self.0).is_some() {
                engine.post(&Request::Stop);
            }
        });
    }
}

/// Asks for a move at the game's cursor. The answer is `None` if the worker fails.
pub fn think(game: &Game, level: u8, on_answer: Callback<Option<String>>) -> Search {
    let (id, is_connected) = ENGINE.with_borrow_mut(|engine| {
        engine.last_id += 1;
        let id = engine.last_id;
        let request = Request::Think {
            id,
            rules: game.rules().to_string(),
            position: game.start().to_string(),
            moves: game.moves().map(|mv| mv.to_string()).collect(),
            level,
            seed: super::random() as u32,
        };
        engine.connection = engine.connection.take().or_else(connect);
        engine.post(&request);
        engine.pending =
            Some(Pending { id, request, on_answer, _watchdog: Timeout::new(SILENCE_MS, fail) });
        (id, engine.connection.is_some())
    });
    if !is_connected {
        fail();
    }
    Search(id)
}
