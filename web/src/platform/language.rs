//! The page's language. `<html lang>` holds it, where both programs can see it.

use std::cell::Cell;

use gloo_utils::{document_element, window};

use super::network::fetch_text;
use super::settings;
use crate::text;

thread_local! {
    static LOADED: Cell<&'static str> = const { Cell::new("") };
}

pub fn current() -> &'static str {
    text::best_language(document_element().get_attribute("lang"))
}

fn set(language: &str) {
    let _ = document_element().set_attribute("lang", language);
}

/// The browser decides until the player does.
pub fn restore() {
    let browser = window().navigator().languages();
    let wanted = browser.iter().filter_map(|language| language.as_string());
    set(text::best_language(settings::get("language").into_iter().chain(wanted)));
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
        }
    }
    !LOADED.get().is_empty()
}
