//! Handing files and links to the player.

use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, ShareData, Url};

/// Browsers leave out some of `navigator` on a plain `http:` host.
pub fn navigator_has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|value| value.is_truthy())
}

#[wasm_bindgen]
extern "C" {
    /// `web/shell/picture.js`.
    type Pictures;

    #[wasm_bindgen(catch)]
    async fn import(path: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn draw(module: &Pictures, frame: JsValue, format: &str) -> Result<JsValue, JsValue>;
}

fn save(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(blob)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}

pub fn download(name: &str, record: &str) {
    download_as(name, record, "text/x-oware-ogn");
}

pub fn download_as(name: &str, text: &str, media_type: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(&format!("{media_type};charset=utf-8"));
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options);
    if let Err(error) = blob.and_then(|blob| save(name, &blob)) {
        web_sys::console::error_1(&error);
    }
}

/// Saves the board that the element `frame` holds, as `png` or `svg`.
pub async fn download_picture(frame: JsValue, name: &str, format: &str) -> Result<(), JsValue> {
    let pictures: Pictures = import("./picture.js").await?.unchecked_into();
    save(&format!("{name}.{format}"), pictures.draw(frame, format).await?.unchecked_ref())
}

/// Whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

/// Opens the system's share sheet. Closing it without sending is no fault.
pub async fn share(title: String, url: String) {
    let data = ShareData::new();
    data.set_title(&title);
    data.set_url(&url);
    let _ = JsFuture::from(window().navigator().share_with_data(&data)).await;
}
