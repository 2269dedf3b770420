//! What every screen shares: the boards, widgets, layout, texts and access to the browser.
#![allow(missing_docs, reason = "only the page's own crates use this one")]

// For `#[component]`, which names this crate.
extern crate self as ui;

#[macro_use]
pub mod text;

pub mod board;
pub mod browser;
pub mod damaged;
pub mod hooks;
pub mod layout;
pub mod refresh;
pub mod sharing;
pub mod summary;
pub mod widgets;
pub mod words;

/// Yew's prelude, with the page's own `#[component]`.
pub mod prelude {
    pub use siege_sow_macros::component;
    pub use yew::prelude::*;
}
