//! Nostr as far as a game needs it (NIP-01): keys, signed events, and the frames that carry them.

mod dates;
mod event;
mod frame;
mod keys;
#[cfg(test)]
mod tests;

pub use dates::EventDates;
pub use event::{Event, ROOM_LIFETIME};
pub use frame::Frame;
pub use keys::{RoomKey, SeatKey, random_bytes};
