//! One room: the protocol's client, with its keys, its storage and its view.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use model::online::{
    Client, Invitation, Outgoing, RelayId, RoomAction, Snapshot, Stage, is_same_state,
};
use model::session::Session;
use model::{Moment, Time};
use ui::browser::relays::Relays;
use ui::browser::{moment, storage};
use ui::widgets::Shared;

use super::nostr::{Event, EventDates, Frame, Kind, RoomFilter, RoomKey, SeatKey, random_bytes};
use super::stored::{self, StoredRoom};
use super::{RoomView, alerts, save};

/// Every relay brings the same events, and checking one costs milliseconds.
const REMEMBERED_EVENTS: usize = 64;
const REMEMBERED_SENDS: usize = 16;
/// A relay that brings more events with no news in one period is ignored for the next.
const FLOOD_LIMIT: u32 = 40;
const FLOOD_PERIOD: Time = 10_000;

/// A message that relays may yet answer.
struct SentMessage {
    event: String,
    revision: u32,
    date: u64,
}

pub struct Room {
    pub client: Client,
    pub seat_key: SeatKey,
    room_key: RoomKey,
    dates: EventDates,
    /// The ids of the events that need no second reading.
    known: VecDeque<String>,
    sent: VecDeque<SentMessage>,
    /// For each relay, when its period ends and its count of events with no news.
    floods: BTreeMap<RelayId, (Time, u32)>,
    /// The text that this tab last read from storage or wrote there, and its own snapshot by then.
    stored: Option<(String, Snapshot)>,
    is_seat_unsaved: bool,
    pub is_game_unsaved: bool,
    /// Its game has been merged into the saved ones during this visit.
    has_saved: bool,
    /// It is on screen, or needs a connection for another reason.
    pub is_active: bool,
    pub view: RoomView,
}

impl Room {
    pub fn new(invitation: &Invitation, key: SeatKey, name: &str) -> Room {
        Room::of(Client::new(invitation.clone(), key.identity(), name), key, moment())
    }

    pub fn from_text(text: &str, moment: Moment) -> Option<Room> {
        let stored = StoredRoom::parse(text)?;
        let (client, key) = stored.client(moment)?;
        Some(Room { stored: Some((text.into(), stored.snapshot)), ..Room::of(client, key, moment) })
    }

    fn of(client: Client, seat_key: SeatKey, moment: Moment) -> Room {
        Room {
            view: RoomView {
                invitation: Shared(Rc::new(client.invitation().clone())),
                session: Shared(Rc::new(client.session())),
                status: client.status(moment.steady),
                is_unsaved: false,
                is_on_screen: false,
            },
            is_active: client.needs_connection(moment.now),
            room_key: RoomKey::new(&client.invitation().secret),
            client,
            seat_key,
            dates: EventDates::default(),
            known: VecDeque::new(),
            sent: VecDeque::new(),
            floods: BTreeMap::new(),
            stored: None,
            is_seat_unsaved: false,
            is_game_unsaved: false,
            has_saved: false,
        }
    }

    pub fn id(&self) -> &str {
        self.client.invitation().room()
    }

    /// What relays know the room by.
    pub fn tag(&self) -> &str {
        &self.room_key.tag
    }

    pub fn relay_urls<'a>(&'a self, listed: &'a Relays) -> impl Iterator<Item = &'a String> {
        listed.urls.iter().chain(&self.client.invitation().relays)
    }

    /// What the room wants from a relay now, if anything.
    pub fn filter(&self, relay: RelayId, now: Time) -> Option<RoomFilter> {
        let is_flooded = |&(ends, count): &(Time, u32)| count > FLOOD_LIMIT && now < ends;
        (self.is_active && !self.floods.get(&relay).is_some_and(is_flooded))
            .then(|| RoomFilter { tag: self.tag().into(), authors: self.client.authors() })
    }

    pub fn act(&mut self, action: &RoomAction) {
        self.read_storage();
        self.client.act(action, moment());
    }

    /// Stores what has changed, then sends it, and then updates the view. Returns whether that has
    /// changed. `lag` is how far the site's clock is ahead of this device's.
    pub fn advance(
        &mut self,
        is_on_screen: bool,
        lag: f64,
        moment: Moment,
        mut send: impl FnMut(RelayId, &str),
    ) -> bool {
        if !self.is_active && !is_on_screen {
            return false;
        }
        // An earlier release kept the room of a deleted game, which must not bring the game back.
        let must_exist = self.stored.as_ref().is_some_and(|(_, old)| old.may_be_orphaned());
        if is_on_screen && !gloo_utils::document().hidden() {
            self.client.note_seen(moment);
        }
        let outgoing = self.client.poll(is_on_screen, moment);
        if self.stored.as_ref().is_none_or(|(_, old)| *old != self.client.snapshot()) {
            self.read_storage();
            self.store();
        }
        self.dates.set_site_lag(lag);
        for outgoing in outgoing {
            let frame = Frame::publish(&self.seal(&outgoing, moment));
            outgoing.relays.iter().for_each(|&relay| send(relay, &frame));
        }
        self.is_active = is_on_screen || self.client.needs_connection(moment.now);
        self.update_view(is_on_screen, must_exist, moment)
    }

