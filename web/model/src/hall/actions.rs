//! What a member does in a hall, by a press or of itself. One rule keeps them out of two live
//! games: a live challenge is withdrawn before a seat is asked for, and neither happens while they
//! have a live game or have asked for one.

use std::collections::BTreeSet;

use siege_sow_rules::Side;

use super::card::{Card, MAX_ROOMS};
use super::pairing::{Candidate, PATIENCE, partner_of};
use super::{
    Attention, Audience, Badge, Destination, Device, Hall, HallNotice, MAX_MEMBER_NAME, MINUTE,
    MemberId, RoomFacts, RoomStage, SECOND, Terms, tidy,
};
use crate::{Moment, Time};

/// The most games of one member in one club's hall. So many results still fit a card.
pub const MAX_GAMES: usize = 500;
/// The work of pairing grows with the square of this.
const MAX_PAIRED: usize = 150;
/// How long a guest waits for the host of a live challenge.
const ANSWER_TIME: Time = 30 * SECOND;
/// A live challenge is withdrawn once it has been off the hall's list for so long.
const LAPSE: Time = MINUTE;

#[derive(Clone, Debug, PartialEq)]
pub enum HallAction {
    /// Enters a club's hall under this name, or changes the name.
    Join(String),
    /// Without a side, the hall chooses one.
    Challenge {
        terms: Terms,
        side: Option<Side>,
        audience: Audience,
    },
    PairMe(Terms),
    /// Takes back the challenge, the wish to be paired, or the request for a live game's seat.
    Cancel,
    /// With the room of the challenge that was shown, which its author may have replaced since.
    Accept(MemberId, String),
    Decline(String),
    Hide(MemberId),
    /// Frees the member from a game that has not begun, or that the opponent has left.
    LeaveGame,
}

impl Hall {
    pub fn act(&mut self, action: &HallAction, device: &mut impl Device, moment: Moment) {
        self.read_rooms(device);
        self.settle(device, moment.now);
        self.notice = None;
        match action {
            HallAction::Join(name) => {
                (self.own.has_joined, self.own.card.name) = (true, tidy(name, MAX_MEMBER_NAME));
            }
            &HallAction::Challenge { terms, side, audience } => {
                // A second press must not withdraw what the first has posted.
                let is_posted = self.audience() == Some(audience)
                    && self.challenge().is_some_and(|facts| facts.room.terms == terms);
                if !is_posted && self.may_start() {
                    self.own.pairing = None;
                    self.post(terms, side, audience, device, moment);
                }
            }
            &HallAction::PairMe(terms) => {
                if self.own.pairing.is_none() && self.may_start() {
                    self.withdraw_challenge(device);
                    self.own.pairing = Some(terms);
                }
            }
            HallAction::Cancel => {
                self.own.pairing = None;
                match self.live_room().filter(|facts| facts.stage == RoomStage::Asked).cloned() {
                    Some(asked) => self.give_up(&asked, device),
                    None => self.withdraw_challenge(device),
                }
            }
            HallAction::Accept(host, room) => {
                let open = self.roster.open_challenge(*host, moment.now);
                if open.is_none_or(|challenge| challenge.room.id() != *room) {
                    self.notice = Some(HallNotice::Gone);
                } else if self.may_start() {
                    self.accept(*host, device, moment.now);
                }
            }
            HallAction::Decline(room) => self.note_dropped(room),
            HallAction::Hide(member) => drop(self.hidden.insert(*member)),
            HallAction::LeaveGame => {
                if let Some(game) = self.live_room().filter(|it| self.may_leave(it, moment.now)) {
                    self.give_up(&game.clone(), device);
                }
            }
        }
        self.sign_at = Some(moment.now);
        self.advance(device, moment);
    }

    pub(super) fn may_leave(&self, game: &RoomFacts, now: Time) -> bool {
        let card = game.opponent.and_then(|opponent| self.roster.card(opponent));
        let is_there = |card: &Card| {
            now < card.until && card.game.as_ref().is_some_and(|(room, _)| *room == game.room)
        };
        !game.is_begun || !card.is_some_and(is_there)
    }

