//! The link that leads to a room: the games of one host and one guest.

use super::format::{escaped, terms_text};
use super::statement::{shared_part, short_name};
use super::{Key, is_hex};
use crate::id::GameId;
use crate::link::{Damaged, Fault, Link, field};
use crate::session::Session;
use crate::{comma_list, items};

pub const MAX_RELAYS: usize = 8;
/// A link writes its relays without this, so it cannot name one that is not encrypted.
const SCHEME: &str = "wss://";
const ROOM_ID_LENGTH: usize = 16;
const MAX_HALL: usize = 40;

#[derive(Clone, Debug)]
pub struct Invitation {
    /// The first game at its start, as the host sees it. Its id is the room's.
    pub opening: Session,
    pub host_name: String,
    pub host: Key,
    /// What messages are encrypted with, as 32 hexadecimal digits.
    pub secret: String,
    pub relays: Vec<String>,
    /// What a hall needs to know of its own games. Empty for an ordinary invitation.
    pub hall: String,
}

/// The id of every game in a room begins with the room's.
pub fn room_of(game: &GameId) -> &str {
    game.as_str().get(..ROOM_ID_LENGTH).unwrap_or(game.as_str())
}

fn is_plain_relay(name: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b".-_:/".contains(&byte);
    name.len() <= 100
        && name.starts_with(|first: char| first.is_ascii_alphanumeric())
        && name.bytes().all(is_plain)
}

impl Invitation {
    /// `wanted` is the game that the host has chosen, with the host as its one person.
    pub fn new(wanted: &Session, host: Key, secret: String, relays: &[String]) -> Invitation {
        let side = wanted.home_side();
        let start = Session { game: wanted.game.restarted(), ..wanted.clone() };
        let mut opening = shared_part(&start, side);
        opening.id = GameId::from_content(&host);
        opening.corrections = Default::default();
        let can_be_named = |relay: &&String| relay.strip_prefix(SCHEME).is_some_and(is_plain_relay);
        let relays = relays.iter().filter(can_be_named).take(MAX_RELAYS).cloned().collect();
        Invitation {
            opening,
            host_name: short_name(&wanted.names[side.index()]),
            host,
            secret,
            relays,
            hall: String::new(),
        }
    }

    pub fn room(&self) -> &str {
        self.opening.id.as_str()
    }

    pub fn address(&self) -> String {
        format!("#/online?{}", self.query())
    }

    pub fn query(&self) -> String {
        let mut address = terms_text(&self.opening);
        if !self.host_name.is_empty() {
            address += &format!("&from={}", escaped(&self.host_name));
        }
        if !self.relays.is_empty() {
            let names = comma_list(self.relays.iter().map(|relay| &relay[SCHEME.len()..]));
            address += &format!("&relays={names}");
        }
        if !self.hall.is_empty() {
            address += &format!("&hall={}", self.hall);
        }
        address + &format!("&host={}&room={}", self.host, self.secret)
    }

    pub fn parse(query: &str) -> Result<Invitation, Fault> {
        let Link { mut session, .. } =
            Link::parse(query, GameId::from_random(0)).map_err(|Damaged { fault, .. }| fault)?;
        let read = |name: &'static str, is_sound: &dyn Fn(&str) -> bool| {
            let value = field(query, name).unwrap_or_default();
            if is_sound(&value) { Ok(value) } else { Err(Fault::Field { name, value }) }
        };
        read("online", &|_| session.features().online)?;
        let host = read("host", &|key| is_hex(key, 64))?;
        let secret = read("room", &|secret| is_hex(secret, 32))?;
        let relays = read("relays", &|list| {
            items(list).count() <= MAX_RELAYS && items(list).all(is_plain_relay)
        })?;
        let hall = read("hall", &|hall| {
            let is_plain = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b',');
            hall.len() <= MAX_HALL && hall.bytes().all(is_plain)
        })?;
        let relays: Vec<_> = items(&relays).map(|name| format!("{SCHEME}{name}")).collect();
        session.names[session.home_side().index()] = field(query, "from").unwrap_or_default();
        Ok(Invitation { hall, ..Invitation::new(&session, host, secret, &relays) })
    }
}
