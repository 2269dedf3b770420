//! The play screen's dialogs.

use siege_sow_rules::{EarlyEnd, Outcome, Side};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Handle, act, score_sheet, sharing, status};
use crate::model::link;
use crate::model::play::Action;
use crate::platform::theme;
use crate::widgets::{Dialog, Icon, button, language_menu, link_button, text_field};
use crate::words;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Page {
    Main,
    End,
    Share,
    ScoreSheet,
}

pub(super) struct Menu<'a> {
    pub play: &'a Handle,
    pub show: &'a Callback<Option<Page>>,
    pub is_facing: bool,
    pub toggle_facing: Callback<()>,
}

impl Menu<'_> {
    pub fn dialog(&self, page: Page) -> Html {
        let (title, content) = match page {
            Page::Main => ("menu-title", self.main()),
            Page::End => ("end-title", self.end()),
            Page::Share => ("share-title", self.share()),
            Page::ScoreSheet => (
                "series-sheet",
                html! { <>{score_sheet::table(&self.play.session)}<p>{t!("setup-series-note")}</p></> },
            ),
        };
        html! { <Dialog key={title} title={t!(title)} on_close={self.show.reform(|()| None)}>{content}</Dialog> }
    }

    fn then_close(&self, action: Callback<MouseEvent>) -> Callback<MouseEvent> {
        self.show.reform(move |event| {
            action.emit(event);
            None
        })
    }

    fn main(&self) -> Html {
        let (play, session) = (self.play, &self.play.session);
        let variant = session.game.rules().variant();
        let layout = if self.is_facing { "menu-side-by-side" } else { "menu-facing" };
        let analysis = link::analysis_address(session, Some(play.view));
        let analysis = format!("{analysis}&ply={}", session.game.ply());
        let name = |side: Side| {
            let dispatcher = play.dispatcher();
            let on_input =
                Callback::from(move |name| dispatcher.dispatch(Action::Rename(side, name)));
            let label = t!("player-name", side = words::side(variant, side));
            session
                .seat(side)
                .level()
                .is_none()
                .then(|| text_field(label, &session.names[side.index()], on_input))
        };
        html! {
            <>
                <div class="fields">{ for Side::BOTH.map(name).into_iter().flatten() }</div>
                <div class="actions">
                    {link_button(Icon::Options, t!("menu-new-game"), format!("#/new/{variant}"))}
                    {link_button(Icon::Book, t!("page-rules"), format!("#/rules/{variant}"))}
                    {link_button(Icon::Branches, t!("page-analysis"), analysis)}
                    {button(Icon::Link, t!("share-title"), self.show.reform(|_| Some(Page::Share)))}
                    if session.is_at_one_screen() {
                        {button(Icon::Facing, t!(layout), self.then_close(self.toggle_facing.reform(drop)))}
                    }
                    {button(Icon::Download, t!("menu-download"), self.then_close(sharing::download(play)))}
                    {button(Icon::Copy, t!("menu-copy"), self.then_close(sharing::copy_record(play)))}
                    {button(Icon::Theme, t!("page-theme"), Callback::from(|_| theme::toggle()))}
                    {language_menu(Some(t!("page-language")))}
                </div>
            </>
        }
    }

    fn end(&self) -> Html {
        let session = &self.play.session;
        let way = |(end, outcome): (EarlyEnd, Outcome)| {
            let (icon, label) = match end {
                EarlyEnd::Resignation(_) if session.own_side().is_some() => {
                    (Icon::Flag, t!("end-resign"))
                }
                EarlyEnd::Resignation(side) | EarlyEnd::Timeout(side) => {
                    (Icon::Flag, t!("end-resigns", name = words::player(session, side)))
                }
                EarlyEnd::Agreement => (Icon::Agree, t!("end-agree")),
            };
            html! {
                <button type="button" onclick={self.then_close(act(self.play, Action::End(end)))}>
                    {icon.html()}<span>{label}</span><small>{words::verdict(session, outcome)}</small>
                </button>
            }
        };
        html! { <div class="actions wide">{ for self.play.early_ends().into_iter().map(way) }</div> }
    }

    fn share(&self) -> Html {
        let play = self.play;
        let select_all =
            |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
        html! {
            <>
                <p>{t!(if play.session.is_by_link() { "share-your-move" } else { "share-this-game" })}</p>
                <input
                    type="text"
                    readonly=true
                    aria-label={t!("share-link")}
                    value={sharing::link(&play.session)}
                    onfocus={select_all}
                />
                <div class="actions">
                    if sharing::can_share() {
                        {button(Icon::Link, t!("share-send"), sharing::share_link(play))}
                    }
                    {button(Icon::Copy, t!("share-copy"), sharing::copy_link(play))}
                </div>
                <p role="status">{status::told(play)}</p>
            </>
        }
    }
}
