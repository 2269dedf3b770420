//! The buttons that are always at hand.

use yew::prelude::*;

use super::menu::Page;
use super::{Handle, act};
use crate::model::play::Action;
use crate::widgets::{Icon, control};

pub(super) fn row(play: &Handle, show: &Callback<Option<Page>>) -> Html {
    let session = &play.session;
    let (pause_icon, pause) = if play.is_paused() {
        (Icon::Play, "control-resume")
    } else {
        (Icon::Pause, "control-pause")
    };
    html! {
        <div class="controls">
            if !session.is_watched() {
                {control(Icon::Undo, "control-undo", play.can_undo(), act(play, Action::Undo))}
                {control(Icon::Redo, "control-redo", play.can_redo(), act(play, Action::Redo))}
                {control(Icon::Hint, "control-hint", play.can_move(), act(play, Action::AskHint))}
            }
            if session.clock.is_some() || session.is_watched() {
                {control(pause_icon, pause, play.can_pause(), act(play, Action::TogglePause))}
            }
            {control(Icon::Turn, "control-turn", true, act(play, Action::TurnBoard))}
            if !session.is_watched() {
                {control(Icon::Flag, "control-end", !play.early_ends().is_empty(), show.reform(|_| Some(Page::End)))}
            }
        </div>
    }
}
