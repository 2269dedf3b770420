//! Playing over relays. `docs/contributing/online.md` gives the design and its reasons.
//!
//! Nothing here signs, encrypts or opens a socket. A [`Client`] is told what has arrived and from
//! whom, and says what to send.

mod audience;
mod client;
mod courier;
mod format;
#[cfg(test)]
mod golden;
mod invitation;
mod message;
mod presence;
#[cfg(test)]
mod simulation;
mod statement;
mod steps;
mod table;
#[cfg(test)]
mod tests;
mod timer;
mod view;

pub use client::{Client, Identity, Memory};
pub use courier::Parcel;
pub use invitation::{Invitation, MAX_RELAYS, room_of};
pub use message::MAX_MESSAGE;
pub use statement::{MAX_NAME, OfferKind, Phrase};
pub use table::Act;
pub use view::{Delivery, Place, View};

/// A seat's public key, as 64 hexadecimal digits.
pub type Key = String;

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
