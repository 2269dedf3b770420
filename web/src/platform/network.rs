//! Fetching the site's own files.

use std::future::Future;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

/// The text of a file beside `index.html`. The request leaves at once, not when it is awaited.
pub fn fetch_text(path: &str) -> impl Future<Output = Option<String>> + use<> {
    let request = JsFuture::from(gloo_utils::window().fetch_with_str(path));
    async move {
        let response: Response = request.await.ok()?.unchecked_into();
        JsFuture::from(response.ok().then(|| response.text())?.ok()?).await.ok()?.as_string()
    }
}