    /// Ends whatever can no longer lead to a game.
    pub(super) fn settle(&mut self, device: &mut impl Device, now: Time) {
        let has_lapsed = self.own.card.until > 0 && now > self.own.card.until + LAPSE;
        self.own.pairing.take_if(|_| has_lapsed);
        if let Some((room, _)) =
            self.asking.take_if(|(id, _)| self.rooms.iter().all(|it| it.id != *id))
        {
            // Someone else has the seat, or the host has withdrawn.
            device.forget(&room);
            self.note_dropped(&room);
            self.tell(HallNotice::Gone);
        }
        let asked = self.live_room().filter(|facts| facts.stage == RoomStage::Asked);
        let since = self.asking.as_ref().map_or(now, |&(_, since)| since);
        self.asking = asked.map(|facts| (facts.id.clone(), since));
        if let Some(game) = self.live_room().cloned() {
            let has_left = |&opponent: &MemberId| {
                self.roster.card(opponent).is_some_and(|card| card.has_dropped(&game.room))
            };
            if let Some(opponent) = game.opponent.filter(has_left) {
                match game.is_on_screen && !game.is_begun {
                    true => self.destination = Some(Destination::Hall),
                    false => self.give_up(&game, device),
                }
                self.tell(HallNotice::OpponentLeft(opponent));
            } else if game.stage == RoomStage::Asked && now >= since + ANSWER_TIME {
                self.give_up(&game, device);
                self.tell(HallNotice::NoAnswer);
            }
        }
        let Some(challenge) = self.challenge().filter(|it| self.place.is_live(it.room.terms))
        else {
            return;
        };
        // Another tab stores a challenge's room a moment before its time.
        let is_timed = self.own.audience.as_ref().is_some_and(|(room, _)| *room == challenge.id);
        let notice = match self.audience() {
            _ if is_timed && has_lapsed => Some(HallNotice::Lapsed),
            Some(Audience::Member(member)) => self.roster.card(member).and_then(|card| {
                let has_other_game =
                    card.game.as_ref().is_some_and(|(it, _)| *it != challenge.room);
                let declined =
                    card.has_dropped(&challenge.room).then_some(HallNotice::Declined(member));
                declined.or((has_other_game || now >= card.until)
                    .then_some(HallNotice::Unavailable(member)))
            }),
            _ => None,
        };
        // A rematch can begin while a challenge is up.
        if notice.is_some() || self.live_room().is_some() {
            (self.own.pairing, self.notice) = (None, notice);
            self.withdraw_challenge(device);
        }
    }

    /// Takes the next step for a member who has pressed "Pair me".
    pub(super) fn pair(&mut self, device: &mut impl Device, moment: Moment) {
        let is_active = self.attention == Attention::Used && self.live_room().is_none();
        let Some(terms) = self.own.pairing.filter(|_| is_active) else { return };
        let now = moment.now;
        let is_for_me = |&member: &MemberId| {
            self.roster.open_challenge(member, now).is_some_and(|challenge| {
                challenge.audience == Audience::Member(self.me)
                    && !self.own.card.has_dropped(&challenge.room)
            })
        };
        let challenger = self.roster.present(now).map(|(member, _)| member).find(is_for_me);
        // Of two who both wait to be paired, only one may withdraw and ask: the one with the higher
        // id, or the other once that has plainly not happened.
        let is_mine_to_ask = |&partner: &MemberId| {
            self.roster.open_challenge(partner, now).is_some_and(|theirs| {
                theirs.audience != Audience::Pairing
                    || self.challenge().is_none()
                    || self.me > partner
                    || self.waited(self.me, now).min(self.waited(partner, now)) >= 2 * PATIENCE
            })
        };
        match challenger.or_else(|| self.partner(now).filter(is_mine_to_ask)) {
            Some(host) => self.accept(host, device, now),
            None if self.challenge().is_none() => {
                self.post(terms, None, Audience::Pairing, device, moment);
            }
            None => {}
        }
    }

    /// Whom the pairing gives this member now.
    pub(super) fn partner(&self, now: Time) -> Option<MemberId> {
        let own_card = self.card();
        let claimed: BTreeSet<_> =
            self.roster.present(now).flat_map(|(_, it)| &it.card.claims).collect();
        let others =
            self.roster.present(now).filter(|&(member, _)| member != self.me).take(MAX_PAIRED);
        let cards =
            others.map(|(member, heard)| (member, &heard.card)).chain([(self.me, &own_card)]);
        let is_free = |(_, card): &(MemberId, &Card)| {
            card.game.is_none()
                && card.claims.is_empty()
                && card.challenge.as_ref().is_none_or(|it| !claimed.contains(&it.room.id()))
        };
        let candidate = |(member, card): (MemberId, _)| {
            let challenge = self.roster.open_challenge(member, now);
            let is_seeking = match member == self.me {
                true => self.own.pairing.is_some(),
                false => challenge.is_some_and(|it| it.audience == Audience::Pairing),
            };
            Candidate { member, card, waited: is_seeking.then(|| self.waited(member, now)) }
        };
        partner_of(self.me, &cards.filter(is_free).map(candidate).collect::<Vec<_>>())
    }

