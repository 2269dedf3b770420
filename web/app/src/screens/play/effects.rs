//! What watches the game from outside: the address, the clock, the engine and the ladder.

use std::rc::Rc;

use model::ladder::{self, Tick};
use model::link::{Link, Via};
use model::route::Route;
use ui::board::animation_time;
use ui::browser::settings::STRICT;
use ui::browser::{address, random, settings, steady_now};
use ui::hooks::{
    EngineTrouble, EngineWork, act, use_action, use_engine, use_timer, use_window_event,
};
use ui::prelude::*;

use super::Handle;
use super::state::{Action, ComputerAction};

/// A reply comes no sooner than this, so that it can be followed.
const SHORTEST_REPLY_MS: u32 = 700;
/// The time between the end of one move's animation and the reply.
const PAUSE_MS: u32 = 350;
/// The time to read what the coach says of the player's own move.
const READING_MS: u32 = 1200;
/// A fast game gets brisk replies: the wait is at most the computer's time divided by this.
const WAIT_DIVISOR: u32 = 100;
/// How often a running clock is noted in the saved game.
const CHECKPOINT_MS: u32 = 1000;

#[hook]
pub fn use_address(play: &Handle) {
    let (session, view) = (play.session().clone(), play.board.view);
    use_effect_with((play.board.edits(), Rc::as_ptr(&session), view), move |_| {
        let link = Link::to(&session).seen_from(view).via(Via::AddressBar);
        address::show(&Route::play(link), session.updated)
    });
}

#[hook]
pub fn use_clock(play: &Handle) {
    let check = act(play, Action::CheckClock);
    // A hidden tab's timers are late, so its clock is checked as soon as it wakes.
    use_window_event("visibilitychange", check.reform(drop));
    let left = play
        .session()
        .clock
        .as_ref()
        .and_then(|clock| Some(clock.remaining(clock.running()?, steady_now())));
    let wait = left.unwrap_or_default().min(CHECKPOINT_MS);
    use_timer(left.map(|_| play.board.edits()), wait, check.reform(drop));
}

#[hook]
pub fn use_strictness(play: &Handle) {
    let play = play.dispatcher();
    use_effect_with(STRICT.is_on(), move |&is_strict| play.dispatch(Action::SetStrict(is_strict)));
}

/// Starts the coach as the player left it, and notes a finished game for the coach and the ladder.
#[hook]
pub fn use_progress(play: &Handle) {
    let (session, dispatcher) = (play.session().clone(), play.dispatcher());
    let variant = session.game.rules().variant();
    use_effect_with((), move |()| {
        dispatcher.dispatch(Action::SetCoach(settings::has_coach(variant)))
    });
    use_effect_with(play.has_just_ended(), move |&has_ended| {
        if has_ended && session.opposing_level().is_some() {
            settings::note_finished(variant);
        }
        if has_ended && let Some((level, Tick::Earned)) = ladder::level_beaten(&session) {
            settings::note_beaten(variant, level);
        }
    });
}

/// Gets the computer's moves, the hints and the coach's verdicts.
#[hook]
pub fn use_computer(play: &Handle) -> Option<EngineTrouble> {
    let send = use_action(play, Action::Computer);
    let pause = if play.remark().is_some() { READING_MS } else { PAUSE_MS };
    let wait = (animation_time(&play.board) + pause).max(SHORTEST_REPLY_MS);
    let wait = play.time_left().map_or(wait, |left| wait.min(left / WAIT_DIVISOR));
    use_timer(play.computers_turn(), wait, send.reform(ComputerAction::Waited));

    let work = EngineWork {
        variant: play.session().game.rules().variant(),
        stands_by: play.has_computer(),
        request: play.request(),
        on_answer: send.reform(|(request, answer)| ComputerAction::Answer(request, answer)),
        on_loaded: send.reform(ComputerAction::Loaded),
    };
    let play = play.clone();
    use_engine(work, move |request| play.task(request, random() as u32))
}
