//! The one Yew program: the router, the services, and a folder for each screen.

#[macro_use]
extern crate ui;

mod parts;
mod router;
mod screens;
mod services;

pub use router::App;
