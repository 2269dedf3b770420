//! Fetching the site's own files.

use std::future::Future;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

/// Where a file of this page's release is, so that the page never meets another release's.
pub fn file_url(path: &str) -> String {
    let folder = gloo_utils::document_element().get_attribute("data-release").unwrap_or_default();
    format!("{folder}/{path}")
}

/// The text of a file of the release. The request leaves at once, not when it is awaited.
pub fn fetch_text(path: &str) -> impl Future<Output = Option<String>> + use<> {
    let request = JsFuture::from(gloo_utils::window().fetch_with_str(&file_url(path)));
    async move {
        let response: Response = request.await.ok()?.unchecked_into();
        JsFuture::from(response.ok().then(|| response.text())?.ok()?).await.ok()?.as_string()
    }
}
