//! The engine's Web Worker for one game. It ends, and gives its memory back, when it is dropped.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use futures_util::future::try_join3;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use siege_sow_protocol::{Answer, Reply, Request, Task};
use siege_sow_rules::{Game, Ruleset, Variant};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use super::network::{Unreachable, download, download_text, file_url};

/// A worker that the browser kills sends no event, so a long silence counts as its death.
const SILENCE_MS: u32 = 45_000;

/// Why a task has no answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    NotLoaded,
    Stopped,
}

pub struct Engine {
    variant: Variant,
    /// Told whenever the worker becomes able to work, or stops being so.
    on_loaded: Callback<bool>,
    /// `None` after a failure, until the next task.
    connection: RefCell<Option<Connection>>,
    pending: RefCell<Option<Pending>>,
    last_id: Cell<u32>,
}

struct Connection {
    worker: Worker,
    is_loaded: bool,
    certificate: Certificate,
    /// Runs while the worker owes a reply. Downloads watch over themselves.
    watchdog: Option<Timeout>,
    _listeners: [EventListener; 2],
}

/// Ringo's proof is fetched for the first task that needs it, so that a first game starts sooner.
#[derive(Clone, Copy, PartialEq)]
enum Certificate {
    Missing,
    Coming,
    Sent,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

struct Pending {
    id: u32,
    request: Request,
    needs_certificate: bool,
    on_answer: Callback<Result<Answer, Failure>>,
}

/// The worker's wasm, and the request that loads a game into it.
async fn download_files(variant: Variant) -> Result<(Vec<u8>, Request), Unreachable> {
    let book = async {
        match variant {
            Variant::Sowing => download_text("sowing.tsv").await,
            Variant::Ringo | Variant::Oware => Ok(String::new()),
        }
    };
    let path = format!("weights/{variant}.bin");
    let (wasm, weights, book) =
        try_join3(download("engine_bg.wasm"), download(&path), book).await?;
    Ok((wasm, Request::Load { rules: Ruleset::new(variant), weights, book }))
}

/// Calls a method, unless the engine has been dropped meanwhile.
fn if_alive(engine: &Weak<Engine>, method: impl FnOnce(&Rc<Engine>)) {
    if let Some(engine) = engine.upgrade() {
        method(&engine);
    }
}

impl Engine {
    /// Begins to load at once, so that it is ready by the time of its first task.
    pub fn start(variant: Variant, on_loaded: Callback<bool>) -> Rc<Engine> {
        let (connection, pending, last_id) = Default::default();
        let engine = Rc::new(Engine { variant, on_loaded, connection, pending, last_id });
        engine.connect();
        engine
    }

    /// Replaces any task under way with one in the position at the game's cursor.
    pub fn ask(
        self: &Rc<Self>,
        game: &Game,
        task: Task,
        on_answer: Callback<Result<Answer, Failure>>,
    ) {
        let id = self.last_id.get() + 1;
        self.last_id.set(id);
        let request = Request::Ask { id, game: game.into(), task };
        let needs_certificate = self.variant == Variant::Ringo && task.needs_certificate();
        self.pending.replace(Some(Pending { id, request, needs_certificate, on_answer }));
        if self.connection.borrow().is_none() {
            self.connect();
        } else if self.is_loaded() {
            self.post_pending();
        }
    }

    /// Abandons any task under way. Its answer is never delivered.
    pub fn stop(self: &Rc<Self>) {
        if self.pending.take().is_some() && self.is_loaded() {
            self.post(&Request::Stop);
            self.expect_reply(false);
        }
    }

    fn is_loaded(&self) -> bool {
        self.connection.borrow().as_ref().is_some_and(|connection| connection.is_loaded)
    }

    fn connect(self: &Rc<Self>) {
        let Ok(worker) = Worker::new(&file_url("engine-loader.js")) else { return self.fail() };
        let [messages, errors, loading] = [(); 3].map(|()| Rc::downgrade(self));
        let on_message = EventListener::new(&worker, "message", move |event| {
            let data = event.unchecked_ref::<MessageEvent>().data();
            let reply = serde_wasm_bindgen::from_value(data).expect("the worker sends replies");
            if_alive(&messages, |engine| engine.receive(reply));
        });
        let on_error =
            EventListener::new(&worker, "error", move |_| if_alive(&errors, |it| it.fail()));
        self.connection.replace(Some(Connection {
            worker: worker.clone(),
            is_loaded: false,
            certificate: Certificate::Missing,
            watchdog: None,
            _listeners: [on_message, on_error],
        }));
        let variant = self.variant;
        spawn_local(async move {
            let files = download_files(variant).await;
            if_alive(&loading, |engine| engine.load(&worker, files));
        });
    }

