//! Getting a game out of the page: as a link, a picture, a file or a board in another page.

mod dialog;
mod link;

use std::rc::Rc;

use crate::prelude::*;
pub use dialog::Share;
pub use link::LinkToSend;
use model::route::Route;
use model::session::Session;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;

use crate::browser::{address, files};
use crate::widgets::{Icon, button, icon_button, trouble};

/// The heading's button that opens [`Share`].
pub fn share_button(is_enabled: bool, open: Callback<MouseEvent>) -> Html {
    icon_button(Icon::Share, t!("share-title"), is_enabled, open)
}

/// The link from an embed to the site itself.
pub fn full_page(route: &Route) -> Html {
    html! {
        <a href={address::absolute(route)} target="_blank" title={t!("embed-open")}>
            {t!("page-title")}{Icon::Outside.html()}
        </a>
    }
}

/// Says that the game cannot be saved, and offers it as a file.
pub fn unsaved(session: &Rc<Session>) -> Html {
    trouble(t!("saving-failed"), button(Icon::Download, t!("saving-download"), download(session)))
}

fn download(session: &Rc<Session>) -> Callback<MouseEvent> {
    let session = session.clone();
    Callback::from(move |_| files::download(&session.file_name(), &session.text()))
}

/// The key of the message about what a button last did.
type Told = UseStateHandle<Option<&'static str>>;

fn copy_button(label: String, text: String, done: &'static str, told: &Told) -> Html {
    let told = told.setter();
    let copy = move |_| {
        let (text, told) = (text.clone(), told.clone());
        spawn_local(async move {
            told.set(Some(if files::copy(&text).await { done } else { "share-cannot-copy" }));
        });
    };
    button(Icon::Copy, label, copy.into())
}

/// For a field or a text area, which have the same method.
fn select_all(event: FocusEvent) {
    event.target_unchecked_into::<HtmlInputElement>().select();
}
