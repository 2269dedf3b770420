//! Playing over relays. `docs/contributing/online.md` gives the design and its reasons.
//!
//! Nothing here signs, encrypts or opens a socket. A [`Client`] is told what has arrived and from
//! whom, and says what to send. A [`relay::Relay`] does the same for a socket.

mod claims;
mod client;
mod clocks;
mod format;
#[cfg(test)]
mod golden;
mod invitation;
#[cfg(test)]
mod meeting_tests;
mod message;
mod outbox;
mod presence;
pub mod relay;
mod seat;
#[cfg(test)]
mod simulation;
mod snapshot;
mod spectator;
mod statement;
mod status;
mod steps;
#[cfg(test)]
mod tests;

pub use client::{Client, Identity};
pub use invitation::{Invitation, MAX_RELAYS, room_of};
pub use message::MAX_MESSAGE;
pub use outbox::Outgoing;
pub use relay::Priority;
pub use seat::RoomAction;
pub use snapshot::Snapshot;
pub use statement::{MAX_NAME, OfferKind, Phrase};
pub use status::{Delivery, News, OUTAGE, RoomStatus, Stage, is_same_state};

/// A seat's public key, as 64 hexadecimal digits.
pub type Key = String;

/// The caller's number for a relay.
pub type RelayId = usize;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Host,
    Guest,
}

impl Role {
    fn other(self) -> Role {
        if self == Role::Host { Role::Guest } else { Role::Host }
    }
}

fn is_hex(text: &str, digits: usize) -> bool {
    text.len() == digits && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}
