//! What watches the analysis board from outside: the address, the engine, timers and the keys.

use siege_sow_rules::NodeId;
use ui::board::animation_time;
use ui::browser::address;
use ui::hooks::{
    EngineTrouble, EngineWork, act, use_action, use_engine, use_is_in_view, use_keys, use_script,
    use_timer,
};
use ui::prelude::*;

use super::Handle;
use super::state::{Action, Request};
use crate::parts::drill::Drill;
use crate::services::mistakes::{self, idle};

/// The time to see a key moment's move drawn, or to take in a position, before the next is played.
const STORY_PAUSE_MS: u32 = 1100;

#[hook]
pub fn use_address(analysis: &Handle) {
    let analysis = analysis.clone();
    use_effect_with(
        (
            analysis.board.serial(),
            analysis.board.edits(),
            analysis.board.view,
            analysis.review.is_some(),
            analysis.telling.is_some(),
        ),
        move |_| address::show(&analysis.route(), analysis.session().updated),
    );
}

/// Puts the board's request to the engine.
#[hook]
pub fn use_evaluation(analysis: &Handle) -> Option<EngineTrouble> {
    // A hidden tab stops its open-ended search. A review is short, so it may finish.
    let is_shown = use_is_in_view();
    let may_run = |request: &Request| is_shown || !matches!(request, Request::Position { .. });
    let work = EngineWork {
        variant: analysis.game().rules().variant(),
        stands_by: is_shown && (analysis.is_engine_on || analysis.drill.is_some()),
        request: analysis.request().filter(may_run),
        on_answer: use_action(analysis, |(request, answer)| Action::Answer(request, answer)),
        on_loaded: Callback::noop(),
    };
    let analysis = analysis.clone();
    use_engine(work, move |request| analysis.task(request))
}

/// Plays out a key moment, and the reply to a wrong try.
#[hook]
pub fn use_scripted_moves(analysis: &Handle) {
    let practice = analysis.drill.as_ref().map(|drill| &drill.practice);
    use_script(practice, act(analysis, Action::Drill(Drill::refute)));
    let told = analysis.story().filter(|_| practice.is_none()).map(|story| &story.practice);
    let wait = told.map_or(0, |told| animation_time(&told.board) + STORY_PAUSE_MS);
    let proceed = use_action(analysis, Action::PlayOut);
    use_timer(told.and_then(|told| told.due()), wait, proceed);
}

/// Shares the review's work, and keeps the player's mistakes once it is complete.
#[hook]
pub fn use_findings(analysis: &Handle) {
    let (review, played) = (analysis.review.clone(), analysis.reviewed_game().cloned());
    use_effect_with(review.as_ref().map(|review| review.judged()), move |_| {
        let Some(review) = review else { return };
        played.inspect(|played| mistakes::learn_from(played, &review));
        idle::set_aside(review);
    });
}

#[hook]
pub fn use_arrow_keys(analysis: &Handle, is_enabled: bool) {
    let analysis = analysis.dispatcher();
    let on_key = move |key: String| {
        analysis.dispatch(match key.as_str() {
            "ArrowLeft" => Action::Back,
            "ArrowRight" => Action::Forward,
            "ArrowUp" => Action::Sideways(-1),
            "ArrowDown" => Action::Sideways(1),
            "Home" => Action::GoTo(NodeId::ROOT),
            "End" => Action::ToEnd,
            _ => return false,
        });
        true
    };
    use_keys(is_enabled, on_key.into());
}
