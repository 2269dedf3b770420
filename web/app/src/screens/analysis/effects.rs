//! What watches the analysis board from outside: the address, the engine and the keys.

use siege_sow_rules::NodeId;
use ui::browser::{address, engine};
use ui::hooks::{use_action, use_engine, use_keys, use_window_event};
use ui::prelude::*;

use super::Handle;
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

/// Puts the board's request to the engine. Returns a way to retry if the engine has failed.
#[hook]
pub fn use_evaluation(analysis: &Handle) -> Option<Callback<MouseEvent>> {
    let redraw = use_force_update();
    use_window_event("visibilitychange", Callback::from(move |_| redraw.force_update()));
    // A hidden tab stops its open-ended search. A review is short, so it may finish.
    let is_paused = |request: &Request| {
        matches!(request, Request::Position { .. }) && gloo_utils::document().hidden()
    };
    let (request, asker) =
        (analysis.request().filter(|request| !is_paused(request)), analysis.clone());
    let start = move |_, on_findings| {
        asker.position_to_rate().map(|(game, effort)| engine::analyse(&game, effort, on_findings))
    };
    let on_answer = use_action(analysis, |(request, findings)| Action::Answer(request, findings));
    use_engine(request, start, on_answer)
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
