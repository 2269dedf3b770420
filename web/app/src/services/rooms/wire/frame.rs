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
    /// With whether the relay may have disliked the event's date.
    Refused(String, bool),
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
                Frame::Refused(id, reason.starts_with("invalid") || reason.contains("expired"))
            }
            _ => return None,
        })
    }

    pub fn subscribe(id: &str, room: &str, authors: Option<&[Key]>) -> String {
        let mut filter =
            json!({ "kinds": [Kind::Message as u32, Kind::Beacon as u32], "#d": [room] });
        if let Some(authors) = authors {
            filter["authors"] = authors.into();
        }
        json!(["REQ", id, filter]).to_string()
    }

    pub fn unsubscribe(id: &str) -> String {
        json!(["CLOSE", id]).to_string()
    }

    pub fn publish(event: &Event) -> String {
        json!(["EVENT", event]).to_string()
    }
}
