//! A test named after each rule, and properties that hold under every ruleset.

mod building;
#[path = "../common/mod.rs"]
mod common;
mod early_ends;
mod facts;
mod history;
mod merging;
mod notation;
mod oware;
mod properties;
mod ringo_captures;
mod ringo_endings;
mod ringo_moves;
mod setup;
mod sowing;
mod storing;
