//! The one Yew program: the router, the services, and a folder for each screen.

#[macro_use]
extern crate ui;

mod hall;
mod parts;
mod router;
mod screens;
mod services;
#[cfg(not(target_family = "wasm"))]
pub mod static_pages;

pub use router::App;
