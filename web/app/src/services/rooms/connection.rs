//! The socket to one relay. The model's [`Relay`] decides what is done with it.

use gloo_events::EventListener;
use model::online::relay::{Answer, Order, Relay};
use model::online::{Priority, RelayId};
use ui::browser::steady_now;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};

use super::nostr::{Event, Frame};
use super::service::hear;

struct Socket {
    inner: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// Fails where a page on HTTPS names a plain socket.
    fn open(relay: RelayId, url: &str) -> Option<Socket> {
        let inner = WebSocket::new(url).ok()?;
        let _listeners = [
            EventListener::new(&inner, "open", move |_| hear(relay, Frame(Answer::Opened, None))),
            EventListener::new(&inner, "close", move |_| hear(relay, Frame(Answer::Closed, None))),
            EventListener::new(&inner, "message", move |event| {
                let text = event.unchecked_ref::<MessageEvent>().data().as_string();
                if let Some(frame) = text.and_then(|text| Frame::parse(&text)) {
                    hear(relay, frame);
                }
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

pub struct Connection {
    pub id: RelayId,
    pub url: String,
    pub relay: Relay,
    socket: Option<Socket>,
}

impl Connection {
    pub fn new(id: RelayId, url: String) -> Connection {
        Connection { id, url, relay: Relay::default(), socket: None }
    }

    pub fn carry_out(&mut self, order: Order) {
        match order {
            Order::Dial => self.socket = Socket::open(self.id, &self.url),
            Order::HangUp => self.socket = None,
            Order::Subscribe(serial, filters) => self.send(&Frame::subscribe(serial, &filters)),
            Order::Unsubscribe(serial) => self.send(&Frame::unsubscribe(serial)),
        }
    }

    pub fn publish(&mut self, event: &Event, priority: Priority) {
        self.send(&Frame::publish(event));
        self.relay.note_sent(&event.id, priority, steady_now());
    }

    fn send(&self, frame: &str) {
        let is_open = |socket: &&Socket| socket.inner.ready_state() == WebSocket::OPEN;
        if let Some(socket) = self.socket.as_ref().filter(is_open) {
            let _ = socket.inner.send_with_str(frame);
        }
    }
}
