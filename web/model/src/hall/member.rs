//! One device in a hall: the cards that it has heard, and its member's own.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::card::{Card, Challenge, GameResult, MAX_ROOMS};
use super::outbox::Outbox;
use super::roster::{HeardCard, LONGEST_PRESENCE, Roster, SLOW_CHALLENGE, is_future};
use super::stored::Membership;
use super::{
    Audience, DAY, Device, MINUTE, MemberId, Place, RoomFacts, RoomStage, SECOND, Signed,
    StoredHall,
};
use crate::online::RelayId;
use crate::{Moment, Time};

/// Each member present adds so much to the time between two signs of presence. A class behind one
/// address then sends six a minute, whatever its size.
const PRESENCE_SHARE: Time = 10 * SECOND;
/// A member who leaves counts as present for so long, which covers a reload.
const PARTING: Time = 20 * SECOND;
/// A change that no press made waits so long, since another often follows it.
const DELAY: Time = 700;
const CLUB_CARD_LIFETIME: Time = 365 * DAY;

/// How a hall is on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attention {
    Elsewhere,
    /// On a projector, where it is no player's.
    Shown,
    Used,
}

/// Where the member is to be taken.
#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Room(String),
    /// Back from a game that the opponent has left before it began.
    Hall,
}

/// Why something that the member began has come to nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HallNotice {
    /// The challenge was taken or withdrawn first.
    Gone,
    NoAnswer,
    Declined(MemberId),
    /// The challenged member has begun another game, or left.
    Unavailable(MemberId),
    OpponentLeft(MemberId),
    /// The member was away for too long to keep a live challenge.
    Lapsed,
    /// Their card has room for no more results.
    Full,
}

#[derive(Clone, Debug)]
pub struct Hall {
    pub(super) place: Place,
    pub(super) me: MemberId,
    pub(super) own: Membership,
    pub(super) roster: Roster,
    pub(super) outbox: Outbox,
    /// The member's rooms in this hall, as last read.
    pub(super) rooms: Vec<RoomFacts>,
    pub(super) attention: Attention,
    pub(super) notice: Option<HallNotice>,
    /// Those whose challenges are not to be shown during this visit.
    pub(super) hidden: BTreeSet<MemberId>,
    /// The room in which the member waits for a live game's seat, and since when.
    pub(super) asking: Option<(String, Time)>,
    pub(super) destination: Option<Destination>,
    /// When to sign the card, which differs from the last one signed.
    pub(super) sign_at: Option<Time>,
    /// This tab was keeping the member present.
    was_present: bool,
}

impl Hall {
    pub fn new(place: Place, me: MemberId) -> Hall {
        Hall {
            place,
            me,
            own: Membership { is_sent: true, ..Membership::default() },
            roster: Roster::default(),
            outbox: Outbox::default(),
            rooms: Vec::new(),
            attention: Attention::Elsewhere,
            notice: None,
            hidden: BTreeSet::new(),
            asking: None,
            destination: None,
            sign_at: None,
            was_present: false,
        }
    }

    pub fn place(&self) -> &Place {
        &self.place
    }

    /// The same hall may be opened by a link with another name or other rules.
    pub fn set_place(&mut self, place: Place) {
        self.place = place;
    }

    pub fn stored(&self, key: String, visited: Time) -> StoredHall {
        StoredHall::new(&self.place, &self.own, key, visited)
    }

    /// Takes in what an earlier visit or another tab has stored.
    pub fn take_stored(&mut self, stored: &StoredHall) {
        let mut results = std::mem::replace(&mut self.own, stored.membership()).card.results;
        results.append(&mut self.own.card.results);
        self.own.card.results = results;
    }

    /// The cards to store beside that, and to give to [`Hall::receive`] on the next visit.
    pub fn cards_to_keep(&self) -> Vec<Rc<Signed>> {
        let mut cards = self.roster.worth_keeping();
        cards.retain(|card| card.author != self.me);
        cards.splice(0..0, self.roster.get(self.me).map(|own| own.signed.clone()));
        cards
    }

    pub fn set_attention(&mut self, attention: Attention) {
        self.attention = attention;
    }

    pub fn relay_ready(&mut self, relay: RelayId, now: Time) {
        self.outbox.note_ready(relay, now);
    }

    pub fn relay_lost(&mut self, relay: RelayId) {
        self.outbox.note_lost(relay);
    }

    /// The device has stopped listening to all relays.
    pub fn hang_up(&mut self) {
        self.outbox = Outbox::default();
    }

    pub fn relay_accepted(&mut self, relay: RelayId, id: &str) {
        if let Some((_, heard)) = self.roster.all().find(|(_, heard)| heard.signed.id == id) {
            self.outbox.note_accepted(relay, &heard.signed);
        }
    }

