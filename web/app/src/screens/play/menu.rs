//! The play screen's dialogs.

use model::link::{Link, Via};
use model::online::{OfferKind, RoomAction};
use model::route::Route;
use model::seats::Seat;
use siege_sow_rules::{EarlyEnd, Outcome, Side};
use ui::hooks::act;
use ui::prelude::*;
use ui::sharing::Share;
use ui::widgets::{
    Dialogs, Icon, Settings, Shared, button, language_menu, link_button, text_field,
};
use ui::words;

use super::state::Action;
use super::{Handle, coach, controls, online, score_sheet, status};
use crate::parts::room::notification_switch;

#[derive(Clone, Copy, PartialEq)]
pub enum PlayDialog {
    Main,
    Settings,
    End,
    Share,
    ScoreSheet,
    Say,
    OtherDevice,
    ByLink,
}

pub struct Menu<'a> {
    pub play: &'a Handle,
    pub dialogs: &'a Dialogs<PlayDialog>,
    pub is_facing: bool,
    pub toggle_facing: Callback<MouseEvent>,
    pub toggle_moves: Callback<MouseEvent>,
}

/// A button that ends the game, with the result that it would give.
fn way_to_end(icon: Icon, label: String, result: String, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {onclick}>{icon.html()}<span>{label}</span><small>{result}</small></button> }
}

/// A game by link is given as the friend is to see it, and an online one to be watched.
fn share(play: &Handle) -> Html {
    let session = play.session();
    let game = Route::play(Link::to(&session.for_friend()).via(Via::Share));
    let (route, about) = match &play.room {
        Some(room) if play.is_played_online() => (room.public_route(), t!("online-share")),
        _ if session.features().link_to_send => (game, t!("share-your-move")),
        _ => (game, t!("share-this-game")),
    };
    html! { <Share session={Shared(session.clone())} view={play.board.view} route={Shared::new(route)} {about} /> }
}

impl Menu<'_> {
    pub fn dialog(&self, name: PlayDialog) -> (&'static str, Html) {
        let room = self.play.room.as_ref();
        match name {
            PlayDialog::Main => ("menu-title", self.main()),
            PlayDialog::Settings => ("settings-title", html! { <Settings /> }),
            PlayDialog::End => ("end-title", self.end()),
            PlayDialog::Share => ("share-title", share(self.play)),
            PlayDialog::Say => (
                "online-say-title",
                room.map(|room| online::phrases(room, self.dialogs)).unwrap_or_default(),
            ),
            PlayDialog::OtherDevice => {
                ("online-other-device", room.map(online::other_device).unwrap_or_default())
            }
            PlayDialog::ByLink => ("online-by-link", room.map(online::by_link).unwrap_or_default()),
            PlayDialog::ScoreSheet => score_sheet::dialog(self.play.session()),
        }
    }

    fn main(&self) -> Html {
        let (play, session) = (self.play, self.play.session());
        let variant = session.game.rules().variant();
        let layout = if self.is_facing { "menu-side-by-side" } else { "menu-facing" };
        let coach_label = if play.is_coached() { "coach-off" } else { "coach-on" };
        let link = Link::to(session).seen_from(play.board.view);
        let analysis = Route::analysis(link.clone().at(session.game.ply())).to_string();
        let name = |side: Side| {
            let (dispatcher, room) = (play.dispatcher(), play.room.clone());
            let on_input = Callback::from(move |name| match &room {
                Some(room) => room.act(&RoomAction::Rename(name)),
                None => dispatcher.dispatch(Action::Rename(side, name)),
            });
            let label = t!("player-name", side = words::side(variant, side));
            let name = &session.names[side.index()];
            // A hall gives its players their names.
            let is_free = play.room.as_ref().is_none_or(|room| room.invitation.hall.is_empty());
            (is_free && Seat::is_named_here(session.seats, side))
                .then(|| text_field(label, name, on_input))
        };
        html! {
            <>
                <div class="fields">{ for Side::BOTH.map(name).into_iter().flatten() }</div>
                <div class="actions cramped">
                    {button(Icon::Turn, t!("control-turn"), self.dialogs.close_after(act(play, Action::TurnBoard)))}
                    if session.latest().ply() > 0 && !self.is_facing {
                        {button(Icon::Shelf, t!("moves-title"), self.dialogs.close_after(self.toggle_moves.clone()))}
                    }
                    {button(Icon::Share, t!("share-title"), self.dialogs.open(PlayDialog::Share))}
                    if controls::can_end(play) {
                        {button(Icon::Flag, t!("control-end"), self.dialogs.open(PlayDialog::End))}
                    }
                </div>
                <div class="actions">
                    {link_button(Icon::Options, t!("menu-new-game"), &Route::NewGame(variant))}
                    {link_button(Icon::Book, t!("page-rules"), &Route::play(link).rules_and_back(variant))}
                    if play.allows_help() {
                        <a class="button" href={analysis} onclick={act(play, Action::NoteHelp)}>
                            {Icon::Branches.html()}<span>{t!("page-analysis")}</span>
                        </a>
                    }
                    if play.allows_coach() {
                        {button(Icon::Cap, t!(coach_label), self.dialogs.close_after(coach::switch(play, !play.is_coached())))}
                    }
                    if let Some((label, swap)) = status::other_seat(play) {
                        {button(Icon::Turn, label, self.dialogs.close_after(swap))}
                    }
                    if play.own_room().is_some() {
                        {button(Icon::Link, t!("online-other-device"), self.dialogs.open(PlayDialog::OtherDevice))}
                    }
                    if session.features().facing {
                        {button(Icon::Facing, t!(layout), self.dialogs.close_after(self.toggle_facing.clone()))}
                    }
                    {button(Icon::Settings, t!("settings-title"), self.dialogs.open(PlayDialog::Settings))}
                    {language_menu(Some(t!("page-language")))}
                </div>
                if play.room.is_some() && session.own_side().is_some() {
                    {notification_switch()}
                }
            </>
        }
    }

    fn end(&self) -> Html {
        let (session, room) = (self.play.session(), self.play.own_room());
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
            let onclick =
                room.map_or(act(self.play, Action::End(end)), |room| room.on(RoomAction::Resign));
            way_to_end(
                icon,
                label,
                words::verdict(session, outcome),
                self.dialogs.close_after(onclick),
            )
        };
        let offer = room.filter(|room| room.status.can_offer_draw).and_then(|room| {
            let label = t!("online-offer-draw", game = session.game.rules().variant().name());
            let onclick = self.dialogs.close_after(room.on(RoomAction::Offer(OfferKind::Draw)));
            Some(way_to_end(Icon::Agree, label, online::agreed_result(session)?, onclick))
        });
        html! { <div class="actions wide">{offer}{ for self.play.early_ends().into_iter().map(way) }</div> }
    }
}
