//! A puzzle to be solved in another site's `<iframe>`. It saves nothing.

use std::rc::Rc;

use model::route::{PuzzleRoute, Route};
use ui::board::{Board, use_upright};
use ui::browser::address;
use ui::prelude::*;
use ui::sharing::full_page;
use ui::widgets::Icon;
use ui::words;

use super::commentary;
use super::panel::{ProblemProps, Running, controls, status, use_attempt};

#[component]
pub fn Embedded(props: &ProblemProps) -> Html {
    let Running { attempt, on_input, engine_trouble } = use_attempt(props);
    let (scene, is_upright) = (Rc::new(attempt.scene()), use_upright());
    let (goal, terms) = commentary::goal(&attempt.problem);
    let label = t!("page-board", game = words::variant(scene.variant));
    let list = address::absolute(&Route::Puzzles(PuzzleRoute::Game(scene.variant)));
    let more = html! {
        <a class="button" href={list} target="_blank">{Icon::Outside.html()}<span>{t!("puzzle-see-all")}</span></a>
    };
    html! {
        <main class="embed puzzle">
            <header><h1>{goal}</h1>{full_page(&attempt.problem.route())}</header>
            <p>{terms}</p>
            <div class="stage"><Board scene={&scene} {on_input} {label} {is_upright} /></div>
            <div class="panel">
                {engine_trouble}
                {status(&attempt, &scene, None, 0)}
                {controls(&attempt, more, Html::default())}
            </div>
        </main>
    }
}

/// A failure, told within the frame.
pub fn message(title: String, content: Html) -> Html {
    html! {
        <main class="embed">
            <header><h1>{title}</h1>{full_page(&Route::Puzzles(PuzzleRoute::Overview))}</header>
            {content}
        </main>
    }
}
