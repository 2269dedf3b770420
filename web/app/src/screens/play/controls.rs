//! The buttons that are always at hand.

use model::online::{OfferKind, RoomAction};
use ui::hooks::act;
use ui::prelude::*;
use ui::sharing::share_button;
use ui::widgets::{Dialogs, Icon, control, icon_button};

use super::Handle;
use super::menu::PlayDialog;
use super::state::{Action, Play};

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
            <div class="roomy">{share_button(true, dialogs.open(PlayDialog::Share))}</div>
            {icon_button(Icon::Menu, t!("menu-title"), true, dialogs.open(PlayDialog::Main))}
        </>
    }
}

/// Whether the game can be ended from here, if only by an offer.
pub fn can_end(play: &Play) -> bool {
    play.session().features().resigning && !play.early_ends().is_empty()
        || play
            .own_room()
            .is_some_and(|room| room.status.can_offer_draw || !play.early_ends().is_empty())
}

/// A button that is of no use just now leaves its place empty, so that its neighbours stay under
/// the finger.
fn when(is_of_use: bool, icon: Icon, key: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <div>if is_of_use { {control(icon, key, true, onclick)} }</div> }
}

/// A phone has no room for what is marked `roomy`, and finds it in the menu.
pub fn row(play: &Handle, dialogs: &Dialogs<PlayDialog>) -> Html {
    let (session, features) = (play.session(), play.session().features());
    let (pause_icon, pause) = if play.is_paused() {
        (Icon::Play, "control-resume")
    } else {
        (Icon::Pause, "control-pause")
    };
    let is_open = session.game.outcome().is_none();
    html! {
        <div class="controls">
            if features.takeback.is_some() && play.allows_help() {
                {when(true, Icon::Undo, "control-undo", act(play, Action::Undo))}
                {when(play.can_redo(), Icon::Redo, "control-redo", act(play, Action::Redo))}
            }
            if let Some(room) = play.own_room() {
                {when(room.status.can_ask_takeback, Icon::Undo, "online-take-back", room.on(RoomAction::Offer(OfferKind::Takeback)))}
                {when(true, Icon::Comment, "online-say", dialogs.open(PlayDialog::Say))}
            }
            if session.clock.is_some() && !features.online || features.pausing_computers {
                {when(play.offers_pause(), pause_icon, pause, act(play, Action::TogglePause))}
            }
            if features.hints && play.allows_help() {
                {when(is_open, Icon::Hint, "control-hint", act(play, Action::AskHint))}
            }
            <div class="roomy">
                {when(true, Icon::Turn, "control-turn", act(play, Action::TurnBoard))}
                if features.resigning || play.own_room().is_some() {
                    {when(can_end(play), Icon::Flag, "control-end", dialogs.open(PlayDialog::End))}
                }
            </div>
        </div>
    }
}
