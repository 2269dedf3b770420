//! The settings as attributes of `<html>`, where the styles follow them.

use ui::browser::settings::{SPEED, SWITCHES, THEME};
use ui::prelude::*;

#[hook]
pub fn use_appearance() {
    let mut values =
        vec![(THEME.key(), THEME.get().to_string()), (SPEED.key(), SPEED.get().to_string())];
    values.extend(SWITCHES.map(|it| (it.key(), if it.is_on() { "on" } else { "off" }.into())));
    use_effect_with(values, |values| {
        for (name, value) in values {
            let _ = gloo_utils::document_element().set_attribute(&format!("data-{name}"), value);
        }
    });
}
