//! The form that opens a club's or a class's hall. All that it chooses goes into the link.

use model::hall::Club;
use model::route::{HallRoute, Route};
use ui::browser::address;
use ui::prelude::*;
use ui::widgets::{checkbox, page, text_field};

use super::choices::Choices;
use super::public::known_clubs;
use crate::services::rooms::nostr::random_bytes;

#[component]
pub fn OpenHall() -> Html {
    let (name, is_fixed, is_strict) =
        (use_state(String::new), use_state(|| true), use_state(|| false));
    let choices = Choices::get();
    let toggle = |switch: &UseStateHandle<bool>| {
        let switch = switch.clone();
        Callback::from(move |_| switch.set(!*switch))
    };
    let onsubmit = {
        let (name, terms, is_strict) =
            (name.clone(), is_fixed.then_some(choices.terms), *is_strict);
        move |event: SubmitEvent| {
            event.prevent_default();
            let secret = hex::encode(random_bytes::<16>());
            let club = Club { name: name.trim().into(), terms, is_strict, secret };
            // Back must not lead to a form that would open a second hall.
            address::go_instead(&Route::Hall(HallRoute::Club(club.into())));
        }
    };
    let on_name = name.setter();
    let content = html! {
        <>
            <form {onsubmit}>
                <p>{t!("hall-open-note")}</p>
                {text_field(t!("hall-name"), "", Callback::from(move |typed| on_name.set(typed)))}
                {checkbox(t!("hall-fixed"), t!("hall-fixed-note"), *is_fixed, toggle(&is_fixed))}
                if *is_fixed {
                    {choices.game_and_pace(false)}
                    if !choices.terms.rules.variant().options().is_empty() {
                        <details><summary>{t!("setup-preset")}</summary>{choices.rule_options()}</details>
                    }
                }
                {checkbox(t!("settings-name", setting = "strict"), t!("hall-strict-note"), *is_strict, toggle(&is_strict))}
                <button type="submit" class="primary">{t!("hall-open")}</button>
            </form>
            <div class="actions">{known_clubs()}</div>
        </>
    };
    page("hall opening", t!("hall-new"), content)
}
