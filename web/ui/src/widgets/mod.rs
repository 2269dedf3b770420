//! Small pieces that several screens use.

mod dialog;
mod icon;
mod portrait;
mod qr_code;
mod settings;
mod shared;

use crate::prelude::*;
pub use dialog::{Dialog, Dialogs, use_dialogs};
pub use icon::Icon;
use model::route::Route;
pub use portrait::portrait;
pub use qr_code::qr_code;
pub use settings::{Settings, SettingsButton};
pub use shared::Shared;
use siege_sow_rules::{RuleOption, Variant};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement, HtmlSelectElement};

use crate::browser::language;
use crate::browser::settings::OWN_NAME;
use crate::text::languages;
use crate::words;

/// Marks the buttons that step through a game, on which `web/shell/taps.js` counts every tap.
fn repeatable(icon: Icon) -> Option<&'static str> {
    matches!(icon, Icon::Previous | Icon::Next | Icon::Undo | Icon::Redo).then_some("")
}

/// Marks a button that gives a hint, on which `web/shell/taps.js` drops even a slow second tap.
pub fn gives_hint(key: &str) -> Option<&'static str> {
    matches!(key, "control-hint" | "exercise-show").then_some("")
}

/// A button that shows only its icon.
pub fn icon_button(
    icon: Icon,
    label: String,
    is_enabled: bool,
    on_click: Callback<MouseEvent>,
) -> Html {
    html! {
        <button
            type="button"
            class="icon"
            title={label.clone()}
            aria-label={label}
            disabled={!is_enabled}
            data-repeatable={repeatable(icon)}
            onclick={on_click}
        >
            {icon.html()}
        </button>
    }
}

/// A button with its icon and its words.
pub fn button(icon: Icon, label: String, on_click: Callback<MouseEvent>) -> Html {
    html! { <button type="button" onclick={on_click}>{icon.html()}<span>{label}</span></button> }
}

/// A link that looks like [`button`].
pub fn link_button(icon: Icon, label: String, route: &Route) -> Html {
    let href = route.to_string();
    html! { <a class="button" {href}>{icon.html()}<span>{label}</span></a> }
}

/// A button of the row under a board.
pub fn control(icon: Icon, key: &str, is_enabled: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" disabled={!is_enabled} data-repeatable={repeatable(icon)} data-hint={gives_hint(key)} {onclick}>{icon.html()}<span>{t!(key)}</span></button> }
}

/// The language menu: an invisible `<select>` that lies over a globe and an optional label.
pub fn language_menu(words: Option<String>) -> Html {
    let option = |(code, name): (&'static str, &'static str)| {
        html! { <option value={code} lang={code} selected={code == language::current()}>{name}</option> }
    };
    let onchange = |event: Event| {
        let menu = event.target_unchecked_into::<HtmlSelectElement>();
        wasm_bindgen_futures::spawn_local(async move {
            let code = menu.value();
            language::choose(&code).await;
            // After a failure the menu shows the language that stayed, so the other can be retried.
            if menu.value() == code {
                menu.set_value(language::current());
            }
        });
    };
    html! {
        <div class={classes!("button", "language", words.is_none().then_some("icon"))}>
            {Icon::Globe.html()}
            <select title={t!("page-language")} aria-label={t!("page-language")} {onchange}>
                { for languages().map(option) }
            </select>
            {words}
        </div>
    }
}

/// A link that looks like [`icon_button`].
pub fn icon_link(icon: Icon, label: String, route: &Route) -> Html {
    let href = route.to_string();
    html! { <a class="button icon" {href} title={label.clone()} aria-label={label}>{icon.html()}</a> }
}

/// The class that sets a text in smaller type, if it has more than so many letters.
pub fn lengthy(text: &str, letters: usize) -> Option<&'static str> {
    (text.chars().count() > letters).then_some("lengthy")
}

/// A banner for something that has failed, with a button that helps.
pub fn trouble(text: String, remedy: Html) -> Html {
    html! { <div class="trouble" role="alert"><p>{text}</p>{remedy}</div> }
}

/// The heading's first button: back to an address, or else home.
pub fn way_out(back: Option<&Route>) -> Html {
    match back {
        Some(back) => icon_link(Icon::Previous, t!("page-back"), back),
        None => icon_link(Icon::Home, t!("page-home"), &Route::Home),
    }
}

/// Links to the same screen for each game.
pub fn game_tabs(shown: Variant, route: impl Fn(Variant) -> Route) -> Html {
    let tab = |variant: Variant| {
        html! {
            <a href={route(variant).to_string()} aria-current={(variant == shown).then_some("page")}>
                {words::variant(variant)}
            </a>
        }
    };
    html! { <nav class="tabs">{ for Variant::ALL.map(tab) }</nav> }
}

/// A screen that scrolls, under a heading and the way out.
pub fn page(class: &'static str, title: String, content: Html) -> Html {
    page_with_back(class, title, None, content)
}

pub fn page_with_back(
    class: &'static str,
    title: String,
    back: Option<&Route>,
    content: Html,
) -> Html {
    html! {
        <main class={classes!("page", class)}>
            <header>{way_out(back)}<h1>{title}</h1>{language_menu(None)}<SettingsButton /></header>
            {content}
        </main>
    }
}

/// A row of radio buttons, each given by its label and what choosing it does.
pub fn choice_row(
    legend: String,
    chosen: Option<usize>,
    choices: Vec<(impl Into<Html>, Callback<Event>)>,
) -> Html {
    let radio = |(index, (label, onchange)): (usize, (_, Callback<Event>))| {
        let label: Html = Into::into(label);
        html! {
            <label>
                <input type="radio" name={legend.clone()} checked={chosen == Some(index)} {onchange} />
                <span>{label}</span>
            </label>
        }
    };
    html! {
        <fieldset>
            <legend>{&legend}</legend>
            <div class="choices">{ for choices.into_iter().enumerate().map(radio) }</div>
        </fieldset>
    }
}

/// A labelled line of text, which starts as `value` and reports each keystroke.
pub fn text_field(label: String, value: &str, on_input: Callback<String>) -> Html {
    let oninput = on_input
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="field">
            <span>{label}</span>
            <input type="text" maxlength="60" autocomplete="off" ~defaultValue={value.to_owned()} {oninput} />
        </label>
    }
}

/// The field for the name that the player goes by online, which is kept for their next game.
pub fn own_name_field(on_input: Callback<String>) -> Html {
    let keep = on_input.reform(|name: String| {
        OWN_NAME.set(name.clone());
        name
    });
    text_field(t!("player-own-name"), &OWN_NAME.get(), keep)
}

pub fn option_checkbox(option: RuleOption, is_on: bool, onchange: Callback<Event>) -> Html {
    checkbox(words::option(option), words::option_effect(option), is_on, onchange)
}

pub fn checkbox(name: String, effect: String, is_on: bool, onchange: Callback<Event>) -> Html {
    html! {
        <label class="option">
            <input type="checkbox" checked={is_on} {onchange} />
            <strong>{name}</strong>
            <span>{effect}</span>
        </label>
    }
}

/// Scrolls a list of moves to its current one.
pub fn centre_current(list: &NodeRef) -> Option<()> {
    let list = list.cast::<Element>()?;
    let current: HtmlElement = list.query_selector("[aria-current]").ok()??.unchecked_into();
    list.set_scroll_left(current.offset_left() - list.client_width() / 2);
    list.set_scroll_top(current.offset_top() - list.client_height() / 2);
    Some(())
}
