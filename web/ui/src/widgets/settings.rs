//! The settings, and the ways to them.

use strum::VariantArray;

use super::{Icon, checkbox, choice_row, icon_button, use_dialogs};
use crate::browser::settings::{SPEED, SWITCHES, Setting, Switch, THEME};
use crate::prelude::*;

fn row<T>(setting: Setting<T>, label: fn(T) -> String) -> Html
where
    T: Copy + Default + PartialEq + VariantArray,
    T: serde::Serialize + serde::de::DeserializeOwned,
{
    let chosen = T::VARIANTS.iter().position(|&value| value == setting.get());
    let choice = |&value| (label(value), Callback::from(move |_| setting.set(value)));
    let name = t!("settings-name", setting = setting.key());
    choice_row(name, chosen, T::VARIANTS.iter().map(choice).collect())
}

fn switch(switch: Switch) -> Html {
    let (key, is_on) = (switch.key(), switch.is_on());
    let (name, effect) = (t!("settings-name", setting = key), t!("settings-effect", setting = key));
    checkbox(name, effect, is_on, Callback::from(move |_| switch.turn(!is_on)))
}

#[component]
pub fn Settings() -> Html {
    html! {
        <>
            {row(THEME, |theme| t!("settings-theme", value = theme))}
            {row(SPEED, |speed| t!("settings-speed", value = speed))}
            <div>{ for SWITCHES.map(switch) }</div>
        </>
    }
}

#[component]
pub fn SettingsButton() -> Html {
    let dialogs = use_dialogs();
    html! {
        <>
            {icon_button(Icon::Settings, t!("settings-title"), true, dialogs.open(()))}
            {dialogs.view(|()| ("settings-title", html! { <Settings /> }))}
        </>
    }
}
