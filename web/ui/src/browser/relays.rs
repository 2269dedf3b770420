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
    /// The host has not written `"publicHall": false`.
    pub has_public_hall: bool,
    /// How far the host's clock is ahead of this device's, in milliseconds.
    pub clock_lag: f64,
}

fn parse(json: &str) -> Option<Relays> {
    let file = JSON::parse(json).ok()?;
    let list: Array = field(&file, "relays").dyn_into().ok()?;
    let is_socket = |url: &String| url.starts_with("wss://") || url.starts_with("ws://");
    Some(Relays {
        urls: list.iter().filter_map(|url| url.as_string()).filter(is_socket).collect(),
        has_public_hall: field(&file, "publicHall").as_bool() != Some(false),
        clock_lag: 0.0,
    })
}

/// The list as it was last fetched.
pub fn remembered() -> Option<Relays> {
    parse(&storage::get("relays")?)
}

/// The site's time as a response tells it. One from a cache is old by its `Age`.
fn time_of(response: &Response) -> Option<f64> {
    let header = |name| response.headers().get(name).ok().flatten();
    let age = header("Age").and_then(|age| age.parse::<u32>().ok()).unwrap_or(0);
    Some(Date::parse(&header("Date")?) + f64::from(age) * 1000.0).filter(|time| time.is_finite())
}

/// The host's list. Offline, it is the one last fetched.
pub async fn fetch() -> Relays {
    let fetched = async {
        let options = RequestInit::new();
        options.set_cache(RequestCache::NoStore);
        options.set_signal(Some(&AbortSignal::timeout_with_u32(TIME_LIMIT_MS)));
        let request = gloo_utils::window().fetch_with_str_and_init("relays.json", &options);
        let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
        let clock_lag = time_of(&response).map_or(0.0, |time| time - Date::now());
        let json = JsFuture::from(response.text().ok()?).await.ok()?.as_string()?;
        let listed = parse(&json)?;
        let _ = storage::set("relays", &json);
        Some(Relays { clock_lag, ..listed })
    };
    fetched.await.or_else(remembered).unwrap_or_default()
}
