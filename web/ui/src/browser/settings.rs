//! Small things kept in `localStorage`.

use model::seats::Seat;
use siege_sow_rules::Variant;

use super::database::Unavailable;

fn storage() -> Option<web_sys::Storage> {
    gloo_utils::window().local_storage().ok().flatten()
}

pub fn get(name: &str) -> Option<String> {
    storage()?.get_item(&format!("siege-sow.{name}")).ok().flatten()
}

pub fn try_set(name: &str, value: &str) -> Result<(), Unavailable> {
    let storage = storage().ok_or(Unavailable)?;
    storage.set_item(&format!("siege-sow.{name}"), value).map_err(|_| Unavailable)
}

/// For a preference, which is not worth a warning when it cannot be kept.
pub fn set(name: &str, value: &str) {
    let _ = try_set(name, value);
}

/// The level last chosen for a game. A first game is at level 1.
pub fn level(variant: Variant) -> u8 {
    get(&format!("level.{variant}")).and_then(|level| Seat::computer(&level)?.level()).unwrap_or(1)
}

pub fn set_level(variant: Variant, level: u8) {
    set(&format!("level.{variant}"), &level.to_string());
}

/// Whether neither a game nor a lesson has been opened in this browser.
pub fn is_first_visit() -> bool {
    get("begun").is_none()
}

pub fn note_begun() {
    set("begun", "yes");
}
