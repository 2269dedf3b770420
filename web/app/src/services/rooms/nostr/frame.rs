//! What a relay and a client say to each other.

use model::online::Key;
use serde_json::{Value, json};

use super::{Event, Kind};

/// In bytes: the longest message, encrypted and in its event, with room to spare.
pub const MAX_FRAME: usize = 65_536;

/// What a relay says. Subscriptions and events are named by their ids.
#[derive(Debug)]
pub enum Frame {
    Event(String, Event),
    /// The subscription has had all that was stored.
    CaughtUp(String),
    Closed(String),
    Accepted(String),
    Refused {
        event: String,
        is_date_doubted: bool,
    },
}

#[derive(PartialEq)]
pub struct RoomFilter {
    pub tag: String,
    /// `None` while anyone may ask for the seat.
    pub authors: Option<Vec<Key>>,
}

impl Frame {
    pub fn parse(text: &str) -> Option<Frame> {
        let mut parts: Vec<Value> =
            serde_json::from_str((text.len() <= MAX_FRAME).then_some(text)?).ok()?;
        let id = parts.get(1)?.as_str()?.to_owned();
        Some(match parts[0].as_str()? {
            "EVENT" => Frame::Event(id, serde_json::from_value(parts.get_mut(2)?.take()).ok()?),
            "EOSE" => Frame::CaughtUp(id),
            "CLOSED" => Frame::Closed(id),
            "OK" if parts.get(2)?.as_bool()? => Frame::Accepted(id),
            "OK" => {
                let reason = parts.get(3).and_then(Value::as_str).unwrap_or_default();
                let is_date_doubted = reason.starts_with("invalid") || reason.contains("expired");
                Frame::Refused { event: id, is_date_doubted }
            }
            _ => return None,
        })
    }

    /// Relays allow few subscriptions and filters, so any number of rooms share two filters.
    pub fn subscribe(id: &str, rooms: &[RoomFilter]) -> String {
        let (seated, open): (Vec<_>, _) = rooms.iter().partition(|room| room.authors.is_some());
        let mut request = vec![json!("REQ"), json!(id)];
        for rooms in [seated, open].iter().filter(|rooms| !rooms.is_empty()) {
            let tags: Vec<_> = rooms.iter().map(|room| &room.tag).collect();
            let authors: Vec<_> = rooms.iter().flat_map(|room| &room.authors).flatten().collect();
            let mut filter =
                json!({ "kinds": [Kind::Message as u32, Kind::Beacon as u32], "#d": tags });
            if !authors.is_empty() {
                filter["authors"] = json!(authors);
            }
            request.push(filter);
        }
        json!(request).to_string()
    }

    pub fn unsubscribe(id: &str) -> String {
        json!(["CLOSE", id]).to_string()
    }

    pub fn publish(event: &Event) -> String {
        json!(["EVENT", event]).to_string()
    }
}
