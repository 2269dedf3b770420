//! What a device keeps of its membership of a hall.

use serde::{Deserialize, Serialize};

use super::card::Card;
use super::{Audience, Club, Place, Terms};
use crate::Time;

/// What the member has decided. Their challenge and their game are read from their rooms.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Membership {
    /// They have given a name, or asked for a game. Until then they only look on.
    pub has_joined: bool,
    /// With the name, the presence, the dropped rooms and the results.
    pub card: Card,
    /// The room of their latest challenge, and whom that is for.
    pub audience: Option<(String, Audience)>,
    /// They have pressed "Pair me", with these terms chosen.
    pub pairing: Option<Terms>,
    /// Unfinished games that no longer keep them from another.
    pub set_aside: Vec<String>,
    /// A relay has accepted their latest card.
    pub is_sent: bool,
}

/// Fields may be added, with defaults. It holds the member's secret key, and is in no export.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct StoredHall {
    /// The query of a club's link. Empty for the public hall.
    link: String,
    pub key: String,
    pub visited: Time,
    has_joined: bool,
    card: String,
    audience: Option<(String, String)>,
    pairing: Option<String>,
    set_aside: Vec<String>,
    pub is_sent: bool,
}

impl StoredHall {
    pub(super) fn new(place: &Place, own: &Membership, key: String, visited: Time) -> StoredHall {
        StoredHall {
            link: place.club().map(|club| club.query()).unwrap_or_default(),
            key,
            visited,
            has_joined: own.has_joined,
            card: own.card.text(),
            audience: own.audience.clone().map(|(room, audience)| (room, audience.text())),
            pairing: own.pairing.map(Terms::text),
            set_aside: own.set_aside.clone(),
            is_sent: own.is_sent,
        }
    }

    pub fn parse(text: &str) -> Option<StoredHall> {
        serde_json::from_str(text).ok()
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("plain fields")
    }

    /// Two tabs may have opened a hall by different links, and must not take turns storing theirs.
    pub fn has_same_membership(&self, other: &StoredHall) -> bool {
        *self == StoredHall { link: self.link.clone(), ..other.clone() }
    }

    pub fn place(&self) -> Option<Place> {
        match self.link.as_str() {
            "" => Some(Place::Public),
            link => Some(Place::Club(Club::parse(link).ok()?.into())),
        }
    }

    pub(super) fn membership(&self) -> Membership {
        Membership {
            has_joined: self.has_joined,
            card: Card::parse(&self.card).unwrap_or_default(),
            audience: self
                .audience
                .clone()
                .and_then(|(room, it)| Some((room, Audience::parse(&it)?))),
            pairing: self.pairing.as_ref().and_then(|terms| Terms::parse(terms).ok()?),
            set_aside: self.set_aside.clone(),
            is_sent: self.is_sent,
        }
    }
}