    fn load(self: &Rc<Self>, worker: &Worker, files: Result<(Vec<u8>, Request), Unreachable>) {
        // The worker that these files were for may have failed, and been replaced.
        if self.connection.borrow().as_ref().is_none_or(|now| now.worker != *worker) {
            return;
        }
        let Ok((wasm, request)) = files else { return self.fail() };
        worker.post_message(&Uint8Array::from(&wasm[..])).expect("bytes can be sent");
        self.post(&request);
        self.expect_reply(true);
    }

    fn receive(self: &Rc<Self>, reply: Reply) {
        match reply {
            Reply::Loaded => {
                self.connection.borrow_mut().iter_mut().for_each(|it| it.is_loaded = true);
                self.post_pending();
                self.on_loaded.emit(true);
            }
            Reply::Answer { id, answer } => {
                let Some(pending) = self.pending.borrow_mut().take_if(|it| it.id == id) else {
                    return;
                };
                let on_answer = pending.on_answer.clone();
                self.expect_reply(!answer.is_final());
                self.pending.replace((!answer.is_final()).then_some(pending));
                on_answer.emit(Ok(answer));
            }
            Reply::Refused { reason } => {
                web_sys::console::error_1(&reason.into());
                self.fail();
            }
        }
    }

    fn awaits_certificate(&self) -> bool {
        self.pending.borrow().as_ref().is_some_and(|pending| pending.needs_certificate)
            && self
                .connection
                .borrow()
                .as_ref()
                .is_some_and(|it| it.certificate != Certificate::Sent)
    }

    fn fetch_certificate(self: &Rc<Self>) {
        let mut connection = self.connection.borrow_mut();
        let missing = connection.as_mut().filter(|it| it.certificate == Certificate::Missing);
        let Some(connection) = missing else { return };
        connection.certificate = Certificate::Coming;
        let (engine, worker) = (Rc::downgrade(self), connection.worker.clone());
        spawn_local(async move {
            let text = download_text("ringo.txt").await;
            if_alive(&engine, |engine| engine.send_certificate(&worker, text));
        });
    }

    /// A failed download fails only the task that waits for it: the levels can still play.
    fn send_certificate(self: &Rc<Self>, worker: &Worker, text: Result<String, Unreachable>) {
        let is_awaited = self.awaits_certificate();
        match self.connection.borrow_mut().as_mut().filter(|now| now.worker == *worker) {
            Some(now) if text.is_ok() => now.certificate = Certificate::Sent,
            Some(now) => now.certificate = Certificate::Missing,
            None => return,
        }
        if let Ok(text) = text {
            self.post(&Request::Certificate(text));
            if is_awaited {
                self.post_pending();
            }
        } else if is_awaited && let Some(pending) = self.pending.take() {
            pending.on_answer.emit(Err(Failure::NotLoaded));
        }
    }

    fn post_pending(self: &Rc<Self>) {
        if self.awaits_certificate() {
            self.post(&Request::Stop);
            self.expect_reply(false);
            return self.fetch_certificate();
        }
        self.pending.borrow().iter().for_each(|pending| self.post(&pending.request));
        self.expect_reply(self.pending.borrow().is_some());
    }

    fn post(&self, request: &Request) {
        if let Some(Connection { worker, .. }) = &*self.connection.borrow() {
            let message = serde_wasm_bindgen::to_value(request).expect("a request is plain data");
            worker.post_message(&message).expect("plain data can be sent");
        }
    }

    fn expect_reply(self: &Rc<Self>, is_expected: bool) {
        let engine = Rc::downgrade(self);
        let on_silence = move || if_alive(&engine, |engine| engine.fail());
        if let Some(connection) = &mut *self.connection.borrow_mut() {
            connection.watchdog = is_expected.then(|| Timeout::new(SILENCE_MS, on_silence));
        }
    }

    /// Discards the worker, so that the next task starts a new one.
    fn fail(&self) {
        let failure = if self.is_loaded() { Failure::Stopped } else { Failure::NotLoaded };
        self.connection.take();
        let pending = self.pending.take();
        self.on_loaded.emit(false);
        if let Some(pending) = pending {
            pending.on_answer.emit(Err(failure));
        }
    }
}
