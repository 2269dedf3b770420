//! What a subscription asks a relay for, in the form of NIP-01.

use serde::Serialize;

use crate::online::Key;

/// A relay keeps the newest event of this kind from each author in a room.
pub const MESSAGE_KIND: u32 = 34817;
/// A relay passes this kind on, and keeps it for minutes at most.
pub const BEACON_KIND: u32 = 24817;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Filter {
    pub kinds: Vec<u32>,
    #[serde(rename = "#d")]
    pub tags: Vec<String>,
    /// Empty for anyone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub authors: Vec<Key>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
    /// In seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<u64>,
}

pub struct RoomFilter {
    pub tag: String,
    /// `None` while anyone may ask for the seat.
    pub authors: Option<Vec<Key>>,
}

impl Filter {
    /// Relays allow few filters, so any number of rooms share two.
    pub(super) fn of_rooms<'a>(rooms: impl Iterator<Item = &'a RoomFilter>) -> Vec<Filter> {
        let (seated, open): (Vec<_>, _) = rooms.partition(|room| room.authors.is_some());
        let filter = |rooms: Vec<&RoomFilter>| Filter {
            kinds: vec![MESSAGE_KIND, BEACON_KIND],
            tags: rooms.iter().map(|room| room.tag.clone()).collect(),
            authors: rooms.iter().flat_map(|room| &room.authors).flatten().cloned().collect(),
            ..Filter::default()
        };
        [seated, open].into_iter().filter(|rooms| !rooms.is_empty()).map(filter).collect()
    }
}
