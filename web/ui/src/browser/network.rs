//! Fetching the site's own files.

use std::future::Future;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit, Response};

/// The address of a file in this page's own release. A newer release has another folder.
pub fn file_url(path: &str) -> String {
    let folder = gloo_utils::document_element().get_attribute("data-release").unwrap_or_default();
    format!("{folder}/{path}")
}

/// The text of a file of the release. The request leaves at once, not when it is awaited.
pub fn fetch_text(path: &str) -> impl Future<Output = Option<String>> + use<> {
    text_of(gloo_utils::window().fetch_with_str(&file_url(path)).into())
}

/// As [`fetch_text`], but gives up after this long.
pub async fn fetch_text_within(path: &str, milliseconds: u32) -> Option<String> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(milliseconds)));
    text_of(gloo_utils::window().fetch_with_str_and_init(&file_url(path), &options).into()).await
}

async fn text_of(request: JsFuture) -> Option<String> {
    let response: Response = request.await.ok()?.unchecked_into();
    let text = JsFuture::from(response.ok().then(|| response.text())?.ok()?).await.ok()?;
    // Some hosts answer for a missing file with index.html.
    text.as_string().filter(|text| !text.starts_with("<!"))
}
