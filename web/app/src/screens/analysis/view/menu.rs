//! The analysis board's dialogs.

use model::route::Route;
use ui::hooks::act;
use ui::prelude::*;
use ui::sharing::Share;
use ui::widgets::{Dialogs, Icon, Settings, Shared, button, language_menu, link_button};
use web_sys::HtmlTextAreaElement;

use crate::parts::play_from::PlayFrom;
use crate::screens::analysis::state::Action;
use crate::screens::analysis::{Handle, tree};

#[derive(Clone, Copy, PartialEq)]
pub enum AnalysisDialog {
    Main,
    Settings,
    Comment,
    PlayFrom,
    Share,
}

fn main(analysis: &Handle, dialogs: &Dialogs<AnalysisDialog>) -> Html {
    let game = analysis.game();
    let item = |icon, key, action| button(icon, t!(key), dialogs.close_after(action));
    html! {
        <div class="actions">
            if !tree::is_on_main_line(game) {
                {item(Icon::Branches, "analysis-promote", act(analysis, Action::MakeMainLine))}
            }
            if game.ply() > 0 {
                {item(Icon::Delete, "analysis-delete", act(analysis, Action::Delete))}
            }
            if game.outcome().is_none() {
                {button(Icon::Play, t!("editor-play"), dialogs.open(AnalysisDialog::PlayFrom))}
            }
            {link_button(Icon::Rename, t!("editor-title"), &Route::editor(game.rules(), game.position()))}
            {button(Icon::Settings, t!("settings-title"), dialogs.open(AnalysisDialog::Settings))}
            {language_menu(Some(t!("page-language")))}
        </div>
    }
}

/// Each keystroke is kept, so that closing the dialog in any way loses nothing.
fn comment(analysis: &Handle, dialogs: &Dialogs<AnalysisDialog>) -> Html {
    let (game, dispatcher) = (analysis.game(), analysis.dispatcher());
    let oninput = move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        dispatcher.dispatch(Action::Comment(text.trim().into()));
    };
    let text = game.comment(game.cursor()).unwrap_or_default().to_owned();
    html! {
        <>
            <textarea rows="5" aria-label={t!("analysis-comment")} defaultvalue={text} {oninput} onfocusin={act(analysis, Action::BeginComment)} />
            <button type="button" class="primary" onclick={dialogs.close_after(Callback::noop())}>{t!("analysis-comment-done")}</button>
        </>
    }
}

fn share(analysis: &Handle) -> Html {
    let (session, view) = (Shared(analysis.session().clone()), analysis.board.view);
    let route = Shared::new(analysis.shared_route());
    html! { <Share {session} {view} {route} about={t!("share-this-analysis")} /> }
}

pub fn dialog(
    analysis: &Handle,
    dialogs: &Dialogs<AnalysisDialog>,
    name: AnalysisDialog,
) -> (&'static str, Html) {
    let game = analysis.game();
    match name {
        AnalysisDialog::Main => ("page-analysis", main(analysis, dialogs)),
        AnalysisDialog::Settings => ("settings-title", html! { <Settings /> }),
        AnalysisDialog::Comment => ("analysis-comment", comment(analysis, dialogs)),
        AnalysisDialog::Share => ("share-title", share(analysis)),
        AnalysisDialog::PlayFrom => {
            ("editor-play", html! { <PlayFrom rules={game.rules()} position={game.position()} /> })
        }
    }
}
