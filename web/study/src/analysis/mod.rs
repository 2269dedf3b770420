//! `#/analyse?…`: the analysis board, with a game's review.

mod effects;
mod rating;
mod review;
mod state;
mod tree;
mod view;
mod words;

use std::rc::Rc;

use model::link;
use state::{Action, Analysis};
use ui::browser::moment;
use ui::hooks::use_linked_game;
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

#[component]
pub fn AnalysisScreen(QueryProps { query }: &QueryProps) -> Html {
    let linked = use_linked_game(or_default_rules(query), |link| {
        link::analysis_address(&link.session, link.view)
    });
    linked.map_or_else(
        |instead| instead,
        |linked| html! { <AnalysisView {linked} query={query.clone()} /> },
    )
}
