//! Everything that touches the browser beyond drawing.

pub mod address;
pub mod database;
pub mod engine;
pub mod files;
mod js_data;
pub mod language;
pub mod library;
pub mod network;
pub mod preferences;
pub mod settings;
pub mod sound;

use model::id::GameId;
use model::{Moment, Time};

pub fn now() -> Time {
    js_sys::Date::now() as Time
}

pub fn random() -> u64 {
    (js_sys::Math::random() * (1u64 << 53) as f64) as u64
}

pub fn moment() -> Moment {
    Moment { now: now(), random: random() }
}

pub fn new_id() -> GameId {
    GameId::from_random(random())
}

pub fn media_matches(query: &str) -> bool {
    gloo_utils::window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// The day of a moment, as the page's language writes it.
pub fn date_text(time: Time) -> String {
    let date = js_sys::Date::new(&(time as f64).into());
    date.to_locale_date_string(language::current(), &wasm_bindgen::JsValue::UNDEFINED).into()
}

/// Fires an event on the window, where both programs can hear it.
pub fn announce(name: &str) {
    let _ = web_sys::Event::new(name).map(|event| gloo_utils::window().dispatch_event(&event));
}
