//! The socket to one relay, and the one subscription on it that all rooms share.

use gloo_events::EventListener;
use model::Time;
use model::online::RelayId;
use ui::browser::steady_now;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};

use super::nostr::{Frame, RoomFilter, random_bytes};
use super::service::update;

/// A phone that wakes may hold a socket that is dead but not closed. So much silence shows that.
const PATIENCE: Time = 10_000;
const FIRST_RETRY: Time = 500;
const LAST_RETRY: Time = 16_000;

struct Socket {
    inner: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// Fails where a page on HTTPS names a plain socket.
    fn open(relay: RelayId, url: &str) -> Option<Socket> {
        let inner = WebSocket::new(url).ok()?;
        let _listeners = [
            EventListener::new(&inner, "open", |_| update(|_| ())),
            EventListener::new(&inner, "close", move |_| update(|all| all.relay_closed(relay))),
            EventListener::new(&inner, "message", move |event| {
                let text = event.unchecked_ref::<MessageEvent>().data().as_string();
                update(|all| all.hear(relay, text.and_then(|text| Frame::parse(&text))))
            }),
        ];
        Some(Socket { inner, _listeners })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.inner.close();
    }
}

pub struct Relay {
    pub id: RelayId,
    pub url: String,
    socket: Option<Socket>,
    /// When to give up a socket that has not answered.
    answer_due: Option<Time>,
    /// No socket or subscription is opened before this time.
    retry_at: Time,
    failures: u32,
    /// Its id, and the rooms in it.
    subscription: Option<(String, Vec<RoomFilter>)>,
}

impl Relay {
    pub fn new(id: RelayId, url: String) -> Relay {
        Relay {
            id,
            url,
            socket: None,
            answer_due: None,
            retry_at: 0,
            failures: 0,
            subscription: None,
        }
    }

    /// Opens the socket, and subscribes to these rooms. Returns whether a subscription has ended.
    pub fn maintain(&mut self, rooms: Vec<RoomFilter>, now: Time) -> bool {
        if self.answer_due.is_some_and(|due| now >= due) {
            self.fail();
            return true;
        }
        let is_outdated = self.subscription.as_ref().is_some_and(|(_, old)| *old != rooms);
        if is_outdated {
            self.unsubscribe();
        }
        if now < self.retry_at {
            return is_outdated;
        }
        if self.socket.is_none() && self.answer_due.is_none() {
            (self.socket, self.answer_due) =
                (Socket::open(self.id, &self.url), Some(now + PATIENCE));
        } else if self.is_open() && self.subscription.is_none() && !rooms.is_empty() {
            let id = hex::encode(random_bytes::<8>());
            self.ask(&Frame::subscribe(&id, &rooms));
            self.subscription = Some((id, rooms));
        }
        is_outdated
    }

    pub fn carries(&self, tag: &str) -> bool {
        self.subscription.iter().flat_map(|(_, rooms)| rooms).any(|room| room.tag == tag)
    }

    /// Returns the frame, unless it belongs to an earlier subscription.
    pub fn hear(&mut self, frame: Option<Frame>) -> Option<Frame> {
        self.answer_due = None;
        let frame = frame?;
        self.failures = 0;
        if let Frame::Event(id, _) | Frame::CaughtUp(id) | Frame::Closed(id) = &frame {
            self.subscription.as_ref().filter(|(current, _)| current == id)?;
        }
        if let Frame::Closed(_) = frame {
            (self.subscription, self.retry_at) = (None, steady_now() + PATIENCE);
        }
        Some(frame)
    }

    /// Sends what the relay must answer.
    pub fn ask(&mut self, frame: &str) {
        self.send(frame);
        self.answer_due.get_or_insert(steady_now() + PATIENCE);
    }

    /// Gives the socket up, and waits ever longer before opening another.
    pub fn fail(&mut self) {
        (self.socket, self.subscription, self.answer_due) = (None, None, None);
        self.retry_at = steady_now() + (FIRST_RETRY << self.failures.min(8)).min(LAST_RETRY);
        self.failures += 1;
    }

    /// Has [`Relay::maintain`] connect or subscribe anew, without waiting.
    pub fn start_over(&mut self) {
        self.unsubscribe();
        self.retry_at = 0;
    }

    fn unsubscribe(&mut self) {
        if let Some((id, _)) = self.subscription.take() {
            self.send(&Frame::unsubscribe(&id));
        }
    }

    fn is_open(&self) -> bool {
        self.socket.as_ref().is_some_and(|socket| socket.inner.ready_state() == WebSocket::OPEN)
    }

    fn send(&self, frame: &str) {
        if let Some(socket) = self.socket.as_ref().filter(|_| self.is_open()) {
            let _ = socket.inner.send_with_str(frame);
        }
    }
}
