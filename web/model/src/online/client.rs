//! One device in a room: its seat, and what it has heard from the relays and has yet to send.

use std::rc::Rc;

use super::clocks::TurnTimer;
use super::message::{self, MarkedStatement, Message};
use super::outbox::{Outbox, Outgoing};
use super::presence::{Beacon, Presence};
use super::seat::{RoomAction, SeatState};
use super::spectator::Spectator;
use super::statement::{ReadError, Statement};
use super::{Invitation, Key, RelayId, Role, Stage};
use crate::{Moment, Time};

#[derive(Clone)]
pub struct Identity {
    pub key: Key,
    /// A short text that depends on the given one, and that only this seat can work out.
    pub mark: Rc<dyn Fn(&str) -> String>,
}

#[derive(Clone)]
pub struct Client {
    pub(super) identity: Identity,
    pub(super) invitation: Invitation,
    pub(super) seat: SeatState,
    pub(super) spectator: Spectator,
    pub(super) outbox: Outbox,
    pub(super) presence: Presence,
    pub(super) timer: Option<TurnTimer>,
    /// Whether a relay answered at the last poll, and the steady time since which that holds.
    pub(super) connection: Option<(bool, Time)>,
    pub(super) idle_since: Option<Time>,
    pub(super) ends_seen: u32,
    /// It had no seat when it was stored, which holds until the host is heard again.
    pub(super) was_watching: bool,
    pub(super) is_friend_newer: bool,
}

