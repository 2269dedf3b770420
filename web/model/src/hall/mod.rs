//! Halls, where people who have exchanged no invitation find each other.
//! `docs/contributing/halls.md` gives the design and its reasons.
//!
//! Each member keeps one [`Card`] on the relays. A [`Hall`] is told which cards have arrived, works
//! its member's rooms through a [`Device`], and says what to send. Times are by the site's clock.

mod actions;
mod card;
mod device;
mod member;
mod outbox;
mod pairing;
mod place;
mod roster;
mod stored;
mod table;
#[cfg(test)]
mod tests;
mod view;

pub use actions::{HallAction, MAX_GAMES};
pub use card::{Audience, GameRoom, MemberId, Score, Terms};
pub use device::{Badge, Device, RoomFacts, RoomStage, Signed};
pub use member::{Attention, Destination, Hall, HallNotice};
pub use place::{Club, MAX_HALL_NAME, Origin, Place};
pub use stored::StoredHall;
pub use table::{Standing, csv};
pub use view::{HallView, Listing, MemberState, OwnState, Present, Underway};

use crate::Time;

const SECOND: Time = 1000;
const MINUTE: Time = 60 * SECOND;
const DAY: Time = 24 * 60 * MINUTE;

/// In characters. With a member's id it still fits a room's name.
pub const MAX_MEMBER_NAME: usize = 24;

/// One line of at most so many characters.
fn tidy(text: &str, most: usize) -> String {
    let letters = text.trim().chars().filter(|letter| !letter.is_control());
    letters.take(most).collect::<String>().trim().into()
}

fn escaped(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

fn is_hex(text: &str, digits: usize) -> bool {
    text.len() == digits && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}
