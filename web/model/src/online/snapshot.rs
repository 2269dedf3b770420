//! What a device keeps of a room, and how long the room stays connected and stored.

use serde::{Deserialize, Serialize};

use super::client::{Client, Identity};
use super::clocks::Turn;
use super::message::Message;
use super::outbox::Outbox;
use super::{Invitation, Stage};
use crate::{Moment, Time};

const DAY: Time = 24 * 3600 * 1000;
/// How long a room stays connected after its game, for a confirmation and for a rematch.
const AFTERMATH: Time = 7 * DAY;
/// How long a room is kept after its last game. Relays keep a message no longer.
const STORAGE_LIMIT: Time = 30 * DAY;

/// It is stored before anything is sent. Fields may be added, with defaults.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Snapshot {
    pub message: String,
    /// The turn being timed, and when it began.
    timer: Option<(Turn, Time)>,
    /// `None` while this device has a game in progress, or waits for one.
    idle_since: Option<Time>,
    /// A relay has accepted the message.
    #[serde(default)]
    is_sent: bool,
    /// How many of the room's games the player has seen end.
    ends_seen: Option<u32>,
    starts_seen: Option<u32>,
    asked_at: Option<Time>,
    #[serde(default)]
    is_withdrawn: bool,
}

impl Snapshot {
    /// Whether it is from the release that kept a room after its game was deleted.
    pub fn may_be_orphaned(&self) -> bool {
        self.ends_seen.is_none()
    }

    pub fn has_expired(&self, now: Time) -> bool {
        self.idle_since.is_some_and(|since| now > since + STORAGE_LIMIT)
    }
}

impl Client {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            message: self.message(),
            timer: self.timer.map(|timer| (timer.turn, timer.began)),
            idle_since: self.idle_since,
            is_sent: self.outbox.is_sent(),
            ends_seen: Some(self.ends_seen),
            starts_seen: Some(self.starts_seen),
            asked_at: self.asked_at,
            is_withdrawn: self.stage() == Stage::Withdrawn,
        }
    }

    /// The client that made the snapshot, with the name that the player gave in this room.
    pub fn restore(
        invitation: Invitation,
        identity: Identity,
        snapshot: &Snapshot,
        moment: Moment,
    ) -> Client {
        let mut client = Client::new(invitation, identity, "");
        if let Ok(Message { own, echo }) = Message::parse(&snapshot.message) {
            let has_left = own.statement.notes.is_withdrawn;
            let stage = if snapshot.is_withdrawn { Stage::Withdrawn } else { Stage::Watching };
            client.unseated_as =
                (echo.is_none() && snapshot.idle_since.is_some() && !has_left).then_some(stage);
            (client.seat.mine, client.seat.theirs) = (own.statement, echo);
        }
        client.outbox = Outbox::new(snapshot.is_sent);
        client.idle_since = snapshot.idle_since;
        client.ends_seen = snapshot.ends_seen.unwrap_or(client.games_ended());
        client.starts_seen = snapshot.starts_seen.unwrap_or(client.seat.mine.round + 1);
        client.asked_at = snapshot.asked_at;
        client.merge_snapshot(snapshot, moment);
        client
    }

    /// Takes in what another tab has stored.
    pub fn merge_snapshot(&mut self, snapshot: &Snapshot, moment: Moment) {
        if let Ok(message) = Message::parse(&snapshot.message) {
            self.change_seat(moment, |seat| seat.hear_self(message));
        }
        if let Some((turn, began)) = snapshot.timer {
            self.backdate_turn(turn, began, moment);
        }
        self.ends_seen = self.ends_seen.max(snapshot.ends_seen.unwrap_or(0));
        self.starts_seen = self.starts_seen.max(snapshot.starts_seen.unwrap_or(0));
    }

    /// Whether the room must stay connected while it is not on screen.
    pub fn needs_connection(&self, now: Time) -> bool {
        let Some(idle_since) = self.idle_since else { return true };
        // A wish for a rematch stands on the friend's Home for as long as the room is kept.
        let awaits_answer = self.seat.mine.notes.again && !self.is_again_declined();
        match self.stage() {
            Stage::Playing => {
                !self.outbox.is_sent() || awaits_answer || now < idle_since + AFTERMATH
            }
            Stage::Withdrawn | Stage::Left => {
                !self.outbox.is_sent() && self.seat.mine.notes.is_withdrawn
            }
            Stage::Inviting | Stage::Joining => true,
            Stage::Watching => false,
        }
    }
}
