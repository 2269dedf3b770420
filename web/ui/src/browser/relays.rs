//! `relays.json`, in which the site's host lists the relays for online play.

use js_sys::{Array, Date, JSON};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestCache, RequestInit, Response};

use super::{field, storage};

const TIME_LIMIT_MS: u32 = 5000;

#[derive(Clone, Default, PartialEq)]
pub struct Relays {
    pub urls: Vec<String>,
    /// How far the host's clock is ahead of this device's, in milliseconds.
    pub clock_lag: f64,
}

fn urls_in(json: &str) -> Option<Vec<String>> {
    let list: Array = field(&JSON::parse(json).ok()?, "relays").dyn_into().ok()?;
    let is_socket = |url: &String| url.starts_with("wss://") || url.starts_with("ws://");
    Some(list.iter().filter_map(|url| url.as_string()).filter(is_socket).collect())
}

/// The list as it was last fetched.
pub fn remembered() -> Option<Vec<String>> {
    urls_in(&storage::get("relays")?)
}

/// The host's list. Offline, it is the one last fetched.
pub async fn fetch() -> Relays {
    let fetched = async {
        let options = RequestInit::new();
        options.set_cache(RequestCache::NoStore);
        options.set_signal(Some(&AbortSignal::timeout_with_u32(TIME_LIMIT_MS)));
        let request = gloo_utils::window().fetch_with_str_and_init("relays.json", &options);
        let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
        let date = response.headers().get("Date").ok().flatten();
        let clock_lag = date.map_or(0.0, |date| Date::parse(&date) - Date::now());
        let json = JsFuture::from(response.text().ok()?).await.ok()?.as_string()?;
        let urls = urls_in(&json)?;
        let _ = storage::set("relays", &json);
        Some(Relays { urls, clock_lag })
    };
    fetched
        .await
        .unwrap_or_else(|| Relays { urls: remembered().unwrap_or_default(), clock_lag: 0.0 })
}
