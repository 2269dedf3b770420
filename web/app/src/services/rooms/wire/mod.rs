//! Nostr as far as a game needs it (NIP-01): signed events, and the sockets that carry them.

mod event;
mod frame;
mod keys;
mod socket;
mod stamps;
#[cfg(test)]
mod tests;

pub use event::{Event, Kind};
pub use frame::Frame;
pub use keys::{RoomKey, SeatKey, random_bytes};
pub use socket::{Connection, Signal};
pub use stamps::Stamps;
