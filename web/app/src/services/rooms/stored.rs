//! A room in `localStorage`. Unlike IndexedDB that is written at once, so a move is stored before it
//! is sent. It holds the seat's key, and is in no export.

use model::online::{Client, Invitation, Snapshot};
use model::{Moment, Time};
use serde::{Deserialize, Serialize};
use ui::browser::storage;

use super::nostr::SeatKey;

const PREFIX: &str = "room.";

#[derive(Deserialize, Serialize)]
pub struct StoredRoom {
    invitation: String,
    pub key: String,
    #[serde(flatten)]
    pub snapshot: Snapshot,
}

impl StoredRoom {
    pub fn of(client: &Client, key: &SeatKey) -> StoredRoom {
        let (invitation, snapshot) = (client.invitation().address(), client.snapshot());
        StoredRoom { invitation, key: key.secret(), snapshot }
    }

    pub fn parse(text: &str) -> Option<StoredRoom> {
        serde_json::from_str(text).ok()
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("plain fields")
    }

    pub fn client(&self, moment: Moment) -> Option<(Client, SeatKey)> {
        let invitation = Invitation::parse(self.invitation.split_once('?')?.1).ok()?;
        let key = SeatKey::parse(&self.key)?;
        Some((Client::restore(invitation, key.identity(), &self.snapshot, moment), key))
    }
}

pub fn key_of(room: &str) -> String {
    format!("{PREFIX}{room}")
}

pub fn text_of(room: &str) -> Option<String> {
    storage::get(&key_of(room))
}

/// Each stored room's id and text.
pub fn all() -> impl Iterator<Item = (String, String)> {
    let read = |name: String| Some((name.strip_prefix(PREFIX)?.to_owned(), storage::get(&name)?));
    storage::names().into_iter().filter_map(read)
}

pub fn clear_expired(now: Time) {
    for (room, text) in all() {
        if StoredRoom::parse(&text).is_some_and(|stored| stored.snapshot.has_expired(now)) {
            storage::remove(&key_of(&room));
        }
    }
    // An earlier release listed the games in progress here.
    storage::remove("online.open");
}

#[cfg(test)]
mod tests {
    use model::online::{News, RoomAction};
    use siege_sow_rules::record::read_move;

    use super::*;

    /// A host's and a guest's room after three moves, as the first release with online play stored them.
    const RELEASED: &str = include_str!("released-rooms.jsonl");
    /// A minute into the guest's turn.
    const MOMENT: Moment = Moment { now: 1_798_680_372_047, steady: 0, random: 0 };

    #[test]
    fn a_released_room_is_read_whole_and_its_game_goes_on() {
        let mut rooms = RELEASED.lines().map(|text| {
            let (client, key) = StoredRoom::parse(text).unwrap().client(MOMENT).unwrap();
            let written = StoredRoom::of(&client, &key).text();
            assert!(written.starts_with(text.trim_end_matches('}')), "{written}");
            (client, key)
        });
        let ((mut host, _), (mut guest, key)) = (rooms.next().unwrap(), rooms.next().unwrap());
        assert!(guest.needs_connection(MOMENT.now) && guest.status(0).news == Some(News::Turn));
        let mv = read_move(&guest.session().game, "c").unwrap();
        assert!(guest.act(&RoomAction::Move(mv), MOMENT));
        host.receive(0, &key.public(), &guest.snapshot().message, 0, MOMENT);
        let session = host.session();
        assert_eq!(model::comma_list(session.game.main_line()), "F,a,B,c");
        assert_eq!(session.names, ["Ana", "Ben"]);
        assert_eq!(session.clock.unwrap().left, [604_814, 549_788]);
    }
}
