//! A room's subscription at one relay.

use std::collections::VecDeque;

use model::Time;
use model::online::Key;

use crate::services::rooms::wire::{Connection, Event, Frame, random_bytes};

/// A relay may bring so many events that change nothing in a period. Then it is not listened to
/// for the rest of that, and is afterwards asked for what it holds.
const WASTE_LIMIT: u32 = 40;
const PERIOD: Time = 10_000;
const REMEMBERED_SENDS: usize = 16;

/// A message that the relay has yet to answer.
pub struct Sent {
    id: String,
    pub edition: u32,
    pub date: u64,
}

pub struct Line {
    pub connection: Connection,
    pub subscription: Option<String>,
    /// When to subscribe again.
    pub renew_at: Option<Time>,
    sent: VecDeque<Sent>,
    /// When the period ends, and the count so far.
    waste: (Time, u32),
}

impl Line {
    pub fn new(connection: Connection) -> Line {
        Line {
            connection,
            subscription: None,
            renew_at: Some(0),
            sent: VecDeque::new(),
            waste: (0, 0),
        }
    }

    pub fn subscribe(&mut self, room: &str, authors: Option<&[Key]>) {
        self.unsubscribe();
        let id = hex::encode(random_bytes::<8>());
        self.subscription =
            self.connection.ask(&Frame::subscribe(&id, room, authors)).then_some(id);
        self.renew_at = None;
    }

    pub fn unsubscribe(&mut self) {
        if let Some(id) = self.subscription.take() {
            self.connection.send(&Frame::unsubscribe(&id));
        }
    }

    /// Leaves a relay alone for a while that has closed the subscription, or floods it.
    pub fn rest(&mut self, now: Time) {
        self.unsubscribe();
        self.renew_at = Some(now + PERIOD);
    }

    pub fn is_for_us(&self, subscription: &String) -> bool {
        self.subscription.as_ref() == Some(subscription)
    }

    pub fn publish(&mut self, event: &Event, edition: Option<u32>) {
        self.connection.ask(&Frame::publish(event));
        let sent =
            edition.map(|edition| Sent { id: event.id.clone(), edition, date: event.created_at });
        sent.into_iter().for_each(|sent| self.sent.push_front(sent));
        self.sent.truncate(REMEMBERED_SENDS);
    }

    pub fn answered(&mut self, id: &str) -> Option<Sent> {
        self.sent.remove(self.sent.iter().position(|sent| sent.id == id)?)
    }

    /// Counts an event that changed nothing, and tells whether there have been too many.
    pub fn note_waste(&mut self, now: Time) -> bool {
        let (ends, count) = self.waste;
        self.waste = if now < ends { (ends, count + 1) } else { (now + PERIOD, 1) };
        self.waste.1 > WASTE_LIMIT
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.unsubscribe();
    }
}
