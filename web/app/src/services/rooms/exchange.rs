//! Between the relays and the protocol: events are checked and opened on the way in, and sealed
//! and signed on the way out.

use std::collections::VecDeque;

use model::Moment;
use model::online::{Client, Key, Parcel};

use super::line::Line;
use crate::services::rooms::wire::{
    Event, Frame, Kind, RoomKey, SeatKey, Signal, Stamps, random_bytes,
};

/// Every relay brings the same events, and checking one costs milliseconds.
const REMEMBERED_EVENTS: usize = 64;

pub struct Exchange {
    pub lines: Vec<Line>,
    seat: SeatKey,
    own_key: Key,
    room: RoomKey,
    stamps: Stamps,
    authors: Option<Vec<Key>>,
    /// The ids of the events that the client has written or read.
    known: VecDeque<String>,
}

impl Exchange {
    pub fn new(lines: Vec<Line>, seat: SeatKey, secret: &str, clock_lag: f64) -> Exchange {
        let (own_key, room, stamps) = (seat.public(), RoomKey::new(secret), Stamps::new(clock_lag));
        Exchange { lines, seat, own_key, room, stamps, authors: None, known: VecDeque::new() }
    }

    /// Returns whether the client may have changed.
    pub fn hear(
        &mut self,
        relay: usize,
        signal: &Signal,
        client: &mut Client,
        moment: Moment,
    ) -> bool {
        let line = &mut self.lines[relay];
        match signal {
            Signal::Opened => line.renew_at = Some(0),
            Signal::Lost => {
                line.subscription = None;
                client.relay_lost(relay);
            }
            Signal::Said(frame) => match &**frame {
                Frame::Event(id, event) if line.is_for_us(id) => {
                    return self.take_in(relay, event, client, moment);
                }
                Frame::CaughtUp(id) if line.is_for_us(id) => client.relay_ready(relay),
                Frame::Closed(id) if line.is_for_us(id) => {
                    line.rest(moment.steady);
                    client.relay_lost(relay);
                }
                Frame::Accepted(id) => {
                    let Some(sent) = line.answered(id) else { return false };
                    self.stamps.note_kept(sent.date);
                    client.relay_accepted(relay, sent.edition);
                }
                Frame::Refused(id, true) => {
                    line.answered(id).iter().for_each(|sent| self.stamps.note_refused(sent.date));
                }
                _ => return false,
            },
        }
        true
    }

    fn take_in(
        &mut self,
        relay: usize,
        event: &Event,
        client: &mut Client,
        moment: Moment,
    ) -> bool {
        let is_own = event.pubkey == self.own_key;
        if self.known.contains(&event.id) {
            return false;
        }
        let before = client.latest();
        // The cheapest checks come first.
        let is_wanted = self.authors.as_ref().is_none_or(|authors| authors.contains(&event.pubkey));
        let text = is_wanted.then(|| self.room.open(&event.content, &event.pubkey)).flatten();
        let text = text.filter(|_| event.is_genuine());
        match &text {
            Some(text) if event.is(Kind::Beacon) => {
                client.receive_beacon(&event.pubkey, text, moment)
            }
            Some(text) => client.receive(relay, &event.pubkey, text, moment),
            None => {}
        }
        if text.is_some() && is_own && event.is(Kind::Message) {
            // It tells what this very relay holds, so it is read again from each.
            self.stamps.note_kept(event.created_at);
        } else if text.is_some() {
            self.remember(event);
        }
        let is_news = client.latest() != before;
        if !is_news && self.lines[relay].note_waste(moment.steady) {
            self.lines[relay].rest(moment.steady);
            client.relay_lost(relay);
            return true;
        }
        text.is_some()
    }

    fn remember(&mut self, event: &Event) {
        self.known.push_front(event.id.clone());
        self.known.truncate(REMEMBERED_EVENTS);
    }

    /// Subscribes wherever that is due, or everywhere if the seats have changed.
    pub fn listen(&mut self, client: &mut Client, moment: Moment) {
        let authors = client.authors();
        let has_changed = authors != self.authors;
        self.authors = authors;
        for (relay, line) in self.lines.iter_mut().enumerate() {
            if has_changed || line.renew_at.is_some_and(|time| moment.steady >= time) {
                // What meant nothing before the seats were known may mean something now.
                self.known.clear();
                line.subscribe(&self.room.tag, self.authors.as_deref());
                client.relay_asked_again(relay);
            }
        }
    }

    pub fn send(&mut self, Parcel { relays, text, edition }: Parcel, moment: Moment) {
        let (kind, date) = match edition {
            Some(_) => (Kind::Message, self.stamps.next(moment.now)),
            None => (Kind::Beacon, self.stamps.now(moment.now)),
        };
        let content = self.room.seal(&text, &self.own_key, random_bytes());
        let event = Event::new(kind, &self.room.tag, content, date, &self.seat, random_bytes());
        self.remember(&event);
        relays.into_iter().for_each(|relay| self.lines[relay].publish(&event, edition));
    }
}
