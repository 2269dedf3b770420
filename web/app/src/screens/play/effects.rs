//! What watches the game from outside: the address, the clock, the engine and the ladder.

use std::rc::Rc;

use model::ladder;
use model::link::{Link, Via};
use model::route::Route;
use ui::board::animation_time;
use ui::browser::settings::STRICT;
use ui::browser::{address, engine, settings, steady_now};
use ui::hooks::{act, use_engine, use_timer, use_window_event};
use ui::prelude::*;

use super::Handle;
use super::state::{Action, MoveRequest};

/// A reply comes no sooner than this, so that it can be followed.
const SHORTEST_REPLY_MS: u32 = 700;
/// The time between the end of one move's animation and the reply.
const PAUSE_MS: u32 = 350;
/// The time to read what the coach says of the player's own move.
const READING_MS: u32 = 1200;
/// With clocks, the computer waits for no more than this share of its time.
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
        let beaten = ladder::level_beaten(&session);
        if let Some(level) = beaten.filter(|_| has_ended && ladder::is_unaided(&session)) {
            settings::note_beaten(variant, level);
        }
    });
}

/// Gets the computer's moves, the hints and the coach's verdicts.
/// Returns a way to retry if the engine has failed.
#[hook]
pub fn use_computer(play: &Handle) -> Option<Callback<MouseEvent>> {
    let (answer, paused_at) = (use_state(|| None), use_state(|| None));
    let (request, serial, session) = (play.request(), play.board.serial(), play.session().clone());
    let start = move |request: MoveRequest, on_move| {
        Some(engine::choose_move(&session.game, request.level, on_move))
    };
    let (set_answer, set_paused_at) = (answer.setter(), paused_at.setter());
    let retry =
        use_engine(request, start, Callback::from(move |found| set_answer.set(Some(found))));

    let (judged, session, dispatcher) =
        (play.judgement_request(), play.session().clone(), play.dispatcher());
    let retry_judging = use_engine(
        judged,
        move |_, on_verdict| Some(engine::judge(&session.game, on_verdict)),
        Callback::from(move |(at, verdict)| dispatcher.dispatch(Action::Judged(at, verdict))),
    );

    let pause = if play.remark().is_some() { READING_MS } else { PAUSE_MS };
    let wait = (animation_time(&play.board) + pause).max(SHORTEST_REPLY_MS);
    let wait = play.time_left().map_or(wait, |left| wait.min(left / WAIT_DIVISOR));
    let awaited = request.map(|_| serial).or(judged);
    use_timer(awaited, wait, Callback::from(move |at| set_paused_at.set(Some(at))));
    let is_due = |asked: MoveRequest| asked.is_hint() || *paused_at == Some(serial);
    let due = answer.filter(|&(asked, _)| Some(asked) == request && is_due(asked));
    let play = play.dispatcher();
    use_effect_with(due, move |due| {
        due.iter().for_each(|&(request, mv)| play.dispatch(Action::Answer(request, mv)));
    });
    retry.or(retry_judging)
}
