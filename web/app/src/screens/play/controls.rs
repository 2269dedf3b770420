//! The buttons that are always at hand.

use model::online::{OfferKind, RoomAction};
use ui::hooks::act;
use ui::prelude::*;
use ui::sharing::share_button;
use ui::widgets::{Dialogs, Icon, control, icon_button};

use super::Handle;
use super::menu::PlayDialog;
use super::state::Action;

/// The buttons of the heading.
pub fn tools(play: &Handle, dialogs: &Dialogs<PlayDialog>) -> Html {
    let session = play.session();
    html! {
        <>
            if let Some(series) = &session.series {
                <button type="button" class="quiet series" onclick={dialogs.open(PlayDialog::ScoreSheet)}>
                    {t!("series-game-of", number = series.number(), games = series.games)}
                </button>
            }
            {share_button(true, dialogs.open(PlayDialog::Share))}
            {icon_button(Icon::Menu, t!("menu-title"), true, dialogs.open(PlayDialog::Main))}
        </>
    }
}

pub fn row(play: &Handle, dialogs: &Dialogs<PlayDialog>) -> Html {
    let features = play.session().features();
    let (pause_icon, pause) = if play.is_paused() {
        (Icon::Play, "control-resume")
    } else {
        (Icon::Pause, "control-pause")
    };
    html! {
        <div class="controls">
            if features.takeback.is_some() && play.allows_help() {
                {control(Icon::Undo, "control-undo", play.can_undo(), act(play, Action::Undo))}
                {control(Icon::Redo, "control-redo", play.can_redo(), act(play, Action::Redo))}
            }
            if let Some(room) = play.own_room() {
                {control(Icon::Undo, "online-take-back", room.status.can_ask_takeback, room.on(RoomAction::Offer(OfferKind::Takeback)))}
                {control(Icon::Comment, "online-say", true, dialogs.open(PlayDialog::Say))}
            }
            if features.hints && play.allows_help() {
                {control(Icon::Hint, "control-hint", play.can_move(), act(play, Action::AskHint))}
            }
            if play.session().clock.is_some() && !features.online || features.pausing_computers {
                {control(pause_icon, pause, play.can_pause(), act(play, Action::TogglePause))}
            }
            {control(Icon::Turn, "control-turn", true, act(play, Action::TurnBoard))}
            if features.resigning || play.own_room().is_some() {
                {control(Icon::Flag, "control-end", !play.early_ends().is_empty(), dialogs.open(PlayDialog::End))}
            }
        </div>
    }
}
