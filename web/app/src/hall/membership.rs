//! One hall on this device: the model's hall, with its keys, its storage, its feed and its view.

use std::rc::Rc;

use model::hall::{Attention, Hall, HallAction, HallView, MemberId, Place, Signed, StoredHall};
use model::online::{Priority, RelayId};
use model::{Moment, Time};
use ui::browser::{moment, now, steady_now};
use ui::prelude::Callback;

use super::device::{Browser, CARD_KIND};
use super::inbox::{Inbox, PAGE};
use super::storage;
use crate::services::rooms::nostr::{Event, SeatKey};
use crate::services::rooms::{Feed, Heard, site_now};

/// How long events are checked before the page gets its turn, in milliseconds.
const SLICE: Time = 8;

/// A hall as the screens see it.
#[derive(Clone, PartialEq)]
pub struct Seen {
    pub view: Rc<HallView>,
    pub is_cut_off: bool,
    /// The browser has refused to store the member's key and results.
    pub is_unsaved: bool,
}

pub struct Membership {
    pub hall: Hall,
    pub attention: Attention,
    pub seen: Seen,
    browser: Browser,
    feed: Option<Feed>,
    inbox: Inbox,
    visited: Time,
    /// The text that this tab last read from storage or wrote there.
    stored: Option<String>,
    is_unsaved: bool,
    kept: Vec<Rc<Signed>>,
}

fn site_moment() -> Moment {
    Moment { now: site_now(), ..moment() }
}

impl Membership {
    /// As it was stored, or else a new one with a key of its own.
    pub fn load(place: Place) -> Membership {
        let (id, text) = (place.id(), storage::text(&place.id()));
        let stored = text.as_deref().and_then(StoredHall::parse);
        let key = stored.as_ref().and_then(|stored| SeatKey::parse(&stored.key));
        let browser = Browser::new(&place, key.unwrap_or_else(SeatKey::random));
        let mut hall = Hall::new(place, browser.member());
        stored.iter().for_each(|stored| hall.take_stored(stored));
        for (signed, text) in storage::cards(&id).iter().filter_map(|event| browser.open(event)) {
            hall.receive(None, signed, &text, site_now());
        }
        Membership {
            seen: Seen { view: hall.view(site_now()).into(), is_cut_off: false, is_unsaved: false },
            kept: hall.cards_to_keep(),
            hall,
            attention: Attention::Elsewhere,
            browser,
            feed: None,
            inbox: Inbox::default(),
            visited: stored.map_or(0, |stored| stored.visited),
            stored: text,
            is_unsaved: false,
        }
    }

    pub fn attend(&mut self, place: Place, attention: Attention) {
        self.hall.set_place(place);
        self.hall.set_attention(attention);
        (self.attention, self.visited) = (attention, now());
    }

    pub fn act(&mut self, action: &HallAction) {
        self.hall.act(action, &mut self.browser, site_moment());
    }

    /// Takes in what another tab has stored. Returns whether this member is still the stored one.
    pub fn read_storage(&mut self) -> bool {
        let text = storage::text(&self.hall.place().id());
        if text == self.stored {
            return true;
        }
        let stored = text.as_deref().and_then(StoredHall::parse);
        let stored = stored.filter(|stored| stored.key == self.browser.member_key.secret());
        stored
            .inspect(|stored| {
                self.hall.take_stored(stored);
                (self.stored, self.visited) = (text, stored.visited);
            })
            .is_some()
    }

    /// Stores what has changed, and then sends it. `listen` makes the callback for a new feed.
    pub fn advance(&mut self, listen: impl FnOnce() -> Callback<(RelayId, Heard)>) {
        let (moment, before) = (site_moment(), self.stored.as_deref().and_then(StoredHall::parse));
        self.hall.advance(&mut self.browser, moment);
        self.store(before);
        if !self.hall.needs_connection() {
            (self.feed, self.inbox) = (None, Inbox::default());
            return self.hall.hang_up();
        }
        let tag = &self.browser.hall_key.tag;
        let feed = self.feed.get_or_insert_with(|| Feed::open(tag, CARD_KIND, PAGE, listen()));
        for (relay, card) in self.hall.due(moment) {
            let priority =
                if self.hall.is_news(&card) { Priority::News } else { Priority::Presence };
            publish(feed, relay, &card, priority);
        }
    }

    /// Tells the hall that the tab is closing.
    pub fn part(&mut self) {
        if let (Some(feed), Some((relays, card))) =
            (&self.feed, self.hall.part(&mut self.browser, site_now()))
        {
            relays.into_iter().for_each(|relay| publish(feed, relay, &card, Priority::Presence));
            self.store(None);
        }
    }

    pub fn is_connected(&self) -> bool {
        self.feed.is_some()
    }

    pub fn look(&self) -> Seen {
        let mut view = self.hall.view(site_now());
        // Once the stored events are checked, a trickle of new ones does not unsettle the list.
        view.is_ready &= self.seen.view.is_ready || self.inbox.is_empty();
        let is_cut_off = self.feed.as_ref().is_some_and(Feed::is_cut_off);
        Seen { view: view.into(), is_cut_off, is_unsaved: self.is_unsaved }
    }

    pub fn hear(&mut self, relay: RelayId, heard: Heard) {
        match heard {
            Heard::Event(event) => self.inbox.push(relay, event, self.hall.place().max_card()),
            Heard::CaughtUp => {
                self.check_events();
                self.hall.relay_ready(relay, site_now());
                if let (Some(feed), Some(until)) = (&self.feed, self.inbox.end_page(relay)) {
                    feed.read_back(relay, until);
                }
            }
            Heard::Lost => {
                self.inbox.forget(relay);
                self.hall.relay_lost(relay);
            }
            Heard::Accepted(id) => self.hall.relay_accepted(relay, &id),
        }
    }

    /// Checks events for one slice of time. Returns whether more are waiting.
    pub fn check_events(&mut self) -> bool {
        let (end, now) = (steady_now() + SLICE, site_now());
        while steady_now() < end
            && let Some((relay, event)) = self.inbox.pop()
        {
            self.check(relay, &event, now);
        }
        !self.inbox.is_empty()
    }

    /// The cheapest checks come first.
    fn check(&mut self, relay: RelayId, event: &Event, now: Time) -> Option<()> {
        let (author, date) = (MemberId::parse(&event.pubkey)?, event.created_at.checked_mul(1000)?);
        let is_card = event.kind == CARD_KIND && event.room() == Some(&self.browser.hall_key.tag);
        (is_card && self.hall.screen(relay, author, date, &event.id, now)).then_some(())?;
        let (signed, text) = self.browser.open(event).filter(|_| event.is_genuine())?;
        self.hall.receive(Some(relay), signed, &text, now);
        Some(())
    }

    fn store(&mut self, before: Option<StoredHall>) {
        let id = self.hall.place().id();
        let stored = self.hall.stored(self.browser.member_key.secret(), self.visited);
        if before.is_none_or(|before| !before.has_same_membership(&stored)) {
            let text = stored.text();
            self.is_unsaved = !storage::keep(&id, &text);
            self.stored = Some(text);
        }
        let cards = self.hall.cards_to_keep();
        if cards != self.kept {
            storage::keep_cards(&id, &cards);
            self.kept = cards;
        }
    }
}

fn publish(feed: &Feed, relay: RelayId, card: &Signed, priority: Priority) {
    let event = serde_json::from_str(&card.event).expect("it was written from an event");
    feed.publish(relay, &event, priority);
}
