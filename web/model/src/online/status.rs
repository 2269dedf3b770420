//! What the screens show of a room.

use siege_sow_rules::Side;

use super::client::Client;
use super::format::game_text;
use super::statement::{NEXT_GAME, OfferKind, Phrase, Statement};
use super::{Key, Role};
use crate::Time;
use crate::seats::Seat;
use crate::session::Session;

/// A phrase stays on show until each player has moved once more.
const PHRASE_STEPS: u32 = 2;
/// A connection often comes back within this time, and is not worth a warning before.
pub const OUTAGE: Time = 4_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// A host whom nobody has joined yet.
    Inviting,
    /// A guest whom the host has not answered yet.
    Joining,
    Playing,
    Watching,
    /// The host has withdrawn the invitation.
    Withdrawn,
    /// A guest who has stopped waiting.
    Left,
}

/// What a room wants of its player, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum News {
    Turn,
    /// Of a draw or a takeback.
    Offer,
    /// A game that the player has not yet seen.
    Begun,
    /// The friend is ready for the next game of a series.
    Next,
    Rematch,
    Ended,
    /// The seat that the player asked for has gone to someone else.
    Taken,
    Withdrawn,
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
    pub is_host: bool,
    /// The key of the guest whom the host has seated.
    pub guest: Option<Key>,
    /// There is a game to show, and not only a wait for the other player.
    pub has_board: bool,
    /// Another guest's claim to the free seat comes before ours.
    pub has_rival: bool,
    pub news: Option<News>,
    /// The player has not yet seen the board of a game in progress.
    pub has_just_begun: bool,
    /// No relay has answered for some seconds.
    pub is_cut_off: bool,
    pub is_friend_here: bool,
    /// Some relay is passing beacons on, so a friend who sends none is away.
    pub hears_beacons: bool,
    /// The friend's messages are of a kind that this release cannot read.
    pub is_friend_newer: bool,
    pub delivery: Delivery,
    pub their_offer: Option<OfferKind>,
    /// With whether the friend has declined it.
    pub own_offer: Option<(OfferKind, bool)>,
    pub can_offer_draw: bool,
    pub can_ask_takeback: bool,
    pub can_claim: bool,
    pub wants_again: bool,
    pub friend_wants_again: bool,
    pub is_again_declined: bool,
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
        let is_withdrawn = match self.spectator.host() {
            Some(host) => host.own.statement.notes.is_withdrawn,
            None => self.unseated_as == Some(Stage::Withdrawn),
        };
        match (&self.seat.theirs, self.seat.role, self.seat.mine.notes.is_withdrawn) {
            _ if self.is_watching() => Stage::Watching,
            (Some(_), ..) => Stage::Playing,
            (None, Role::Host, false) => Stage::Inviting,
            (None, Role::Host, true) => Stage::Withdrawn,
            (None, Role::Guest, true) => Stage::Left,
            (None, Role::Guest, false) if is_withdrawn => Stage::Withdrawn,
            (None, Role::Guest, false) => Stage::Joining,
        }
    }

    pub(super) fn is_again_declined(&self) -> bool {
        self.seat.mine.notes.again
            && self.seat.their_notes().is_some_and(|notes| notes.declined == Some(NEXT_GAME))
    }

    fn has_rival(&self) -> bool {
        self.stage() == Stage::Joining
            && self.claims.is_any_ahead_of(&self.seat.mine, self.asked_at.unwrap_or(Time::MAX))
    }

    pub(super) fn has_board(&self) -> bool {
        match self.stage() {
            Stage::Playing | Stage::Watching => true,
            Stage::Joining if self.seat.mine.steps() > 0 => true,
            Stage::Joining => self.seat.may_begin() && self.has_read && !self.has_rival(),
            Stage::Inviting | Stage::Withdrawn | Stage::Left => false,
        }
    }

    /// A copy of the game with the move that a guest made for a seat that they then did not get.
    pub fn lost_game(&self) -> Option<Session> {
        let (seat, is_lost) =
            (&self.seat, matches!(self.stage(), Stage::Watching | Stage::Withdrawn));
        (is_lost && seat.mine.steps() > 0 && !seat.mine.notes.is_withdrawn).then(|| {
            let mut copy = Session::new(seat.mine.session.id.clone(), seat.mine.game().clone());
            copy.become_copy(copy.id.derived("seat taken"));
            Session { is_analysis: true, ..copy }
        })
    }

    fn news(&self) -> Option<News> {
        let (seat, session) = (&self.seat, &self.seat.mine.session);
        let is_unseen = self.starts_seen <= seat.mine.round;
        let is_open = session.game.outcome().is_none();
        let is_asked_again = seat.their_notes().is_some_and(|notes| notes.again)
            && seat.mine.notes.declined != Some(NEXT_GAME);
        Some(match self.stage() {
            _ if seat.mine.notes.is_withdrawn => return None,
            Stage::Watching if is_unseen => News::Taken,
            Stage::Withdrawn if is_unseen && seat.role == Role::Guest => News::Withdrawn,
            Stage::Playing if is_open && session.side_to_move() == seat.side() => News::Turn,
            Stage::Playing if is_open && seat.their_offer().is_some() => News::Offer,
            Stage::Playing if is_open && is_unseen => News::Begun,
            Stage::Playing if is_asked_again && session.next_in_series().is_some() => News::Next,
            Stage::Playing if is_asked_again => News::Rematch,
            Stage::Playing if self.ends_seen < self.games_ended() && !is_open => News::Ended,
            _ => return None,
        })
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
        RoomStatus {
            stage,
            is_host: seat.role == Role::Host,
            guest: if is_playing {
                seat.mine.guest.clone()
            } else {
                self.spectator.seated_guest().cloned()
            },
            has_board: self.has_board(),
            has_rival: self.has_rival(),
            news: self.news(),
            has_just_begun: is_playing
                && shown.game().outcome().is_none()
                && self.starts_seen <= shown.round,
            is_cut_off: matches!(self.connection, Some((false, since)) if steady >= since + OUTAGE),
            is_friend_here: self.presence.is_friend_here(steady),
            is_friend_newer: self.is_friend_newer,
            hears_beacons: self.outbox.beacon_relays(steady).next().is_some(),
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
            is_again_declined: self.is_again_declined(),
            phrases: self.statements().map(phrase),
        }
    }

    /// The game as this device shows and saves it, with names and clocks.
    pub fn session(&self) -> Session {
        let shown = self.shown();
        let seats = match self.stage() {
            Stage::Playing => Seat::Online.against(self.seat.side()),
            Stage::Watching => [Seat::Online; 2],
            _ => Seat::Invited.against(self.seat.side()),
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
