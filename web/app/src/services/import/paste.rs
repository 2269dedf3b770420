//! The box for a record or a link.

use std::cell::RefCell;

use model::route;
use ui::prelude::*;
use web_sys::HtmlTextAreaElement;

use super::{Source, import};

thread_local! {
    /// It stays in the box, whichever dialog shows that, until all of it has been read.
    static TEXT: RefCell<String> = RefCell::default();
}

pub fn keep(text: &str) {
    TEXT.set(text.to_owned());
}

/// The link in a pasted text, unless the text is a record that only mentions one.
pub fn link_in(text: &str) -> Option<&str> {
    let link = route::link_in(text)?;
    let is_tag = |line: &str| {
        let name = line.trim_start().strip_prefix('[').and_then(|tag| tag.split_once('"'));
        name.is_some_and(|(name, _)| name.trim_end().chars().all(char::is_alphanumeric))
    };
    let is_record = text.lines().any(is_tag) || text.replace(link, "").contains('{');
    // In Markdown the link may stand twice: `[link](link)`.
    link.split("](").next().filter(|_| !is_record)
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

#[cfg(test)]
#[test]
fn a_link_is_found_among_brackets_but_not_in_a_record() {
    let link = "#/play?rules=oware&moves=F";
    for text in ["[12:30] Ada: /LINK", "[our game](/LINK)", "[/LINK](/LINK)", "/LINK&name1=[A]{B}"]
    {
        let text = text.replace("LINK", link);
        assert!(link_in(&text).is_some_and(|found| found.matches(link).count() == 1), "{text}");
    }
    for record in ["[Site \"/LINK \"]\n\n1. A", "1. A {see /LINK }"] {
        assert_eq!(link_in(&record.replace("LINK", link)), None);
    }
}
