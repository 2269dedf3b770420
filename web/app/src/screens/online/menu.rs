//! The dialogs of an online game.

use crate::screens::play::menu::{share, way_to_end};
use crate::screens::play::{Handle, score_sheet};
use model::online::{Act, OfferKind, Phrase, Place};
use ui::browser::address;
use ui::prelude::*;
use ui::widgets::{Dialogs, Icon, Settings, button, language_menu, link_button, own_name_field};
use ui::words;

use super::waiting::handover;
use super::{Live, status};

#[derive(Clone, Copy, PartialEq)]
pub enum OnlineDialog {
    Main,
    Settings,
    End,
    Say,
    OtherDevice,
    ByLink,
    Share,
    ScoreSheet,
}

pub struct Menu<'a> {
    pub play: &'a Handle,
    pub live: &'a Live,
    pub dialogs: &'a Dialogs<OnlineDialog>,
}

impl Menu<'_> {
    pub fn dialog(&self, name: OnlineDialog) -> (&'static str, Html) {
        match name {
            OnlineDialog::Main => ("menu-title", self.main()),
            OnlineDialog::Settings => ("settings-title", html! { <Settings /> }),
            OnlineDialog::End => ("end-title", self.end()),
            OnlineDialog::Say => ("online-say-title", self.say()),
            OnlineDialog::OtherDevice => ("online-other-device", self.other_device()),
            OnlineDialog::ByLink => ("online-by-link", self.by_link()),
            OnlineDialog::Share => share(self.play),
            OnlineDialog::ScoreSheet => score_sheet::dialog(self.play.session()),
        }
    }

    fn act(&self, act: Act) -> Callback<MouseEvent> {
        self.dialogs.close_after(self.live.act(act))
    }

    fn main(&self) -> Html {
        let (session, live) = (self.play.session(), self.live.clone());
        let variant = session.game.rules().variant();
        let is_playing = live.news.view.place == Place::Playing;
        let rules = &live.route(None).rules_and_back(variant);
        html! {
            <>
                if is_playing {
                    {own_name_field(Callback::from(move |name| live.room.act(&Act::Rename(name))))}
                }
                <div class="actions">
                    {link_button(Icon::Book, t!("page-rules"), rules)}
                    if is_playing {
                        {button(Icon::Link, t!("online-other-device"), self.dialogs.open(OnlineDialog::OtherDevice))}
                    }
                    if self.play.allows_help() {
                        {button(Icon::Graph, t!("menu-review"), crate::screens::play::status::review(self.play))}
                    }
                    {button(Icon::Settings, t!("settings-title"), self.dialogs.open(OnlineDialog::Settings))}
                    {language_menu(Some(t!("page-language")))}
                </div>
            </>
        }
    }

    fn end(&self) -> Html {
        let session = self.play.session();
        let resign = |(_, outcome)| {
            way_to_end(
                Icon::Flag,
                t!("end-resign"),
                words::verdict(session, outcome),
                self.act(Act::Resign),
            )
        };
        let offer = |result| {
            let label = t!("online-offer-draw", game = session.game.rules().variant().name());
            way_to_end(Icon::Agree, label, result, self.act(Act::Offer(OfferKind::Draw)))
        };
        html! {
            <div class="actions wide">
                {status::agreed_result(session).filter(|_| self.live.news.view.can_offer_draw).map(offer)}
                { for self.play.early_ends().into_iter().map(resign) }
            </div>
        }
    }

    fn say(&self) -> Html {
        let choice = |(phrase, name): (Phrase, &str)| {
            html! { <button type="button" onclick={self.act(Act::Say(phrase))}>{t!("online-phrase", phrase = name)}</button> }
        };
        html! { <div class="actions">{ for Phrase::ALL.map(choice) }</div> }
    }

    fn other_device(&self) -> Html {
        let with_key = self.live.route(Some(self.live.room.ticket.key.secret()));
        html! { <><p>{t!("online-other-device-note")}</p>{handover(address::absolute(&with_key))}</> }
    }

    fn by_link(&self) -> Html {
        html! {
            <>
                <p>{t!("online-by-link-note")}</p>
                <button type="button" class="primary" onclick={self.live.go_on_by_link()}>{t!("online-by-link")}</button>
            </>
        }
    }
}
