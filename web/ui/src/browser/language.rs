//! The page's language. `web/shell/start.js` picks the first one, and leaves it in `<html lang>`.

use std::cell::Cell;

use gloo_utils::{document_element, window};

use super::network::download_text;
use super::{announce, settings};
use crate::{refresh, text};

/// The window event on which `web/shell/start.js` says that a language could not be fetched.
const FAILED_EVENT: &str = "languagefailed";
/// In `sessionStorage`: a link's language holds for its tab, and leaves the saved choice alone.
const TAB_LANGUAGE: &str = "siege-sow.language";

thread_local! {
    /// The latest language asked for, so that a slow download cannot undo a later choice.
    static WANTED: Cell<&'static str> = const { Cell::new("") };
}

fn codes() -> impl Iterator<Item = &'static str> {
    text::languages().map(|(code, _)| code)
}

fn offered(code: &str) -> Option<&'static str> {
    codes().find(|&offered| offered == code)
}

/// Fetches a language's texts and shows them. Returns whether the page is now in that language.
async fn switch_to(language: &'static str) -> bool {
    WANTED.set(language);
    if text::language() == Some(language) {
        return true;
    }
    let catalog = download_text(&format!("text/{language}.txt")).await;
    if WANTED.get() != language {
        return false;
    }
    let Ok(catalog) = catalog else {
        announce(FAILED_EVENT);
        return false;
    };
    text::set_catalog(language, &catalog);
    let _ = document_element().set_attribute("lang", language);
    refresh::everything();
    true
}

/// Fetches the first texts, and returns whether any came. After a failure it tries the other
/// languages, since offline only those used before are at hand.
pub async fn start() -> bool {
    let first = offered(&document_element().get_attribute("lang").unwrap_or_default());
    for language in first.into_iter().chain(codes().filter(|&code| Some(code) != first)) {
        if switch_to(language).await {
            return true;
        }
    }
    false
}

/// The player's own choice, which is saved once its texts have come.
pub async fn choose(code: &str) {
    if let Some(language) = offered(code)
        && switch_to(language).await
    {
        settings::LANGUAGE.set(language.into());
        if let Ok(Some(tab)) = window().session_storage()
            && let Ok(Some(linked)) = tab.get_item(TAB_LANGUAGE)
        {
            let _ = tab.remove_item(TAB_LANGUAGE);
            settings::DECLINED_LANGUAGE.set(linked);
        }
    }
}

/// The language that a link names, unless the player has answered such a link by choosing another.
pub async fn follow_link(code: &str) {
    if let Some(language) = offered(code)
        && settings::DECLINED_LANGUAGE.get() != language
        && switch_to(language).await
    {
        let _ = window().session_storage().map(|all| all?.set_item(TAB_LANGUAGE, language).ok());
    }
}

/// The code of the language that the page shows.
pub fn current() -> &'static str {
    text::language().expect("the texts are fetched before anything is drawn")
}
