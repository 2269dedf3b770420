//! The controls above the list.

use model::route::GamesFilter;
use siege_sow_rules::Variant;
use ui::prelude::*;
use ui::widgets::{Icon, button};
use ui::words;
use wasm_bindgen::JsValue;
use web_sys::{HtmlInputElement, HtmlSelectElement};

use crate::services::import::import;

/// The button that picks files, and the hidden input behind it.
pub fn file_picker(picker: &NodeRef) -> Html {
    let input = picker.clone();
    let pick = move |_| input.cast::<HtmlInputElement>().iter().for_each(|input| input.click());
    let onchange = |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        import(JsValue::from(input.files()).into());
        // So that picking the same file again is a change too.
        input.set_value("");
    };
    html! {
        <>
            <input ref={picker} type="file" multiple=true hidden=true {onchange} />
            {button(Icon::Upload, t!("games-import"), pick.into())}
        </>
    }
}

fn label(value: &str) -> String {
    match Variant::named(value) {
        Some(variant) => words::variant(variant),
        None => t!("games-filter-value", value = value),
    }
}

pub fn filters(filter: &GamesFilter, on_change: &Callback<GamesFilter>) -> Html {
    let select = |(index, (name, values)): (usize, (&str, &'static [&'static str]))| {
        let (filter, chosen) = (filter.clone(), filter.chosen[index]);
        let onchange = on_change.reform(move |event: Event| {
            let (mut filter, given) =
                (filter.clone(), event.target_unchecked_into::<HtmlSelectElement>().value());
            filter.chosen[index] = values.iter().copied().find(|&value| value == given);
            filter
        });
        let option = |&value: &&'static str| html! { <option {value} selected={chosen == Some(value)}>{label(value)}</option> };
        html! {
            <label class="field">
                <span>{t!("games-filter", by = name)}</span>
                <select {onchange}>
                    <option value="" selected={chosen.is_none()}>{t!("games-filter-value", value = "all")}</option>
                    { for values.iter().map(option) }
                </select>
            </label>
        }
    };
    let chosen = filter.chosen;
    let oninput = on_change.reform(move |event: InputEvent| GamesFilter {
        text: event.target_unchecked_into::<HtmlInputElement>().value(),
        chosen,
    });
    html! {
        <div class="filters" role="search">
            <input type="search" aria-label={t!("games-search")} placeholder={t!("games-search")} ~defaultValue={filter.text.clone()} {oninput} />
            { for GamesFilter::CHOICES.into_iter().enumerate().map(select) }
        </div>
    }
}
