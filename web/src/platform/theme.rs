//! Light or dark. The system decides until the player does.

use gloo_utils::document_element;

use super::{media_matches, settings};

fn apply(theme: &str) {
    let _ = document_element().set_attribute("data-theme", theme);
}

pub fn restore() {
    if let Some(theme) = settings::get("theme") {
        apply(&theme);
    }
}

pub fn toggle() {
    let is_dark = match document_element().get_attribute("data-theme") {
        Some(theme) => theme == "dark",
        None => media_matches("(prefers-color-scheme: dark)"),
    };
    let theme = if is_dark { "light" } else { "dark" };
    apply(theme);
    settings::set("theme", theme);
}
