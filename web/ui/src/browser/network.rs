//! Fetching the site's own files.

use gloo_timers::callback::Timeout;
use gloo_utils::window;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, ReadableStreamDefaultReader, ReadableStreamReadResult, RequestInit, Response,
};

/// A download may take any time, and has failed only once no byte has come for this long.
const STALL_MS: u32 = 10_000;

/// The device is offline, the host lacks the file, or the download has stalled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unreachable;

impl From<JsValue> for Unreachable {
    fn from(_: JsValue) -> Unreachable {
        Unreachable
    }
}

/// Whether the device itself knows that it has no network.
pub fn is_offline() -> bool {
    !window().navigator().on_line()
}

/// The address of a file in this page's own release. A newer release has another folder.
pub fn file_url(path: &str) -> String {
    let folder = gloo_utils::document_element().get_attribute("data-release").unwrap_or_default();
    format!("{folder}/{path}")
}

/// The content of a file of the release.
pub async fn download(path: &str) -> Result<Vec<u8>, Unreachable> {
    let (control, options) = (AbortController::new()?, RequestInit::new());
    options.set_signal(Some(&control.signal()));
    let unless_stalled = async |step| {
        let control = control.clone();
        let _watchdog = Timeout::new(STALL_MS, move || control.abort());
        JsFuture::from(step).await
    };
    let request = window().fetch_with_str_and_init(&file_url(path), &options);
    let response: Response = unless_stalled(request).await?.unchecked_into();
    // Some hosts answer for a missing file with index.html.
    let is_page = response.headers().get("Content-Type")?.is_some_and(|it| it.contains("html"));
    let body = response.body().filter(|_| response.ok() && !is_page).ok_or(Unreachable)?;
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    let mut content = Vec::new();
    loop {
        let read: ReadableStreamReadResult = unless_stalled(reader.read()).await?.unchecked_into();
        match read.get_value().dyn_into::<Uint8Array>() {
            Ok(chunk) => content.extend(chunk.to_vec()),
            Err(_) => return Ok(content),
        }
    }
}

pub async fn download_text(path: &str) -> Result<String, Unreachable> {
    Ok(String::from_utf8_lossy(&download(path).await?).into())
}
