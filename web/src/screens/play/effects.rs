//! What watches the game from outside: the address, the clock, the engine and the arrow keys.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{Handle, act};
use crate::board;
use crate::model::link;
use crate::model::play::Action;
use crate::platform::hooks::{use_keys, use_window_event};
use crate::platform::{address, engine, now};

/// A reply comes no sooner than this, so that it can be followed.
const SHORTEST_REPLY_MS: u32 = 700;
/// The breath between the end of one move's animation and the reply.
const PAUSE_MS: u32 = 350;
/// How often a running clock is noted in the saved game.
const CHECKPOINT_MS: u32 = 1000;

#[hook]
pub(super) fn use_address(play: &Handle) {
    let (session, view) = (play.session.clone(), play.view);
    use_effect_with((play.edits, Rc::as_ptr(&session), view), move |_| {
        address::show(&link::address(&session, Some(view)), session.updated)
    });
}

#[hook]
pub(super) fn use_clock(play: &Handle) {
    let check = act(play, Action::CheckClock);
    // A sleeping tab's timers are late, so its clock is checked as soon as it wakes.
    use_window_event("visibilitychange", check.reform(drop));
    let left = play
        .session
        .clock
        .as_ref()
        .and_then(|clock| Some(clock.remaining(clock.running()?, now())));
    use_effect_with(play.edits, move |_| {
        let timer = left.map(|left| Timeout::new(left.min(CHECKPOINT_MS), move || check.emit(())));
        || drop(timer)
    });
}

/// Puts the screen's question to the engine. Returns a way to retry if the engine has failed.
#[hook]
pub(super) fn use_engine(play: &Handle) -> Option<Callback<MouseEvent>> {
    let failed = use_state(|| None);
    let question = play.question();
    let has_failed = question.is_some() && *failed == question;
    let (play, set_failed) = (play.clone(), failed.setter());
    use_effect_with(question.filter(|_| !has_failed), move |&question| {
        let delay = Rc::new(Cell::new(None));
        let search = question.map(|question| {
            let wait = (play.motion().map_or(0, board::duration) + PAUSE_MS).max(SHORTEST_REPLY_MS);
            let due = now() + if question.is_hint { 0 } else { wait.into() };
            let (delay, rules, dispatcher) =
                (delay.clone(), play.session.game.rules(), play.dispatcher());
            let on_answer = move |answer: Option<String>| {
                let Some(mv) = answer.and_then(|text| rules.parse_move(&text).ok()) else {
                    return set_failed.set(Some(question));
                };
                let (dispatcher, early) =
                    (dispatcher.clone(), due.saturating_sub(now()).min(wait.into()));
                delay.set(Some(Timeout::new(early as u32, move || {
                    dispatcher.dispatch(Action::Answer(question, mv))
                })));
            };
            engine::think(&play.session.game, question.level, on_answer.into())
        });
        move || drop((search, delay.take()))
    });
    has_failed.then(|| Callback::from(move |_| failed.set(None)))
}

/// Left and right step through the moves.
#[hook]
pub(super) fn use_arrow_keys(play: &Handle, is_enabled: bool) {
    let play = play.clone();
    let on_key = move |key: String| {
        let ply = play.session.game.ply();
        play.dispatch(Action::Seek(match key.as_str() {
            "ArrowLeft" => ply.saturating_sub(1),
            "ArrowRight" => ply + 1,
            "Home" => 0,
            "End" => usize::MAX,
            _ => return false,
        }));
        true
    };
    use_keys(is_enabled, on_key.into());
}
