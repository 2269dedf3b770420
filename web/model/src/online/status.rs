//! What the screens show of a room.

use siege_sow_rules::Side;

use super::Role;
use super::client::Client;
use super::format::game_text;
use super::statement::{OfferKind, Phrase, Statement};
use crate::Time;
use crate::seats::Seat;
use crate::session::Session;

/// A phrase stays on show until each player has moved once more.
const PHRASE_STEPS: u32 = 2;
/// A connection often comes back within this time, and is not worth a warning before.
const OUTAGE: Time = 4_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// A host whom nobody has joined yet.
    Inviting,
    /// A guest whom the host has not answered yet.
    Joining,
    Playing,
    Watching,
}

/// How far the player's latest move, or other action, has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    Unsent,
    Sent,
    Confirmed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoomStatus {
    pub stage: Stage,
    /// No relay has answered for some seconds.
    pub is_cut_off: bool,
    pub is_friend_here: bool,
    /// The friend's messages are of a kind that this release cannot read.
    pub is_friend_newer: bool,
    pub is_own_move: bool,
    /// The game has ended, and the player has not looked at it since.
    pub is_end_unseen: bool,
    pub delivery: Delivery,
    pub their_offer: Option<OfferKind>,
    /// With whether the friend has declined it.
    pub own_offer: Option<(OfferKind, bool)>,
    pub can_offer_draw: bool,
    pub can_ask_takeback: bool,
    pub can_claim: bool,
    pub wants_again: bool,
    pub friend_wants_again: bool,
    /// What each side has just said.
    pub phrases: [Option<Phrase>; 2],
}

/// Whether two results of [`Client::session`] are the same.
pub fn is_same_state(one: &Session, other: &Session) -> bool {
    (one.seats, &one.names, &one.clock) == (other.seats, &other.names, &other.clock)
        && game_text(one) == game_text(other)
}

impl Client {
    pub fn stage(&self) -> Stage {
        match (&self.seat.theirs, self.seat.role) {
            _ if self.is_watching() => Stage::Watching,
            (Some(_), _) => Stage::Playing,
            (None, Role::Host) => Stage::Inviting,
            (None, Role::Guest) => Stage::Joining,
        }
    }

    pub fn status(&self, steady: Time) -> RoomStatus {
        let (seat, stage, shown) = (&self.seat, self.stage(), self.shown());
        let (mine, theirs) = (&seat.mine.notes, seat.their_notes());
        let is_playing = stage == Stage::Playing;
        let phrase = |said: Option<&Statement>| {
            let (phrase, steps) = said.filter(|said| said.round == shown.round)?.notes.phrase?;
            (shown.steps() <= steps + PHRASE_STEPS).then_some(phrase)
        };
        let declined = theirs.and_then(|notes| notes.declined);
        let is_over = shown.game().outcome().is_some();
        RoomStatus {
            stage,
            is_cut_off: matches!(self.connection, Some((false, since)) if steady >= since + OUTAGE),
            is_friend_here: self.presence.is_friend_here(steady),
            is_friend_newer: self.is_friend_newer,
            is_own_move: is_playing && !is_over && shown.session.side_to_move() == seat.side(),
            is_end_unseen: is_playing && is_over && self.ends_seen < self.games_ended(),
            delivery: match (seat.is_confirmed(), self.outbox.is_action_sent()) {
                (true, _) => Delivery::Confirmed,
                (false, true) => Delivery::Sent,
                (false, false) => Delivery::Unsent,
            },
            their_offer: seat.their_offer().map(|offer| offer.kind),
            own_offer: mine.offer.map(|offer| (offer.kind, declined == Some(offer.number))),
            can_offer_draw: is_playing && seat.can_offer(OfferKind::Draw),
            can_ask_takeback: is_playing && seat.can_offer(OfferKind::Takeback),
            can_claim: is_playing && self.can_claim(steady),
            wants_again: mine.again,
            friend_wants_again: theirs.is_some_and(|notes| notes.again),
            phrases: self.statements().map(phrase),
        }
    }

    /// The game as this device shows and saves it, with names and clocks.
    pub fn session(&self) -> Session {
        let shown = self.shown();
        let seats = match self.stage() {
            Stage::Inviting | Stage::Joining => Seat::Invited.against(self.seat.side()),
            Stage::Playing => Seat::Online.against(self.seat.side()),
            Stage::Watching => [Seat::Online; 2],
        };
        let names = Side::BOTH.map(|side| match self.statements()[side.index()] {
            Some(said) => said.name.clone(),
            None if side == shown.side(Role::Host) => self.invitation.host_name.clone(),
            None => String::new(),
        });
        Session { seats, names, clock: self.clock(), ..shown.session.clone() }
    }

    /// The serials of both players' statements. A message that leaves them alone brought no news.
    pub fn serials(&self) -> [Option<u32>; 2] {
        self.statements().map(|said| Some(said?.serial))
    }

    /// The latest statements of the first side's player and of the second's.
    pub(super) fn statements(&self) -> [Option<&Statement>; 2] {
        let theirs = self.seat.theirs.as_ref().map(|theirs| &theirs.statement);
        let (mut both, first_of_both) = match self.is_watching() {
            true => {
                (self.spectator.statements().map_or([None; 2], |both| both.map(Some)), Role::Host)
            }
            false => ([Some(&self.seat.mine), theirs], self.seat.role),
        };
        if self.shown().side(first_of_both) == Side::Second {
            both.reverse();
        }
        both
    }
}
