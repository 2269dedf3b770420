//! The settings that the styles follow, as attributes of `<html>`.

use ui::browser::settings::{COORDINATES, SPEED, THEME};
use ui::prelude::*;

#[hook]
pub fn use_appearance() {
    use_effect_with(
        (THEME.get(), SPEED.get(), COORDINATES.is_on()),
        |&(theme, speed, has_names)| {
            let root = gloo_utils::document_element();
            let _ = root.set_attribute("data-theme", &theme.to_string());
            let _ = root.set_attribute("data-speed", &speed.to_string());
            let _ = root.set_attribute("data-coordinates", if has_names { "on" } else { "off" });
        },
    );
}