    /// How long a member's challenge has been known here.
    pub(super) fn waited(&self, member: MemberId, now: Time) -> Time {
        let heard = self.roster.get(member).filter(|heard| heard.card.challenge.is_some());
        heard.map_or(0, |heard| now.saturating_sub(heard.challenge_since))
    }

    fn may_start(&mut self) -> bool {
        if self.own.card.results.len() + self.own.set_aside.len() >= MAX_GAMES {
            self.notice = Some(HallNotice::Full);
            return false;
        }
        self.own.has_joined = true;
        self.live_room().is_none()
    }

    fn post(
        &mut self,
        terms: Terms,
        side: Option<Side>,
        audience: Audience,
        device: &mut impl Device,
        moment: Moment,
    ) {
        self.withdraw_challenge(device);
        let terms = self.place.fixed_terms().unwrap_or(terms);
        let side = side.unwrap_or_else(|| self.fair_side(terms, moment.random));
        let room =
            device.create(terms.session(side), &self.badge(), &self.place.origin().to_string());
        self.own.audience = Some((room, audience));
        self.read_rooms(device);
        self.keep_presence(moment.now);
        self.sign_at = Some(moment.now);
    }

    /// A slow game's guest moves first, and so need not wait for the host. Otherwise the member
    /// gets the side that they have had less often.
    fn fair_side(&self, terms: Terms, random: u64) -> Side {
        let games = |side| self.own.card.results.values().filter(|it| it.side == side).count();
        match games(Side::First).cmp(&games(Side::Second)) {
            _ if !self.place.is_live(terms) => Side::Second,
            std::cmp::Ordering::Less => Side::First,
            std::cmp::Ordering::Greater => Side::Second,
            std::cmp::Ordering::Equal => Side::BOTH[(random % 2) as usize],
        }
    }

    fn accept(&mut self, host: MemberId, device: &mut impl Device, now: Time) {
        let Some(card) = self.roster.card(host) else { return };
        let Some(room) = card.challenge.as_ref().map(|it| it.room.clone()) else { return };
        let host_badge = Badge { member: host, name: card.name.clone() }.to_string();
        let is_live = self.place.is_live(room.terms);
        if is_live && self.challenge().is_some_and(|own| self.place.is_live(own.room.terms)) {
            self.withdraw_challenge(device);
        }
        device.join(&room.invitation(&self.place, host_badge), &self.badge());
        self.read_rooms(device);
        match is_live {
            true => self.asking = Some((room.id(), now)),
            false => self.destination = Some(Destination::Room(room.id())),
        }
    }

    fn withdraw_challenge(&mut self, device: &mut impl Device) {
        // Two tabs may each have posted one.
        for facts in self.rooms.iter().filter(|facts| facts.stage == RoomStage::Offered) {
            device.withdraw(&facts.id);
        }
        self.read_rooms(device);
    }

    /// A game that has begun stays among the member's online games, and counts if it is finished.
    fn give_up(&mut self, game: &RoomFacts, device: &mut impl Device) {
        match game.stage {
            RoomStage::Playing if game.is_begun => self.own.set_aside.push(game.id.clone()),
            _ => device.forget(&game.id),
        }
        self.asking = None;
        self.note_dropped(&game.id);
        self.read_rooms(device);
    }

    fn note_dropped(&mut self, room: &str) {
        let dropped = &mut self.own.card.dropped;
        dropped.retain(|other| other != room);
        dropped.insert(0, room.into());
        dropped.truncate(MAX_ROOMS);
    }

    /// A pairing that fails is simply tried again.
    fn tell(&mut self, notice: HallNotice) {
        self.notice = self.own.pairing.is_none().then_some(notice);
    }

    fn badge(&self) -> String {
        Badge { member: self.me, name: self.own.card.name.clone() }.to_string()
    }
}
