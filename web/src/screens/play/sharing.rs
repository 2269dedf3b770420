//! Getting a game out of the page: as a link, or as a record.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Handle;
use crate::model::link;
use crate::model::play::{Action, Notice};
use crate::model::session::Session;
use crate::platform::{address, files};

/// The link that shows a friend this game, from their own side.
pub(super) fn link(session: &Session) -> String {
    address::absolute(&link::address(&session.for_friend(), None))
}

pub(super) fn can_share() -> bool {
    files::navigator_has("share")
}

pub(super) fn share_link(play: &Handle) -> Callback<MouseEvent> {
    let session = play.session.clone();
    Callback::from(move |_| {
        let url = link(&session);
        spawn_local(async move { files::share(&t!("page-title"), &url).await });
    })
}

fn copy(play: &Handle, text: fn(&Session) -> String, done: Notice) -> Callback<MouseEvent> {
    let play = play.clone();
    Callback::from(move |_| {
        let play = play.clone();
        spawn_local(async move {
            let is_copied = files::copy(&text(&play.session)).await;
            play.dispatch(Action::Tell(if is_copied { done } else { Notice::CannotCopy }));
        });
    })
}

pub(super) fn copy_link(play: &Handle) -> Callback<MouseEvent> {
    copy(play, link, Notice::LinkCopied)
}

pub(super) fn copy_record(play: &Handle) -> Callback<MouseEvent> {
    copy(play, Session::text, Notice::RecordCopied)
}

pub(super) fn download(play: &Handle) -> Callback<MouseEvent> {
    let session = play.session.clone();
    Callback::from(move |_| files::download(&session.file_name(), &session.text()))
}
