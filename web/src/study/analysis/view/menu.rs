//! The analysis board's dialogs.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::model::play::Notice;
use crate::platform::{address, files, theme};
use crate::study::analysis::state::{Action, Board};
use crate::study::analysis::{Handle, act, tree};
use crate::study::editor;
use crate::study::play_from::PlayFrom;
use crate::widgets::{Dialog, Icon, button, language_menu, link_button};

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Main,
    Comment,
    PlayFrom,
}

pub fn download(board: &Handle) -> Callback<MouseEvent> {
    let board = board.clone();
    Callback::from(move |_| {
        let session = board.session();
        files::download(&session.file_name(), &session.text());
    })
}

fn copy(board: &Handle, text: fn(&Board) -> String, done: Notice) -> Callback<MouseEvent> {
    let board = board.clone();
    Callback::from(move |_| {
        let board = board.clone();
        spawn_local(async move {
            let is_copied = files::copy(&text(&board)).await;
            board.dispatch(Action::Tell(if is_copied { done } else { Notice::CannotCopy }));
        });
    })
}

fn main(board: &Handle, show: &Callback<Option<Page>>) -> Html {
    let game = board.game();
    let item = |icon, key, action: Callback<MouseEvent>| {
        let then_close = show.reform(move |event| {
            action.emit(event);
            None
        });
        button(icon, t!(key), then_close)
    };
    html! {
        <div class="actions">
            if !tree::is_on_main_line(game) {
                {item(Icon::Branches, "analysis-promote", act(board, Action::MakeMainLine))}
            }
            if game.ply() > 0 {
                {item(Icon::Delete, "analysis-delete", act(board, Action::Delete))}
            }
            if game.outcome().is_none() {
                {button(Icon::Play, t!("editor-play"), show.reform(|_| Some(Page::PlayFrom)))}
            }
            {link_button(Icon::Rename, t!("editor-title"), editor::address(game.rules(), game.position()))}
            {item(Icon::Download, "menu-download", download(board))}
            {item(Icon::Copy, "menu-copy", copy(board, |board| board.session().text(), Notice::RecordCopied))}
            {item(Icon::Link, "share-copy", copy(board, |board| address::absolute(&board.address()), Notice::LinkCopied))}
            {button(Icon::Theme, t!("page-theme"), Callback::from(|_| theme::toggle()))}
            {language_menu(Some(t!("page-language")))}
        </div>
    }
}

/// Each keystroke is kept, so that closing the dialog in any way loses nothing.
fn comment(board: &Handle, show: &Callback<Option<Page>>) -> Html {
    let (game, dispatcher) = (board.game(), board.dispatcher());
    let oninput = move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        dispatcher.dispatch(Action::Comment(text.trim().into()));
    };
    let text = game.comment(game.cursor()).unwrap_or_default().to_owned();
    html! {
        <>
            <textarea rows="5" autofocus=true aria-label={t!("analysis-comment")} defaultvalue={text} {oninput} />
            <button type="button" class="primary" onclick={show.reform(|_| None)}>{t!("analysis-comment-done")}</button>
        </>
    }
}

pub fn dialog(board: &Handle, show: &Callback<Option<Page>>, page: Page) -> Html {
    let game = board.game();
    let (title, content) = match page {
        Page::Main => ("page-analysis", main(board, show)),
        Page::Comment => ("analysis-comment", comment(board, show)),
        Page::PlayFrom => {
            ("editor-play", html! { <PlayFrom rules={game.rules()} position={game.position()} /> })
        }
    };
    html! { <Dialog key={title} title={t!(title)} on_close={show.reform(|()| None)}>{content}</Dialog> }
}