    fn update_view(&mut self, is_on_screen: bool, must_exist: bool, moment: Moment) -> bool {
        let (session, mut view) =
            (self.client.session(), RoomView { is_on_screen, ..self.view.clone() });
        view.status = self.client.status(moment.steady);
        view.is_unsaved = self.is_seat_unsaved || self.is_game_unsaved;
        let is_changed = !is_same_state(&session, &view.session);
        // A guest has no game before they are seated, and a watcher never has one.
        let has_game = matches!(view.status.stage, Stage::Inviting | Stage::Playing);
        if has_game && (is_changed || !self.has_saved) {
            let updated = if is_changed { moment.now } else { 0 };
            save(Session { updated, ..session.clone() }, must_exist);
            self.has_saved = true;
        }
        if is_changed {
            view.session = Shared(Rc::new(session));
        }
        alerts::chime_for_news(&self.view, &view);
        std::mem::replace(&mut self.view, view) != self.view
    }

    pub fn store(&mut self) {
        let stored = StoredRoom::of(&self.client, &self.seat_key);
        let text = stored.text();
        self.is_seat_unsaved = storage::set(&stored::key_of(self.id()), &text).is_err();
        self.stored = Some((text, stored.snapshot));
    }

    /// Takes in what another tab has stored. Returns whether this seat is still the stored one.
    pub fn read_storage(&mut self) -> bool {
        let Some(text) = storage::get(&stored::key_of(self.id())) else { return false };
        let Some((known, _)) = self.stored.as_mut().filter(|(known, _)| *known != text) else {
            return true;
        };
        let stored = StoredRoom::parse(&text).filter(|stored| stored.key == self.seat_key.secret());
        let Some(stored) = stored else { return false };
        self.client.merge_snapshot(&stored.snapshot, moment());
        (*known, self.is_active) = (text, true);
        true
    }

    pub fn relay_lost(&mut self, relay: RelayId) {
        self.client.relay_lost(relay);
        // The next subscription must show what the relay holds, and may be for other authors.
        self.known.clear();
    }

    pub fn receive(&mut self, relay: RelayId, event: &Event) {
        if self.known.contains(&event.id) {
            return;
        }
        let (moment, before) = (moment(), self.client.serials());
        match self.open(event) {
            Some(text) if event.is(Kind::Beacon) => {
                self.client.receive_beacon(&event.pubkey, &text, moment);
                self.remember(event);
            }
            Some(text) => {
                let age = self.dates.now(moment.now).saturating_sub(event.created_at) * 1000;
                self.client.receive(relay, &event.pubkey, &text, age, moment);
                // Our own message tells what this very relay holds, so it is read from each.
                if event.pubkey == self.seat_key.public() {
                    self.dates.note_kept(event.created_at);
                } else {
                    self.remember(event);
                }
            }
            None => {}
        }
        if self.client.serials() == before {
            let (ends, count) = self.floods.entry(relay).or_default();
            *count = if moment.steady < *ends { *count + 1 } else { 1 };
            if *count == 1 || *count > FLOOD_LIMIT {
                *ends = moment.steady + FLOOD_PERIOD;
            }
        }
    }

    pub fn note_accepted(&mut self, relay: RelayId, event: &str) {
        if let Some(sent) = self.sent.iter().find(|sent| sent.event == event) {
            self.dates.note_kept(sent.date);
            self.client.relay_accepted(relay, sent.revision);
        }
    }

    pub fn note_date_refused(&mut self, event: &str) {
        if let Some(sent) = self.sent.iter().find(|sent| sent.event == event) {
            self.dates.note_refused(sent.date);
        }
    }

    /// The text of a genuine event. The cheapest checks come first.
    fn open(&self, event: &Event) -> Option<String> {
        self.client.authors().is_none_or(|authors| authors.contains(&event.pubkey)).then_some(())?;
        self.room_key.open(&event.content, &event.pubkey).filter(|_| event.is_genuine())
    }

    fn seal(&mut self, Outgoing { text, revision, .. }: &Outgoing, moment: Moment) -> Event {
        let (kind, date) = match revision {
            Some(_) => (Kind::Message, self.dates.next(moment.now)),
            None => (Kind::Beacon, self.dates.now(moment.now)),
        };
        let content = self.room_key.seal(text, &self.seat_key.public(), random_bytes());
        let event = Event::new(kind, self.tag(), content, date, &self.seat_key, random_bytes());
        if let Some(revision) = *revision {
            self.sent.push_front(SentMessage { event: event.id.clone(), revision, date });
            self.sent.truncate(REMEMBERED_SENDS);
        }
        self.remember(&event);
        event
    }

    fn remember(&mut self, event: &Event) {
        self.known.push_front(event.id.clone());
        self.known.truncate(REMEMBERED_EVENTS);
    }
}
