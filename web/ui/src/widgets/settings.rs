//! The settings, and the ways to them.

use yew::prelude::*;

use super::{Icon, checkbox, choice_row, icon_button, use_dialogs};
use crate::browser::preferences::{Preference, SPEED, SWITCHES, THEME};
use crate::hooks::use_language;

#[component]
pub fn Settings() -> Html {
    use_language();
    let redraw = use_force_update();
    let set = |preference: Preference, value: &'static str| {
        let redraw = redraw.clone();
        Callback::from(move |_| {
            preference.set(value);
            redraw.force_update();
        })
    };
    let name = |preference: Preference| t!("settings-name", setting = preference.name);
    let row = |preference: Preference, key: &str| {
        let chosen = preference.values.iter().position(|&value| value == preference.get());
        let choices =
            preference.values.iter().map(|&value| (t!(key, value = value), set(preference, value)));
        choice_row(name(preference), chosen, choices.collect())
    };
    let switch = |preference: Preference| {
        let (is_on, effect) =
            (preference.is_on(), t!("settings-effect", setting = preference.name));
        checkbox(name(preference), effect, is_on, set(preference, if is_on { "off" } else { "on" }))
    };
    html! {
        <>
            {row(THEME, "settings-theme")}
            {row(SPEED, "settings-speed")}
            <div>{ for SWITCHES.map(switch) }</div>
        </>
    }
}

#[component]
pub fn SettingsButton() -> Html {
    use_language();
    let dialogs = use_dialogs();
    html! {
        <>
            {icon_button(Icon::Settings, t!("settings-title"), true, dialogs.open(()))}
            {dialogs.view(|()| ("settings-title", html! { <Settings /> }))}
        </>
    }
}
