//! Light or dark. The system decides until the player does, and `web/shell/start.js` restores that.

use gloo_utils::document_element;

use super::{media_matches, settings};

pub fn toggle() {
    let is_dark = match document_element().get_attribute("data-theme") {
        Some(theme) => theme == "dark",
        None => media_matches("(prefers-color-scheme: dark)"),
    };
    let theme = if is_dark { "light" } else { "dark" };
    let _ = document_element().set_attribute("data-theme", theme);
    settings::set("theme", theme);
}
