//! Everything that touches the browser beyond drawing.

pub mod address;
pub mod attention;
pub mod daily;
pub mod database;
pub mod engine;
pub mod files;
pub mod language;
pub mod library;
pub mod network;
pub mod relays;
pub mod settings;
pub mod sound;
pub mod storage;

use model::id::GameId;
use model::{Moment, Time};
use wasm_bindgen::JsValue;

/// Otherwise this is a native test, or the build drawing the static pages.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

pub fn now() -> Time {
    js_sys::Date::now() as Time
}

#[wasm_bindgen::prelude::wasm_bindgen(js_namespace = performance)]
extern "C" {
    #[wasm_bindgen(js_name = now)]
    fn performance_now() -> f64;
}

/// See [`Moment::steady`].
pub fn steady_now() -> Time {
    performance_now() as Time
}

/// Safari, and every browser on iOS, erases a site's storage after seven days without a visit.
/// An app on the home screen is exempt.
pub fn erases_idle_storage() -> bool {
    let agent = gloo_utils::window().navigator().user_agent().unwrap_or_default();
    agent.contains("AppleWebKit") && !agent.contains("Chrome/") && !is_ios_app()
}

/// An app on the iOS home screen has storage of its own, apart from Safari's.
pub fn is_ios_app() -> bool {
    files::navigator_has("standalone")
}

pub fn random() -> u64 {
    (js_sys::Math::random() * (1u64 << 53) as f64) as u64
}

pub fn moment() -> Moment {
    Moment { now: now(), steady: steady_now(), random: random() }
}

pub fn new_id() -> GameId {
    GameId::from_random(random())
}

pub fn media_matches(query: &str) -> bool {
    IS_BROWSER
        && gloo_utils::window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// The day of a moment, as the page's language writes it.
pub fn date_text(time: Time) -> String {
    let date = js_sys::Date::new(&(time as f64).into());
    date.to_locale_date_string(language::current(), &JsValue::UNDEFINED).into()
}

/// Fires an event on the window, for the scripts of `web/shell`.
pub fn announce(name: &str) {
    let _ = web_sys::Event::new(name).map(|event| gloo_utils::window().dispatch_event(&event));
}

/// A field of a JavaScript object, or `undefined`.
pub fn field(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}
