//! One socket to each relay, shared by all rooms, and opened again for as long as any needs it.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};
use yew::Callback;

use super::Frame;

/// A phone that wakes may hold a socket that is dead and does not know it. Silence shows that.
const PATIENCE_MS: u32 = 10_000;
const FIRST_RETRY_MS: u32 = 500;
const LAST_RETRY_MS: u32 = 16_000;

#[derive(Clone)]
pub enum Signal {
    Opened,
    Lost,
    Said(Rc<Frame>),
}

struct Socket {
    inner: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.inner.close();
    }
}

#[derive(Default)]
struct Relay {
    url: String,
    socket: RefCell<Option<Socket>>,
    listeners: RefCell<Vec<Weak<Callback<Signal>>>>,
    /// Runs while an answer is awaited, or while there is no socket.
    timer: RefCell<Option<Timeout>>,
    failures: Cell<u32>,
}

thread_local! {
    static RELAYS: RefCell<Vec<Weak<Relay>>> = RefCell::default();
}

impl Relay {
    fn shared(url: &str) -> Rc<Relay> {
        RELAYS.with_borrow_mut(|relays| {
            relays.retain(|relay| relay.strong_count() > 0);
            let known = relays.iter().filter_map(Weak::upgrade).find(|relay| relay.url == url);
            known.unwrap_or_else(|| {
                let relay = Rc::new(Relay { url: url.into(), ..Relay::default() });
                relays.push(Rc::downgrade(&relay));
                relay.connect();
                relay
            })
        })
    }

    fn connect(self: &Rc<Self>) {
        // A page on HTTPS may not open a plain socket, and trying again would not help.
        let Ok(inner) = WebSocket::new(&self.url) else { return };
        let on = |name, handle: fn(&Rc<Relay>, &web_sys::Event)| {
            let relay = Rc::downgrade(self);
            EventListener::new(&inner, name, move |event| {
                relay.upgrade().iter().for_each(|relay| handle(relay, event))
            })
        };
        let _listeners = [
            on("open", |relay, _| relay.tell(&Signal::Opened)),
            on("close", |relay, _| relay.fail()),
            on("message", |relay, event| relay.hear(event.unchecked_ref())),
        ];
        self.socket.replace(Some(Socket { inner, _listeners }));
        self.after(PATIENCE_MS, Relay::fail);
    }

    fn hear(&self, event: &MessageEvent) {
        self.timer.take();
        if let Some(frame) = event.data().as_string().and_then(|text| Frame::parse(&text)) {
            self.failures.set(0);
            self.tell(&Signal::Said(Rc::new(frame)));
        }
    }

    fn fail(self: &Rc<Self>) {
        self.socket.take();
        let failures = self.failures.replace(self.failures.get() + 1);
        self.after((FIRST_RETRY_MS << failures.min(8)).min(LAST_RETRY_MS), Relay::connect);
        self.tell(&Signal::Lost);
    }

    fn after(self: &Rc<Self>, wait: u32, act: fn(&Rc<Relay>)) {
        let relay = Rc::downgrade(self);
        self.timer.replace(Some(Timeout::new(wait, move || relay.upgrade().iter().for_each(act))));
    }

    fn tell(&self, signal: &Signal) {
        let listeners: Vec<_> = self.listeners.borrow().iter().filter_map(Weak::upgrade).collect();
        listeners.iter().for_each(|listener| listener.emit(signal.clone()));
    }
}

/// A room's use of a relay. The socket closes when the last of these is dropped.
#[derive(Clone)]
pub struct Connection {
    relay: Rc<Relay>,
    _listener: Rc<Callback<Signal>>,
}

impl Connection {
    pub fn new(url: &str, listener: Callback<Signal>) -> Connection {
        let (relay, listener) = (Relay::shared(url), Rc::new(listener));
        relay.listeners.borrow_mut().push(Rc::downgrade(&listener));
        Connection { relay, _listener: listener }
    }

    /// Returns whether the socket was open.
    pub fn send(&self, text: &str) -> bool {
        let socket = self.relay.socket.borrow();
        let open = socket.as_ref().filter(|socket| socket.inner.ready_state() == WebSocket::OPEN);
        open.is_some_and(|socket| socket.inner.send_with_str(text).is_ok())
    }

    /// Sends what a relay must answer, and gives the socket up if it stays silent.
    pub fn ask(&self, text: &str) -> bool {
        let is_sent = self.send(text);
        if is_sent && self.relay.timer.borrow().is_none() {
            self.relay.after(PATIENCE_MS, Relay::fail);
        }
        is_sent
    }

    /// Cuts short the wait for the next try.
    pub fn hurry(&self) {
        if self.relay.socket.borrow().is_none() {
            self.relay.connect();
        }
    }

    /// Gives the socket up, as when the device has gone offline.
    pub fn reset(&self) {
        if self.relay.socket.borrow().is_some() {
            self.relay.fail();
        }
    }
}
