//! The box for a record or a link.

use std::cell::RefCell;

use ui::prelude::*;
use web_sys::HtmlTextAreaElement;

use super::import::{Source, import};

thread_local! {
    /// It stays in the box, whichever dialog shows that, until all of it has been read.
    static TEXT: RefCell<String> = RefCell::default();
}

pub fn keep(text: &str) {
    TEXT.set(text.to_owned());
}

/// `on_submit` closes the dialog that holds the form.
pub fn form(on_submit: Callback<()>) -> Html {
    let oninput =
        |event: InputEvent| keep(&event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let onsubmit = on_submit.reform(|event: SubmitEvent| {
        event.prevent_default();
        import(Source::Text(TEXT.with_borrow(String::clone)));
    });
    html! {
        <form {onsubmit}>
            <textarea rows="6" spellcheck="false" aria-label={t!("games-record")} defaultvalue={TEXT.with_borrow(String::clone)} {oninput} />
            <button type="submit" class="primary">{t!("import-open")}</button>
        </form>
    }
}