    /// Whether an event is worth decrypting and checking. Every relay brings the same ones.
    pub fn screen(
        &mut self,
        relay: RelayId,
        author: MemberId,
        date: Time,
        id: &str,
        now: Time,
    ) -> bool {
        if let Some(held) = self.roster.get(author).filter(|held| held.signed.id == id) {
            self.outbox.note_held(relay, &held.signed);
        }
        self.roster.is_news(author, date, id, now)
    }

    /// Takes in a card. The caller has checked its signature, unless it is one that was stored.
    pub fn receive(&mut self, relay: Option<RelayId>, signed: Signed, text: &str, now: Time) {
        if text.len() <= self.place.max_card()
            && self.roster.is_news(signed.author, signed.date, &signed.id, now)
        {
            relay.inspect(|&relay| self.outbox.note_held(relay, &signed));
            // A card that cannot be read still replaces its author's earlier one.
            let card = Card::parse(text).unwrap_or_default();
            self.roster.put(signed, card, &self.place, self.me, now);
        }
    }

    /// Follows the rooms and the cards, and signs a new card if there is news. Call it after every
    /// other call, when a room changes, and twice a second.
    pub fn advance(&mut self, device: &mut impl Device, moment: Moment) {
        self.read_rooms(device);
        self.settle(device, moment.now);
        self.pair(device, moment);
        self.keep_presence(moment.now);
        self.sign_if_changed(device, moment.now);
    }

    /// The cards to send now, and the relay for each.
    pub fn due(&mut self, moment: Moment) -> Vec<(RelayId, Rc<Signed>)> {
        self.outbox.due(&self.roster, self.me, moment.now, moment.random)
    }

    /// Whether someone is waiting for this card, which otherwise gives way to moves.
    pub fn is_news(&self, card: &Signed) -> bool {
        card.author == self.me && !self.own.is_sent
    }

    /// The tab is closing. Returns the card that says so and its relays, if the hall is to be told.
    pub fn part(
        &mut self,
        device: &mut impl Device,
        now: Time,
    ) -> Option<(Vec<RelayId>, Rc<Signed>)> {
        let is_free = self.challenge().is_none() && self.live_room().is_none();
        (self.was_present && is_free && self.own.is_sent).then_some(())?;
        self.own.card.until = whole_seconds(now + PARTING);
        self.sign(device, now);
        Some((self.outbox.ready_relays(), self.roster.get(self.me)?.signed.clone()))
    }

    pub fn needs_connection(&self) -> bool {
        self.attention != Attention::Elsewhere
            || self.was_present
            || self.challenge().is_some()
            || self.sign_at.is_some()
            || !self.own.is_sent
    }

    pub fn take_destination(&mut self) -> Option<Destination> {
        self.destination.take()
    }

    /// The room of the member's challenge.
    pub(super) fn challenge(&self) -> Option<&RoomFacts> {
        self.rooms.iter().find(|facts| facts.stage == RoomStage::Offered)
    }

    pub(super) fn audience(&self) -> Option<Audience> {
        let room = &self.challenge()?.id;
        let chosen = self.own.audience.as_ref().filter(|(id, _)| id == room);
        Some(chosen.map_or(Audience::Anyone, |&(_, audience)| audience))
    }

    /// The live game that the member plays or has asked for, which keeps them from any other.
    pub(super) fn live_room(&self) -> Option<&RoomFacts> {
        self.rooms.iter().find(|facts| {
            matches!(facts.stage, RoomStage::Asked | RoomStage::Playing)
                && self.place.is_live(facts.room.terms)
                && !self.own.set_aside.contains(&facts.id)
        })
    }

    /// What the member has to tell the hall now.
    pub(super) fn card(&self) -> Card {
        let challenge = self.challenge().zip(self.audience());
        let playing = self.live_room().filter(|facts| facts.stage == RoomStage::Playing);
        let asked = self.rooms.iter().filter(|facts| facts.stage == RoomStage::Asked);
        let card = Card {
            challenge: challenge
                .map(|(facts, audience)| Challenge { room: facts.room.clone(), audience }),
            game: playing.and_then(|facts| Some((facts.room.clone(), facts.opponent?))),
            claims: asked.map(|facts| facts.id.clone()).take(MAX_ROOMS).collect(),
            ..self.own.card.clone()
        };
        card.fitted_to(&self.place)
    }

