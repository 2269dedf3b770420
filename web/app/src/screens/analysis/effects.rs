//! What watches the analysis board from outside: the address, the engine and the keys.

use siege_sow_rules::NodeId;
use ui::browser::address;
use ui::hooks::{
    EngineTrouble, EngineWork, act, use_action, use_engine, use_keys, use_script, use_window_event,
};
use ui::prelude::*;

use super::Handle;
use super::review::exercise::Exercise;
use super::state::{Action, Request};

#[hook]
pub fn use_address(analysis: &Handle) {
    let analysis = analysis.clone();
    use_effect_with(
        (
            analysis.board.serial(),
            analysis.board.edits(),
            analysis.board.view,
            analysis.review.is_some(),
        ),
        move |_| address::show(&analysis.route(), analysis.session().updated),
    );
}

/// Puts the board's request to the engine.
#[hook]
pub fn use_evaluation(analysis: &Handle) -> Option<EngineTrouble> {
    let redraw = use_force_update();
    use_window_event("visibilitychange", Callback::from(move |_| redraw.force_update()));
    // A hidden tab stops its open-ended search. A review is short, so it may finish.
    let is_shown = !gloo_utils::document().hidden();
    let may_run = |request: &Request| is_shown || !matches!(request, Request::Position { .. });
    let work = EngineWork {
        variant: analysis.game().rules().variant(),
        stands_by: is_shown && (analysis.is_engine_on || analysis.exercise.is_some()),
        request: analysis.request().filter(may_run),
        on_answer: use_action(analysis, |(request, answer)| Action::Answer(request, answer)),
        on_loaded: Callback::noop(),
    };
    let analysis = analysis.clone();
    use_engine(work, move |request| analysis.task(request))
}

/// Plays the reply to a wrong try, once the try itself has been seen.
#[hook]
pub fn use_refutation(analysis: &Handle) {
    let practice = analysis.exercise.as_ref().map(|exercise| &exercise.practice);
    use_script(practice, act(analysis, Action::Exercise(Exercise::refute)));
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
