//! The real clients and relay logic over made-up relays, in made-up time.

mod bad_relays;
mod games;
mod network;