    pub(super) fn read_rooms(&mut self, device: &mut impl Device) {
        let before = std::mem::replace(&mut self.rooms, device.rooms());
        // A request for a live game that has failed is deleted, or a relay's older message from the
        // host could revive it beside another game.
        let is_refused = |facts: &&RoomFacts| {
            facts.stage == RoomStage::Closed
                && facts.member == Some(self.me)
                && facts.side != facts.room.host_side
                && self.place.is_live(facts.room.terms)
        };
        self.rooms.iter().filter(is_refused).for_each(|facts| device.forget(&facts.id));
        self.rooms
            .retain(|facts| facts.member == Some(self.me) && facts.stage != RoomStage::Closed);
        self.own.set_aside.retain(|id| self.rooms.iter().any(|facts| facts.id == *id));
        for facts in &self.rooms {
            let was_waiting = |old: &RoomFacts| {
                matches!(old.stage, RoomStage::Offered | RoomStage::Asked) && old.id == facts.id
            };
            if facts.stage == RoomStage::Playing && before.iter().any(was_waiting) {
                (self.own.pairing, self.notice) = (None, None);
                let is_waiting = self.attention == Attention::Used;
                self.destination = is_waiting.then(|| Destination::Room(facts.id.clone()));
            }
            // A result that crosses another step can still change, so it is read every time.
            match (facts.stage, facts.opponent) {
                (RoomStage::Finished(score), Some(opponent)) if !self.place.is_public() => {
                    let result = GameResult { opponent, side: facts.side, score };
                    self.own.card.results.insert(facts.id.clone(), result);
                }
                _ => drop(self.own.card.results.remove(&facts.id)),
            }
        }
    }

    /// Moves `until` on while the member is here, and back when they go.
    pub(super) fn keep_presence(&mut self, now: Time) {
        let is_in_club = self.attention == Attention::Used
            || self.live_room().is_some()
            || self.rooms.iter().any(|facts| facts.is_on_screen);
        let is_live = self.challenge().map(|facts| self.place.is_live(facts.room.terms));
        let is_present =
            is_live == Some(true) || self.own.has_joined && !self.place.is_public() && is_in_club;
        let (left, until) = (self.own.card.until.saturating_sub(now), &mut self.own.card.until);
        if is_present {
            let crowd =
                self.roster.present(now).filter(|_| !self.place.is_public()).count() as Time;
            let period = (crowd * PRESENCE_SHARE).clamp(MINUTE, 6 * MINUTE);
            // A hidden tab's timers may fire only once a minute.
            if !(2 * MINUTE..=LONGEST_PRESENCE).contains(&left) {
                *until = whole_seconds(now + period + 2 * MINUTE);
            }
        } else if is_live == Some(false) {
            if !(SLOW_CHALLENGE - DAY..=SLOW_CHALLENGE).contains(&left) {
                *until = whole_seconds(now + SLOW_CHALLENGE);
            }
        } else if self.was_present {
            *until = whole_seconds(now + PARTING);
        }
        self.was_present = is_present;
    }

    fn sign_if_changed(&mut self, device: &mut impl Device, now: Time) {
        let (card, last) = (self.card(), self.roster.get(self.me));
        let is_kept = |last: &HeardCard| {
            self.attention == Attention::Elsewhere || now < last.signed.date + self.lifetime(&card)
        };
        if last.map_or(card == Card::default(), |last| last.card == card && is_kept(last)) {
            self.sign_at = None;
            self.own.is_sent |= last.is_none_or(|last| self.outbox.is_held(&last.signed));
        } else if now >= *self.sign_at.get_or_insert(now + DELAY) {
            let is_only_presence =
                last.is_some_and(|last| Card { until: last.card.until, ..card } == last.card);
            self.own.is_sent &= is_only_presence;
            self.sign(device, now);
        }
    }

    fn sign(&mut self, device: &mut impl Device, now: Time) {
        let (card, last) = (self.card(), self.roster.get(self.me));
        let next = last.map(|last| last.signed.date + SECOND).filter(|&date| !is_future(date, now));
        let date = whole_seconds(now).max(next.unwrap_or(0));
        let signed = device.sign(&card.text(), date, self.lifetime(&card));
        self.roster.put(signed, card, &self.place, self.me, now);
        self.sign_at = None;
    }

    /// How long relays are asked to keep a card.
    fn lifetime(&self, card: &Card) -> Time {
        match &card.challenge {
            _ if !self.place.is_public() => CLUB_CARD_LIFETIME,
            Some(challenge) if self.place.is_live(challenge.room.terms) => LONGEST_PRESENCE,
            // An empty card must outlast the slow challenge that it replaces.
            _ => SLOW_CHALLENGE,
        }
    }
}

fn whole_seconds(time: Time) -> Time {
    time - time % SECOND
}