impl Client {
    pub fn new(invitation: Invitation, identity: Identity, name: &str) -> Client {
        let role = if identity.key == invitation.host { Role::Host } else { Role::Guest };
        let guest = (role == Role::Guest).then(|| identity.key.clone());
        let mine = Statement::opening(&invitation.opening, guest, name);
        Client {
            identity,
            invitation,
            seat: SeatState { role, mine, theirs: None },
            spectator: Spectator::default(),
            outbox: Outbox::default(),
            presence: Presence::default(),
            timer: None,
            connection: None,
            idle_since: None,
            ends_seen: 0,
            was_watching: false,
            is_friend_newer: false,
        }
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    /// The only keys worth listening to, or `None` while the host waits for any guest.
    pub fn authors(&self) -> Option<Vec<Key>> {
        let guest = self.seat.mine.guest.as_ref()?;
        let rival = self.spectator.seated_guest().filter(|&seated| seated != guest);
        Some([&self.invitation.host, guest].into_iter().chain(rival).cloned().collect())
    }

    /// The relay has sent all that it had stored for this room.
    pub fn relay_ready(&mut self, relay: RelayId) {
        self.outbox.note_ready(relay);
        self.presence.greet();
    }

    /// The subscription at this relay has ended, or is being replaced.
    pub fn relay_lost(&mut self, relay: RelayId) {
        self.outbox.note_lost(relay);
        self.connection.take_if(|(was_connected, _)| *was_connected && !self.outbox.is_connected());
    }

    pub fn relay_accepted(&mut self, relay: RelayId, revision: u32) {
        self.outbox.note_accepted(relay, revision);
    }

    /// Takes in a message that is dated `age` ago. The caller has checked that `author` signed it.
    pub fn receive(&mut self, relay: RelayId, author: &Key, text: &str, age: Time, moment: Moment) {
        let Some(said) = self.read_message(author, text, moment) else { return };
        if *author == self.identity.key {
            self.outbox.note_held(relay, said.text() == self.seat.mine.text());
        } else if self.is_watching() && !self.outbox.ready_relays().contains(&relay) {
            // A watcher may arrive in mid-turn. A stored message of that turn tells when it began,
            // but the first move does not: the clocks then still wait for the other player.
            let role = if *author == self.invitation.host { Role::Host } else { Role::Guest };
            if said.game().ply() > 1 || said.side(role) == said.session.side_to_move() {
                self.backdate_turn(
                    (said.round, said.steps()),
                    moment.now.saturating_sub(age),
                    moment,
                );
            }
        }
    }

    pub fn receive_beacon(&mut self, author: &Key, text: &str, moment: Moment) {
        let (name, message) = text.split_once('\n').unwrap_or_default();
        let Ok(beacon) = name.parse::<Beacon>() else { return };
        self.read_message(author, message, moment);
        if Some(author) == self.friend() {
            self.presence.hear(beacon, moment.steady);
        }
    }

    /// Returns whether the action was allowed.
    pub fn act(&mut self, action: &RoomAction, moment: Moment) -> bool {
        self.update_timer(moment);
        self.flag_if_out_of_time(moment);
        let is_allowed = *action != RoomAction::TimeOut || self.can_claim(moment.steady);
        is_allowed && !self.is_watching() && self.apply(action, moment)
    }

    /// The player is looking at the board: their clock may run, and an end is no longer news.
    pub fn note_seen(&mut self, moment: Moment) {
        self.ends_seen = self.games_ended();
        if self.stage() == Stage::Playing && self.seat.mine.notes.is_absent {
            self.apply(&RoomAction::Arrive, moment);
        }
    }

    /// What is to be sent now. Call it after every other call, and twice a second.
    pub fn poll(&mut self, is_on_screen: bool, moment: Moment) -> Vec<Outgoing> {
        let (now, is_connected) = (moment.steady, self.outbox.is_connected());
        self.connection.take_if(|(was_connected, _)| *was_connected != is_connected);
        self.connection.get_or_insert((is_connected, now));
        self.update_timer(moment);
        // Without a connection, another device of this seat may have moved in time.
        if is_connected {
            self.flag_if_out_of_time(moment);
        }
        let is_idle = self.is_watching() || !self.seat.mine.session.is_open();
        self.idle_since = is_idle.then(|| self.idle_since.unwrap_or(moment.now));
        if self.is_watching() {
            return Vec::new();
        }
        let Client { outbox, seat, identity, .. } = self;
        let message = outbox.due(now, || write(seat, identity));
        let can_be_heard = is_connected && self.friend().is_some();
        let beacon = can_be_heard.then(|| self.presence.due(is_on_screen, now)).flatten();
        let beacon = beacon.map(|beacon| Outgoing {
            relays: self.outbox.ready_relays(),
            text: format!("{beacon}\n{}", self.message()),
            revision: None,
        });
        message.into_iter().chain(beacon).collect()
    }

    /// Whether the host has given the seat to someone else.
    pub(super) fn is_watching(&self) -> bool {
        let Some(guest) = self.spectator.seated_guest() else { return self.was_watching };
        *guest != self.identity.key
            && (self.seat.theirs.is_none()
                || self.spectator.host().is_some_and(|host| host.rank() > self.seat.rank()))
    }

    /// The statement with the game on show: this seat's own, or for a watcher a player's.
    pub(super) fn shown(&self) -> &Statement {
        self.is_watching().then(|| self.spectator.game()).flatten().unwrap_or(&self.seat.mine)
    }

    pub(super) fn games_ended(&self) -> u32 {
        self.seat.mine.round + u32::from(self.seat.mine.game().outcome().is_some())
    }

    pub(super) fn connected_for(&self, steady: Time) -> Option<Time> {
        let (is_connected, since) = self.connection?;
        is_connected.then(|| steady.saturating_sub(since))
    }

    pub(super) fn message(&self) -> String {
        write(&self.seat, &self.identity)
    }

    fn friend(&self) -> Option<&Key> {
        match self.seat.role {
            Role::Host => self.seat.mine.guest.as_ref(),
            Role::Guest => Some(&self.invitation.host),
        }
    }

    /// Returns the author's statement, if the message could be read.
    fn read_message(&mut self, author: &Key, text: &str, moment: Moment) -> Option<Statement> {
        let is_friend = Some(author) == self.friend();
        let parsed = Message::parse(text);
        self.is_friend_newer |= is_friend && matches!(parsed, Err(ReadError::Newer));
        let message = parsed.ok()?;
        let statement = message.own.statement.clone();
        if self.seat.role == Role::Guest && is_friend {
            self.spectator.hear(Role::Host, &message);
        } else if Some(author) == self.spectator.seated_guest() {
            self.spectator.hear(Role::Guest, &message);
        }
        let is_ours = |echo: &&MarkedStatement| (self.identity.mark)(&echo.text) == echo.mark;
        if *author == self.identity.key {
            self.change_seat(moment, |seat| seat.hear_self(message));
        } else if let Some(echo) = message.echo.as_ref().filter(is_ours) {
            let guest = if self.seat.role == Role::Host { author } else { &self.identity.key };
            let names_guest = |said: &Statement| said.guest.as_ref() == Some(guest);
            if (is_friend || self.friend().is_none())
                && names_guest(&statement)
                && names_guest(&echo.statement)
            {
                self.change_seat(moment, |seat| seat.hear_friend(message.own, echo));
            }
        } else if self.friend().is_none() {
            self.change_seat(moment, |seat| seat.admit_guest(author, message.own));
        }
        self.update_timer(moment);
        Some(statement)
    }

    fn apply(&mut self, action: &RoomAction, moment: Moment) -> bool {
        let is_done = self.change_seat(moment, |seat| seat.act(action)).is_some();
        if is_done {
            let is_urgent = !matches!(action, RoomAction::Say(_) | RoomAction::Rename(_));
            self.outbox.note_change(is_urgent, moment.steady);
        }
        is_done
    }

    /// Changes the seat's state, and then updates its clock and queues its new message.
    pub(super) fn change_seat<T>(
        &mut self,
        moment: Moment,
        change: impl FnOnce(&mut SeatState) -> T,
    ) -> T {
        let (before, running) = (self.seat.mine.clone(), self.own_time(moment.steady));
        let had_met = self.seat.theirs.is_some();
        let result = change(&mut self.seat);
        if self.seat.mine.round == before.round && !self.seat.mine.has_same_game(&before) {
            self.report_time(&before, running);
        }
        let mine = &self.seat.mine;
        if mine.text() != before.text() {
            let is_awaited = mine.guest != before.guest || mine.round != before.round;
            self.outbox.note_change(is_awaited, moment.steady);
            self.idle_since = None;
        }
        if !had_met && self.seat.theirs.is_some() {
            self.presence.greet();
        }
        self.update_timer(moment);
        result
    }

    fn flag_if_out_of_time(&mut self, moment: Moment) {
        if self.own_time(moment.steady) == Some(0) {
            self.apply(&RoomAction::TimeOut, moment);
        }
    }
}

fn write(seat: &SeatState, identity: &Identity) -> String {
    let text = seat.mine.text();
    message::write(&text, &(identity.mark)(&text), seat.theirs.as_ref())
}
