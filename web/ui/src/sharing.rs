//! Getting a game out of the page: as a file, or through the clipboard.

use std::rc::Rc;

use model::Notice;
use model::session::Session;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::files;
use crate::widgets::{Icon, button, trouble};

pub fn download(session: &Rc<Session>) -> Callback<MouseEvent> {
    let session = session.clone();
    Callback::from(move |_| files::download(&session.file_name(), &session.text()))
}

pub fn copy_record(session: &Rc<Session>, tell: &Callback<Notice>) -> Callback<MouseEvent> {
    let (session, tell) = (session.clone(), tell.clone());
    Callback::from(move |_| copy(session.text(), Notice::RecordCopied, tell.clone()))
}

pub fn copy_link(link: String, tell: &Callback<Notice>) -> Callback<MouseEvent> {
    let tell = tell.clone();
    Callback::from(move |_| copy(link.clone(), Notice::LinkCopied, tell.clone()))
}

fn copy(text: String, done: Notice, tell: Callback<Notice>) {
    spawn_local(async move {
        tell.emit(if files::copy(&text).await { done } else { Notice::CannotCopy });
    });
}

/// Says that the game cannot be saved, and offers it as a file.
pub fn unsaved(session: &Rc<Session>) -> Html {
    trouble(t!("saving-failed"), button(Icon::Download, t!("saving-download"), download(session)))
}
