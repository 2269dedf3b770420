//! What a relay and a client say to each other.

use model::online::relay::{Answer, BEACON_KIND, Filter, Refusal, Serial};
use serde_json::{Value, json};

use super::Event;

/// In bytes: the longest message, encrypted and in its event, with room to spare.
pub const MAX_FRAME: usize = 65_536;

/// What a relay says, with the event that it brings.
#[derive(Debug)]
pub struct Frame(pub Answer, pub Option<Event>);

impl Frame {
    pub fn parse(text: &str) -> Option<Frame> {
        let mut parts: Vec<Value> =
            serde_json::from_str((text.len() <= MAX_FRAME).then_some(text)?).ok()?;
        let subject = parts.get(1)?.as_str()?.to_owned();
        let answer = match parts[0].as_str()? {
            "EVENT" => {
                let event: Event = serde_json::from_value(parts.get_mut(2)?.take()).ok()?;
                let (serial, is_beacon) = (subject.parse().ok()?, event.kind == BEACON_KIND);
                return Some(Frame(Answer::Event { serial, is_beacon }, Some(event)));
            }
            "EOSE" => Answer::CaughtUp(subject.parse().ok()?),
            "CLOSED" => Answer::Ended(subject.parse().ok()?),
            "NOTICE" => Answer::Notice(Refusal::read(&subject)),
            "OK" if parts.get(2)?.as_bool()? => Answer::Accepted(subject),
            "OK" => {
                let reason = parts.get(3).and_then(Value::as_str).unwrap_or_default();
                Answer::Refused(subject, Refusal::read(reason))
            }
            _ => return None,
        };
        Some(Frame(answer, None))
    }

    pub fn subscribe(serial: Serial, filters: &[Filter]) -> String {
        let mut request = vec![json!("REQ"), json!(serial.to_string())];
        request.extend(filters.iter().map(|filter| json!(filter)));
        json!(request).to_string()
    }

    pub fn unsubscribe(serial: Serial) -> String {
        json!(["CLOSE", serial.to_string()]).to_string()
    }

    pub fn publish(event: &Event) -> String {
        json!(["EVENT", event]).to_string()
    }
}
