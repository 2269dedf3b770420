//! This browser's rooms and the member's keys, as a hall uses them.

use model::Time;
use model::hall::{Device, MemberId, Place, RoomFacts, Signed};
use model::id::GameId;
use model::online::Invitation;
use model::session::Session;

use super::origin;
use crate::services::rooms::nostr::{Event, RoomKey, SeatKey, random_bytes};
use crate::services::rooms::{self, RoomView};

/// A relay keeps the newest of each author and hall.
pub const CARD_KIND: u32 = 34818;

pub struct Browser {
    hall: String,
    pub hall_key: RoomKey,
    pub member_key: SeatKey,
}

impl Browser {
    pub fn new(place: &Place, member_key: SeatKey) -> Browser {
        Browser { hall: place.id(), hall_key: RoomKey::new(place.secret()), member_key }
    }

    pub fn member(&self) -> MemberId {
        MemberId::parse(&self.member_key.public()).expect("a key has 64 digits")
    }

    /// The card in an event of this hall. Its signature is the caller's to check.
    pub fn open(&self, event: &Event) -> Option<(Signed, String)> {
        let text = self.hall_key.open(&event.content, &event.pubkey)?;
        Some((signed(event)?, text))
    }
}

fn signed(event: &Event) -> Option<Signed> {
    Some(Signed {
        author: MemberId::parse(&event.pubkey)?,
        date: event.created_at.checked_mul(1000)?,
        id: event.id.clone(),
        event: serde_json::to_string(event).ok()?,
    })
}

pub fn room(id: &str) -> Option<RoomView> {
    rooms::of_game(&GameId::parse(id)?)
}

impl Device for Browser {
    fn rooms(&self) -> Vec<RoomFacts> {
        let is_here =
            |room: &&RoomView| origin(&room.invitation).is_some_and(|it| it.hall == self.hall);
        let facts = |room: &RoomView| {
            RoomFacts::of(
                &room.invitation,
                &room.session,
                room.status.stage,
                room.members,
                room.is_on_screen,
            )
        };
        rooms::all().iter().filter(is_here).map(facts).collect()
    }

    fn create(&mut self, wanted: Session, name: &str, hall: &str) -> String {
        rooms::create_in_hall(wanted, name, hall).room().into()
    }

    fn join(&mut self, invitation: &Invitation, name: &str) {
        rooms::join(invitation, None, name);
    }

    fn withdraw(&mut self, id: &str) {
        room(id).inspect(|room| _ = rooms::withdraw(&room.invitation.opening.id));
    }

    fn forget(&mut self, id: &str) {
        room(id).inspect(|room| rooms::forget(&room.session.id));
    }

    fn sign(&mut self, text: &str, date: Time, lifetime: Time) -> Signed {
        let Browser { hall_key, member_key, .. } = self;
        let content = hall_key.seal(text, &member_key.public(), random_bytes());
        let (date, lifetime) = (date / 1000, lifetime / 1000);
        let event = Event::new(
            CARD_KIND,
            &hall_key.tag,
            content,
            date,
            lifetime,
            member_key,
            random_bytes(),
        );
        signed(&event).expect("the event was just made")
    }
}
