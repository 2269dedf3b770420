//! `#/analyse?…`: the analysis board, with a game's review.

mod effects;
mod review;
mod state;
mod tree;
mod view;
mod words;

use std::rc::Rc;

use model::library;
use model::route::AnalysisRoute;
use state::{Action, Analysis};
use ui::browser::database::IndexedDb;
use ui::browser::moment;
use ui::hooks::{Opened, use_opened};
use ui::prelude::*;
use ui::widgets::Shared;
use view::AnalysisView;

impl Reducible for Analysis {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action, moment());
        self
    }
}

type Handle = UseReducerHandle<Analysis>;

async fn open(route: AnalysisRoute) -> Opened<Analysis> {
    let entry = library::entry(&IndexedDb, route.link.session.id.as_str()).await.ok().flatten();
    let saved = entry.as_ref().and_then(|entry| entry.game().ok());
    let state = Analysis::open(route, saved.map(|saved| saved.session));
    let stored = entry.map(|entry| entry.fingerprint());
    // A game that was played is only read here: the first change makes a copy of it.
    Opened { stored: stored.filter(|_| state.session().is_analysis), state }
}

#[derive(PartialEq, Properties)]
pub struct AnalysisProps {
    pub route: Shared<AnalysisRoute>,
}

#[component]
pub fn AnalysisScreen(AnalysisProps { route }: &AnalysisProps) -> Html {
    let opened = use_opened(open(AnalysisRoute::clone(route)));
    opened.map(|opened| html! { <AnalysisView {opened} /> }).unwrap_or_default()
}
