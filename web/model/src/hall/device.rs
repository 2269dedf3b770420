//! What a hall needs of the device that it runs on: its rooms, and the member's signature.

use std::fmt;

use siege_sow_rules::Side;

use super::{GameRoom, MAX_MEMBER_NAME, MemberId, Score, Terms, tidy};
use crate::Time;
use crate::online::{Invitation, Stage};
use crate::session::Session;

pub trait Device {
    /// The rooms whose invitations name this hall.
    fn rooms(&self) -> Vec<RoomFacts>;
    /// Opens a room with the member as its host, and returns its id.
    fn create(&mut self, wanted: Session, name: &str, hall: &str) -> String;
    fn join(&mut self, invitation: &Invitation, name: &str);
    /// Takes back an invitation, or a request for a seat.
    fn withdraw(&mut self, room: &str);
    /// Deletes a room and its game.
    fn forget(&mut self, room: &str);
    /// Encrypts and signs a card, which relays may drop after `lifetime`.
    fn sign(&mut self, text: &str, date: Time, lifetime: Time) -> Signed;
}

/// A card in the form that relays carry. Anyone can pass it on.
#[derive(Clone, Debug, PartialEq)]
pub struct Signed {
    pub author: MemberId,
    /// In whole seconds, like an event's.
    pub date: Time,
    pub id: String,
    pub event: String,
}

/// The name that a member goes by in a hall's room. It tells the opponent which member sits there,
/// under the seat's own signature, so nobody else can claim the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Badge {
    pub member: MemberId,
    pub name: String,
}

impl Badge {
    pub fn parse(text: &str) -> Option<Badge> {
        Some(Badge { member: MemberId::parse(text)?, name: tidy(&text[16..], MAX_MEMBER_NAME) })
    }
}

impl fmt::Display for Badge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("{} {}", self.member, self.name).trim_end())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoomStage {
    /// A host without a guest.
    Offered,
    /// A guest without an answer.
    Asked,
    Playing,
    Finished(Score),
    /// It is withdrawn or given up, or others play in it.
    Closed,
}

/// What a hall reads from a room. A member's challenge and game are kept nowhere else.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomFacts {
    pub id: String,
    pub room: GameRoom,
    pub stage: RoomStage,
    pub side: Side,
    pub member: Option<MemberId>,
    pub opponent: Option<MemberId>,
    /// Both players have moved, or the room has seen an earlier game.
    pub is_begun: bool,
    pub is_on_screen: bool,
}

impl RoomFacts {
    /// `members` are those whom each side's badge names.
    pub fn of(
        invitation: &Invitation,
        session: &Session,
        stage: Stage,
        members: [Option<MemberId>; 2],
        is_on_screen: bool,
    ) -> RoomFacts {
        let (opening, side) = (&invitation.opening, session.home_side());
        let time = opening.clock.as_ref().map(|clock| clock.control);
        RoomFacts {
            id: invitation.room().into(),
            room: GameRoom {
                terms: Terms { rules: opening.game.rules(), time },
                host_side: opening.home_side(),
                host: invitation.host.clone(),
                secret: invitation.secret.clone(),
            },
            stage: match (stage, session.outcome()) {
                (Stage::Inviting, _) => RoomStage::Offered,
                (Stage::Joining, _) => RoomStage::Asked,
                (Stage::Playing, None) => RoomStage::Playing,
                (Stage::Playing, Some(outcome)) => RoomStage::Finished(outcome.into()),
                (Stage::Watching | Stage::Withdrawn | Stage::Left, _) => RoomStage::Closed,
            },
            side,
            member: members[side.index()],
            opponent: members[side.other().index()],
            is_begun: session.game.main_line().nth(1).is_some() || session.id != opening.id,
            is_on_screen,
        }
    }
}
