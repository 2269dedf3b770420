//! The page's language. `<html lang>` holds it, where both programs can see it, and
//! `web/shell/start.js` sets it first.

use std::cell::Cell;

use gloo_utils::{document_element, window};

use super::network::fetch_text;
use super::settings;
use crate::text;

thread_local! {
    static LOADED: Cell<&'static str> = const { Cell::new("") };
}

pub fn current() -> &'static str {
    let code = document_element().get_attribute("lang").unwrap_or_default();
    let codes = || text::languages().map(|(known, _)| known);
    codes().find(|known| *known == code).or(codes().next()).unwrap_or_default()
}

fn set(language: &str) {
    let _ = document_element().set_attribute("lang", language);
}

/// Shows the same screen again, in another language.
pub fn choose(language: &str) {
    settings::set("language", language);
    set(language);
    let _ = web_sys::Event::new("hashchange").map(|event| window().dispatch_event(&event));
}

/// Fetches the current language's files, unless they are here. Returns whether there is any text
/// to show: after a failure the last language stays.
pub async fn load(files: &[&str]) -> bool {
    let language = current();
    if language != LOADED.get() {
        let path = |file| format!("text/{language}/{file}.ftl");
        let requests: Vec<_> = files.iter().map(|file| fetch_text(&path(file))).collect();
        let mut sources = Vec::new();
        for request in requests {
            sources.extend(request.await);
        }
        if language != current() {
            // Another was chosen meanwhile.
        } else if sources.len() == files.len() {
            text::speak(language, sources);
            LOADED.set(language);
        } else if !LOADED.get().is_empty() {
            set(LOADED.get());
            settings::set("language", LOADED.get());
        }
    }
    !LOADED.get().is_empty()
}

/// As [`load`], but settles for any language: offline, only those used before are at hand.
pub async fn load_any(files: &[&str]) -> bool {
    for language in [current()].into_iter().chain(text::languages().map(|(code, _)| code)) {
        set(language);
        if load(files).await {
            return true;
        }
    }
    false
}
