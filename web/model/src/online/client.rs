//! One device in a room: its seat, and what it has heard from the relays and has yet to send.

use std::rc::Rc;

use super::claims::{Claim, Claims, is_fair};
use super::clocks::TurnTimer;
use super::message::{self, MarkedStatement, Message};
use super::outbox::{Outbox, Outgoing};
use super::presence::{Beacon, Presence};
use super::relay::{Priority, Standing};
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
    pub(super) claims: Claims,
    pub(super) outbox: Outbox,
    pub(super) presence: Presence,
    pub(super) timer: Option<TurnTimer>,
    /// Whether a relay answered at the last poll, and the steady time since which that holds.
    pub(super) connection: Option<(bool, Time)>,
    pub(super) idle_since: Option<Time>,
    /// How many of the room's games the player has seen begin, and end.
    pub(super) starts_seen: u32,
    pub(super) ends_seen: u32,
    /// When a guest asked for the seat.
    pub(super) asked_at: Option<Time>,
    /// A relay has sent all that it had stored, so any earlier claim is known.
    pub(super) has_read: bool,
    /// Why a guest had no seat when it was stored, which holds until the host is heard again.
    pub(super) unseated_as: Option<Stage>,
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
            claims: Claims::default(),
            outbox: Outbox::default(),
            presence: Presence::default(),
            timer: None,
            connection: None,
            idle_since: None,
            starts_seen: 0,
            ends_seen: 0,
            asked_at: None,
            has_read: false,
            unseated_as: None,
            is_friend_newer: false,
        }
    }

    /// A client that never asks for the seat.
    pub fn watcher(invitation: Invitation, identity: Identity) -> Client {
        let client = Client::new(invitation, identity, "");
        Client { unseated_as: Some(Stage::Watching), starts_seen: 1, ..client }
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    /// The only keys worth listening to, or `None` while the seat is free.
    pub fn authors(&self) -> Option<Vec<Key>> {
        let is_taken = self.seat.theirs.is_some() || self.spectator.seated_guest().is_some();
        let guest = self.seat.mine.guest.as_ref().filter(|_| is_taken)?;
        let rival = self.spectator.seated_guest().filter(|&seated| seated != guest);
        Some([&self.invitation.host, guest].into_iter().chain(rival).cloned().collect())
    }

    /// Takes in how this room's subscription stands at a relay. Returns whether that has changed.
    pub fn follow_relay(&mut self, relay: RelayId, standing: Standing) -> bool {
        let before = self.outbox.standing(relay);
        if standing.is_ready && !before.is_ready {
            self.presence.greet(relay);
            self.has_read = true;
        }
        self.outbox.follow(relay, standing);
        self.connection.take_if(|(was_connected, _)| *was_connected && !self.outbox.is_connected());
        standing != before
    }

    /// The relay has sent all that it had stored for this room.
    #[cfg(test)]
    pub fn relay_ready(&mut self, relay: RelayId) {
        let standing = self.outbox.standing(relay);
        self.follow_relay(relay, Standing { is_ready: true, ..standing });
    }

    #[cfg(test)]
    pub fn relay_lost(&mut self, relay: RelayId) {
        let serial = Some(self.outbox.standing(relay).serial.map_or(0, |serial| serial + 1));
        self.follow_relay(relay, Standing { serial, ..Standing::default() });
    }

    pub fn relay_accepted(&mut self, relay: RelayId, revision: u32) {
        self.outbox.note_accepted(relay, revision);
    }

    /// Takes in a message that is dated `age` ago. The caller has checked that `author` signed it.
    pub fn receive(&mut self, relay: RelayId, author: &Key, text: &str, age: Time, moment: Moment) {
        let (steps, is_live) = (self.seat.mine.steps(), self.outbox.standing(relay).is_ready);
        let Some(Message { own, echo }) = self.read_message(author, text, moment) else { return };
        let said = &own.statement;
        if *author == self.identity.key {
            self.outbox.note_held(relay, own.text == own_text(&self.seat));
        } else if echo.is_none() && said.guest.as_ref() == Some(author) {
            let (date, heard_at) = (moment.now.saturating_sub(age), moment.steady);
            self.hear_claim(author, Claim { asking: own, date, relay, heard_at }, moment);
        } else if is_live && self.seat.mine.steps() > steps {
            self.presence.note_move(moment.steady);
        } else if self.is_watching() && !is_live {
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

    /// `date` is the event's, in seconds.
    pub fn receive_beacon(
        &mut self,
        relay: RelayId,
        author: &Key,
        text: &str,
        date: u64,
        moment: Moment,
    ) {
        let (name, message) = text.split_once('\n').unwrap_or_default();
        let Ok(beacon) = name.parse::<Beacon>() else { return };
        self.read_message(author, message, moment);
        if Some(author) == self.friend() {
            self.presence.hear(relay, beacon, date, moment.steady);
        }
    }

    /// Returns whether the action was allowed.
    pub fn act(&mut self, action: &RoomAction, moment: Moment) -> bool {
        self.update_timer(moment);
        self.flag_if_out_of_time(moment);
        let is_allowed = match action {
            RoomAction::TimeOut => self.can_claim(moment.steady),
            RoomAction::Move(_) => self.has_board(),
            _ => true,
        };
        is_allowed && !self.is_watching() && self.apply(action, moment)
    }

    /// The player is looking at the board: their clock may run, and an end is no longer news.
    pub fn note_seen(&mut self, moment: Moment) {
        self.ends_seen = self.games_ended();
        if !matches!(self.stage(), Stage::Inviting | Stage::Joining) {
            self.starts_seen = self.seat.mine.round + 1;
        }
        if self.stage() == Stage::Playing && self.seat.mine.notes.is_absent {
            self.apply(&RoomAction::Arrive, moment);
        }
    }

    /// What is to be sent now. Call it after every other call, and twice a second.
    pub fn poll(&mut self, is_on_screen: bool, moment: Moment) -> Vec<Outgoing> {
        self.asked_at.get_or_insert(moment.now);
        self.seat_guest(moment);
        let (now, is_connected) = (moment.steady, self.outbox.is_connected());
        self.connection.take_if(|(was_connected, _)| *was_connected != is_connected);
        self.connection.get_or_insert((is_connected, now));
        self.update_timer(moment);
        // Without a connection, another device of this seat may have moved in time.
        if is_connected {
            self.flag_if_out_of_time(moment);
        }
        let is_idle = matches!(self.stage(), Stage::Watching | Stage::Withdrawn | Stage::Left)
            || !self.seat.mine.session.is_open();
        self.idle_since = is_idle.then(|| self.idle_since.unwrap_or(moment.now));
        if self.is_watching() {
            return Vec::new();
        }
        let Client { outbox, seat, identity, .. } = self;
        let message = outbox.due(now, || write(seat, identity));
        // A guest whom the host has not answered has nobody to greet.
        let open = self.outbox.beacon_relays(now).filter(|_| self.seat.theirs.is_some());
        let beacons = self.presence.due(open, is_on_screen, now).into_iter();
        let beacons = beacons.map(|(beacon, relays)| Outgoing {
            relays,
            text: format!("{beacon}\n{}", self.message()),
            revision: None,
            priority: Priority::Presence,
        });
        message.into_iter().chain(beacons).collect()
    }

    /// Whether the host has given the seat to someone else.
    pub(super) fn is_watching(&self) -> bool {
        let Some(guest) = self.spectator.seated_guest() else {
            return self.unseated_as == Some(Stage::Watching);
        };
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

    fn hear_claim(&mut self, guest: &Key, claim: Claim, moment: Moment) {
        let opening = Statement::opening(&self.invitation.opening, None, "");
        if self.seat.role == Role::Host && Some(guest) == self.friend() {
            self.change_seat(moment, |seat| seat.admit_guest(claim.asking));
        } else if self.seat.theirs.is_none() && is_fair(&opening, &claim.asking.statement) {
            self.claims.hear(guest, claim);
            self.seat_guest(moment);
        }
    }

    fn seat_guest(&mut self, moment: Moment) {
        if self.stage() == Stage::Inviting
            && let Some(asking) = self.claims.winner(&self.outbox.ready_relays(), moment.steady)
        {
            self.change_seat(moment, |seat| seat.admit_guest(asking));
        }
    }

    /// Returns the message, if it could be read.
    fn read_message(&mut self, author: &Key, text: &str, moment: Moment) -> Option<Message> {
        let is_friend = Some(author) == self.friend();
        let parsed = Message::parse(text);
        self.is_friend_newer |= is_friend && matches!(parsed, Err(ReadError::Newer));
        let message = parsed.ok()?;
        let read = message.clone();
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
                && names_guest(&message.own.statement)
                && names_guest(&echo.statement)
            {
                self.change_seat(moment, |seat| seat.hear_friend(message.own, echo));
            }
        }
        self.update_timer(moment);
        Some(read)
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
        let has_just_met = !had_met && self.seat.theirs.is_some();
        // A host of the first release has yet to learn of a move made before it answered.
        let must_restate = has_just_met && (before.steps() > 0 || before.notes.is_withdrawn);
        let mine = &mut self.seat.mine;
        if must_restate {
            (mine.serial, mine.notes.is_withdrawn) = (mine.serial + 1, false);
        }
        if mine.text() != before.text() {
            let is_awaited =
                mine.guest != before.guest || mine.round != before.round || must_restate;
            self.outbox.note_change(is_awaited, moment.steady);
            self.idle_since = None;
        }
        if has_just_met {
            self.presence.greet_all();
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

fn own_text(seat: &SeatState) -> String {
    if seat.theirs.is_some() { seat.mine.text() } else { seat.mine.asking_text() }
}

fn write(seat: &SeatState, identity: &Identity) -> String {
    let text = own_text(seat);
    message::write(&text, &(identity.mark)(&text), seat.theirs.as_ref())
}
