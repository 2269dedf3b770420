//! An annotated game on the board, with its comments and the buttons that step through it.

use std::rc::Rc;

use model::link::Link;
use model::route::{AnalysisRoute, Route};
use model::scene::Scene;
use model::session::Session;
use siege_sow_rules::Variant;
use ui::hooks::{act, use_action, use_keys, use_script};
use ui::layout::BoardLayout;
use ui::prelude::*;
use ui::widgets::{Icon, Shared, icon_button, icon_link};
use ui::words;

use super::replay::{Action, Replay};

type Handle = UseReducerHandle<Replay>;

#[derive(PartialEq, Properties)]
pub struct ExampleProps {
    pub variant: Variant,
}

#[hook]
fn use_arrow_keys(replay: &Handle) {
    let replay = replay.dispatcher();
    let on_key = move |key: String| {
        replay.dispatch(match key.as_str() {
            "ArrowLeft" => Action::Back,
            "ArrowRight" => Action::Forward,
            _ => return false,
        });
        true
    };
    use_keys(true, on_key.into());
}

/// A dash for each move. Those with a comment stand out.
fn track(replay: &Replay) -> Html {
    let dash = |ply| {
        let class = classes!(
            replay.example.comment_at(ply).map(|_| "noted"),
            (ply <= replay.ply()).then_some("done"),
        );
        html! { <i {class} /> }
    };
    html! { <div class="track" aria-hidden="true">{ for (1..=replay.length()).map(dash) }</div> }
}

fn speech(replay: &Replay) -> Html {
    let game = replay.practice.game();
    let heading = match words::last_move(game) {
        Some(mv) => t!(
            "example-move",
            number = replay.ply().div_ceil(2),
            side = words::side(game.rules().variant(), game.position().side_to_move().other()),
            notation = mv
        ),
        None => t!("example-title"),
    };
    let comment = replay.comment().map(|key| t!(key));
    html! { <div class="speech" role="status"><strong>{heading}</strong><p>{comment}</p></div> }
}

fn buttons(replay: &Handle, variant: Variant) -> Html {
    let is_over = replay.ply() == replay.length();
    html! {
        <div class="onward">
            {icon_button(Icon::Previous, t!("moves-previous"), replay.ply() > 0, act(replay, Action::Back))}
            {icon_button(Icon::Next, t!("moves-next"), !is_over, act(replay, Action::Forward))}
            if is_over {
                <a class="button primary" href={Route::NewGame(variant).to_string()}>{t!("learn-new-game")}</a>
            } else {
                <button type="button" class="primary" onclick={act(replay, Action::Run)}>
                    {t!("example-next-comment")}
                </button>
            }
        </div>
    }
}

#[component]
pub fn ExampleScreen(&ExampleProps { variant }: &ExampleProps) -> Html {
    let replay = use_reducer(|| Replay::new(variant));
    let on_due = use_action(&replay, Action::Proceed);
    use_script(Some(&replay.practice), on_due);
    use_arrow_keys(&replay);

    let game = replay.practice.game();
    let link = Link::like(Session::unnamed(game.clone())).at(game.ply());
    let analysis = AnalysisRoute { link, review: None, back: Some(Route::ExampleGame(variant)) };
    let tools = icon_link(Icon::Graph, t!("puzzle-analyse"), &analysis.into());
    let title = words::ruleset(game.rules());
    let scene = Rc::new(Scene { names: true, ..replay.practice.board.scene(false) });
    html! {
        <BoardLayout class="lesson example" {title} back={Shared::new(Route::Courses)} {scene} on_input={Callback::noop()} {tools}>
            {track(&replay)}
            {speech(&replay)}
            {buttons(&replay, variant)}
        </BoardLayout>
    }
}
