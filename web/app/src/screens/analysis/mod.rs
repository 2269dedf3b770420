//! `#/analyse?…`: the analysis board, with a game's review.

mod effects;
mod state;
mod story;
mod tree;
mod view;
mod words;

use std::rc::Rc;

use model::id::GameId;
use model::library::{self, Fingerprint};
use model::link::Link;
use model::merge;
use model::route::{AnalysisRoute, Route};
use model::session::Session;
use state::{Action, Analysis};
use ui::browser::database::IndexedDb;
use ui::browser::moment;
use ui::hooks::{Opened, use_opened};
use ui::prelude::*;
use ui::widgets::Shared;
use view::AnalysisView;

use crate::services::mistakes::idle;

impl Reducible for Analysis {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action, moment());
        self
    }
}

type Handle = UseReducerHandle<Analysis>;

async fn saved_game(id: &GameId) -> Option<(Session, Fingerprint)> {
    let entry = library::entry(&IndexedDb, id.as_str()).await.ok()??;
    Some((entry.game().ok()?.session, entry.fingerprint()))
}

async fn open(mut route: AnalysisRoute) -> Opened<Analysis> {
    let mut saved = saved_game(&route.link.session.id).await;
    let played = saved.as_ref().map(|(game, _)| Rc::new(game.clone()));
    let mut new_id = None;
    // A saved game has one analysis, which opens in its place for as long as it shows that game.
    if let Some((game, _)) = &saved
        && !game.is_analysis
        && route.link.annotated.is_none()
    {
        let id = game.id.derived("analysis");
        match saved_game(&id).await {
            Some(found) if merge::has_same_main_line(&found.0.game, &game.game) => {
                route.back.get_or_insert(Route::play(Link::to(game)));
                saved = Some(found);
            }
            Some(_) => {}
            None => new_id = Some(id),
        }
    }
    let (saved, stored) = saved.unzip();
    let mut state = Analysis::open(route, saved).with_new_id(new_id);
    state.played = played;
    idle::take_up(state.game()).into_iter().for_each(|review| state.go_on_with(review));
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
