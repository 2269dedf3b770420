//! One room: the protocol's client, with its keys, its storage and its view.

use std::collections::VecDeque;
use std::rc::Rc;

use model::online::relay::{BEACON_KIND, MESSAGE_KIND, RoomFilter, Topic};
use model::online::{Client, Key, Outgoing, RelayId, RoomAction, Snapshot, Stage, is_same_state};
use model::session::Session;
use model::{Moment, Time};
use ui::browser::{moment, now, storage};
use ui::widgets::Shared;

use super::connection::Connection;
use super::nostr::{Event, EventDates, ROOM_LIFETIME, RoomKey, SeatKey, random_bytes};
use super::stored::{self, StoredRoom};
use super::{RoomView, alerts, saved};
use crate::hall;

/// Every relay brings the same events, and checking one costs milliseconds.
const REMEMBERED_EVENTS: usize = 64;
const REMEMBERED_SENDS: usize = 16;
/// With many rooms, each is looked at this often, and not whenever another has news.
const REST: Time = 400;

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
    /// Whom the room listened to when it read those.
    authors: Option<Vec<Key>>,
    sent: VecDeque<SentMessage>,
    /// Until then, nothing has happened to it.
    rests_until: Time,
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
    pub fn from_text(text: &str, moment: Moment) -> Option<Room> {
        let stored = StoredRoom::parse(text)?;
        let (client, key) = stored.client(moment)?;
        Some(Room { stored: Some((text.into(), stored.snapshot)), ..Room::of(client, key, moment) })
    }

    pub fn of(client: Client, seat_key: SeatKey, moment: Moment) -> Room {
        let mut session = client.session();
        Room {
            view: RoomView {
                members: hall::name_players(client.invitation(), &mut session),
                invitation: Shared(Rc::new(client.invitation().clone())),
                session: Shared(Rc::new(session)),
                status: client.status(moment.steady),
                is_unsaved: false,
                has_copy: client.lost_game().is_some(),
                is_on_screen: false,
            },
            is_active: client.needs_connection(moment.now),
            room_key: RoomKey::new(&client.invitation().secret),
            client,
            seat_key,
            dates: EventDates::default(),
            known: VecDeque::new(),
            sent: VecDeque::new(),
            authors: None,
            rests_until: 0,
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

    /// What the room wants from the relays now, if anything.
    pub fn filter(&self) -> Option<RoomFilter> {
        self.is_active
            .then(|| RoomFilter { tag: self.tag().into(), authors: self.client.authors() })
    }

    pub fn follow(&mut self, connections: &[Connection]) {
        for Connection { id, relay, .. } in connections {
            if self.client.follow_relay(*id, relay.standing(Topic::Rooms, &self.room_key.tag)) {
                self.rests_until = 0;
            }
        }
    }

    /// Returns whether the action was allowed.
    pub fn act(&mut self, action: &RoomAction) -> bool {
        self.read_storage();
        (self.is_active, self.rests_until) = (true, 0);
        self.client.act(action, moment())
    }

    /// Stores what has changed, then sends it, and then updates the view. Returns whether that has
    /// changed. `lag` is how far the site's clock is ahead of this device's.
    pub fn advance(
        &mut self,
        is_on_screen: bool,
        lag: f64,
        moment: Moment,
        connections: &mut [Connection],
    ) -> bool {
        self.follow(connections);
        let is_resting = !self.is_active || moment.steady < self.rests_until;
        if is_resting && !is_on_screen && !self.view.is_on_screen {
            return false;
        }
        self.rests_until = moment.steady + REST;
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
            let event = self.seal(&outgoing, moment);
            let chosen = connections.iter_mut().filter(|each| outgoing.relays.contains(&each.id));
            chosen.for_each(|connection| connection.publish(&event, outgoing.priority));
        }
        self.is_active = is_on_screen || self.client.needs_connection(moment.now);
        self.update_view(is_on_screen, must_exist, moment)
    }

    fn update_view(&mut self, is_on_screen: bool, must_exist: bool, moment: Moment) -> bool {
        let (mut session, mut view) =
            (self.client.session(), RoomView { is_on_screen, ..self.view.clone() });
        view.has_copy = self.client.lost_game().is_some();
        view.status = self.client.status(moment.steady);
        view.members = hall::name_players(&view.invitation, &mut session);
        view.status.can_ask_takeback &=
            !hall::origin(&view.invitation).is_some_and(|it| it.is_strict);
        view.is_unsaved = self.is_seat_unsaved || self.is_game_unsaved;
        let is_changed = !is_same_state(&session, &view.session);
        // A guest has no game before they are seated, and a watcher never has one.
        let has_game = matches!(view.status.stage, Stage::Inviting | Stage::Playing);
        if has_game && (is_changed || !self.has_saved) {
            let updated = if is_changed { moment.now } else { 0 };
            saved::keep(Session { updated, ..session.clone() }, must_exist);
            self.has_saved = true;
        }
        if let Some(copy) =
            self.client.lost_game().filter(|_| self.view.status.stage == Stage::Joining)
        {
            saved::keep_copy(Session { updated: moment.now, ..copy });
        }
        if is_changed {
            view.session = Shared(Rc::new(session));
        }
        alerts::announce(&self.view, &view);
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
        let Some(text) = stored::text_of(self.id()) else { return false };
        let Some((known, _)) = self.stored.as_mut().filter(|(known, _)| *known != text) else {
            return true;
        };
        let stored = StoredRoom::parse(&text).filter(|stored| stored.key == self.seat_key.secret());
        let Some(stored) = stored else { return false };
        self.client.merge_snapshot(&stored.snapshot, moment());
        (*known, self.is_active, self.rests_until) = (text, true, 0);
        true
    }

    /// Returns whether the event was of any use.
    pub fn receive(&mut self, relay: RelayId, event: &Event) -> bool {
        // What was read before the seat was taken may mean more now.
        if std::mem::replace(&mut self.authors, self.client.authors()) != self.authors {
            self.known.clear();
        }
        // A greeting is answered at each relay that brings it.
        let is_beacon = event.kind == BEACON_KIND;
        let name = if is_beacon { format!("{relay} {}", event.id) } else { event.id.clone() };
        let is_own = event.pubkey == self.seat_key.public();
        if is_own && is_beacon || self.note_accepted(relay, &event.id) || self.known.contains(&name)
        {
            return true;
        }
        let Some(text) = self.open(event) else { return false };
        let (moment, before) = (moment(), self.client.serials());
        if is_beacon {
            self.client.receive_beacon(relay, &event.pubkey, &text, event.created_at, moment);
        } else {
            let age = self.dates.now(moment.now).saturating_sub(event.created_at) * 1000;
            self.client.receive(relay, &event.pubkey, &text, age, moment);
        }
        // Our own message tells what this very relay holds, so it is read from each.
        if is_own {
            self.dates.note_kept(event.created_at);
        } else {
            self.known.push_front(name);
            self.known.truncate(REMEMBERED_EVENTS);
        }
        self.rests_until = 0;
        self.client.serials() != before
    }

    /// Returns whether that is a message which this room has lately sent.
    pub fn note_accepted(&mut self, relay: RelayId, event: &str) -> bool {
        let Some(sent) = self.sent.iter().find(|sent| sent.event == event) else { return false };
        self.dates.note_accepted(sent.date, now());
        self.client.relay_accepted(relay, sent.revision);
        self.rests_until = 0;
        true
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
            Some(_) => (MESSAGE_KIND, self.dates.next(moment.now)),
            None => (BEACON_KIND, self.dates.now(moment.now)),
        };
        let content = self.room_key.seal(text, &self.seat_key.public(), random_bytes());
        let event = Event::new(
            kind,
            self.tag(),
            content,
            date,
            ROOM_LIFETIME,
            &self.seat_key,
            random_bytes(),
        );
        if let Some(revision) = *revision {
            self.sent.push_front(SentMessage { event: event.id.clone(), revision, date });
            self.sent.truncate(REMEMBERED_SENDS);
        }
        event
    }
}
