//! The screens that are not needed to play: analysis, lessons, puzzles, the rules and sheets
//! to print.

mod analysis;
mod bench;
mod desk;
mod editor;
mod learn;
mod play_from;
mod print;
mod puzzles;
mod rules;

use std::cell::{Cell, RefCell};

use yew::AppHandle;
use yew::prelude::*;

use crate::model::route::{Route, StudyRoute};
use crate::model::setup::balanced_ringo;
use crate::platform::{address, language};

/// These travel with the study, which keeps them out of the first download.
const STYLES: &str = concat!(
    include_str!("../../styles/study.css"),
    include_str!("../../styles/analysis.css"),
    include_str!("../../styles/learn.css"),
    include_str!("../../styles/puzzles.css"),
    include_str!("../../styles/print.css"),
);

thread_local! {
    static SCREEN: RefCell<Option<AppHandle<Study>>> = RefCell::default();
    /// Counts the closings, so that an opening which waited for its texts can tell that it is late.
    static CLOSINGS: Cell<u32> = Cell::default();
}

#[derive(PartialEq, Properties)]
pub struct QueryProps {
    pub query: AttrValue,
}

/// A bare `#/analyse` or `#/editor` opens the game that the home screen offers first.
fn or_default_rules(query: &str) -> String {
    if query.is_empty() { format!("rules={}", balanced_ringo()) } else { query.to_owned() }
}

#[component]
fn Study() -> Html {
    let Route::Study(route) = Route::parse(&use_memo((), |()| address::arrive()).1) else {
        return Html::default();
    };
    let screen = match route {
        StudyRoute::Analyse(query) => html! { <analysis::AnalysisScreen {query} /> },
        StudyRoute::Editor(query) => html! { <editor::EditorScreen {query} /> },
        StudyRoute::Learn(path) => html! { <learn::LearnScreen {path} /> },
        StudyRoute::Puzzles(path) => html! { <puzzles::PuzzlesScreen {path} /> },
        StudyRoute::Print(variant) => html! { <print::PrintScreen {variant} /> },
        StudyRoute::Rules(variant) => html! { <rules::RulesScreen {variant} /> },
    };
    html! { <><style>{STYLES}</style>{screen}</> }
}

/// Shows the screen that the address names. Returns whether its texts could be fetched.
pub async fn open_study() -> bool {
    let closings = CLOSINGS.get();
    let has_texts = language::load(language::Program::Study).await;
    let root = gloo_utils::document().get_element_by_id("study");
    if let Some(root) = root.filter(|_| has_texts && closings == CLOSINGS.get()) {
        SCREEN.set(Some(yew::Renderer::with_root(root).render()));
    }
    has_texts
}

/// Takes the study's screen away.
pub fn close_study() {
    CLOSINGS.set(CLOSINGS.get() + 1);
    SCREEN.take().into_iter().for_each(AppHandle::destroy);
}
