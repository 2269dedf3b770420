//! The settings, and the ways to them.

use yew::prelude::*;

use super::{Dialog, Icon, checkbox, choice_row, icon_button};
use crate::platform::preferences::{Preference, SPEED, SWITCHES, THEME};

#[component]
pub fn Settings() -> Html {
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
    let is_open = use_state(|| false);
    let setter = is_open.setter();
    let show = Callback::from(move |is_open| setter.set(is_open));
    html! {
        <>
            {icon_button(Icon::Settings, t!("settings-title"), true, show.reform(|_| true))}
            if *is_open {
                <Dialog title={t!("settings-title")} on_close={show.reform(|()| false)}><Settings /></Dialog>
            }
        </>
    }
}
