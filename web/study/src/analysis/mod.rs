//! `#/analyse?…`: the analysis board, with a game's review.

mod effects;
mod rating;
mod review;
mod state;
mod tree;
mod view;
mod words;

use std::rc::Rc;

use model::link::{self, Link};
use state::{Action, Analysis};
use ui::browser::{address, moment};
use ui::hooks::{Opened, Stored, use_linked_game};
use view::AnalysisView;
use yew::prelude::*;

use crate::{QueryProps, or_default_rules};

impl Reducible for Analysis {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action, moment());
        self
    }
}

type Handle = UseReducerHandle<Analysis>;

async fn open(link: Link, query: String) -> Opened<Analysis> {
    let written_at = address::written_at();
    let (_, stored) = Stored::find(&link.session.id).await;
    let saved = stored.as_ref().map(|stored| (*stored.session).clone());
    let state = Analysis::open(link, &query, saved, written_at);
    // A game that was played is only read here: the first change makes a copy of it.
    Opened { stored: stored.filter(|_| state.session().is_analysis), state }
}

#[component]
pub fn AnalysisScreen(QueryProps { query }: &QueryProps) -> Html {
    let salvage_address = |link: &Link| link::analysis_address(&link.session, link.view);
    let opened = use_linked_game(or_default_rules(query), salvage_address, open);
    opened.map_or_else(|instead| instead, |opened| html! { <AnalysisView {opened} /> })
}
