//! `#/analyse?…`: the analysis board, with a game's review.

mod effects;
mod rating;
mod review;
mod state;
mod tree;
mod view;
mod words;

use std::rc::Rc;

use state::{Action, Board};
use view::{Opened, Workbench};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{QueryProps, or_default_rules};
use crate::model::link::{self, Link};
use crate::model::play::Moment;
use crate::platform::{library, new_id, now, random};
use crate::screens::damaged_link;
use crate::widgets::Shared;

impl Reducible for Board {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action, Moment { now: now(), random: random() });
        self
    }
}

type Handle = UseReducerHandle<Board>;

/// A callback that does one fixed thing to the board.
fn act<Event>(board: &Handle, action: Action) -> Callback<Event> {
    let board = board.dispatcher();
    Callback::from(move |_| board.dispatch(action.clone()))
}

#[component]
pub fn AnalysisScreen(props: &QueryProps) -> Html {
    let screen = use_state(Html::default);
    let setter = screen.setter();
    use_effect_with(or_default_rules(&props.query), move |query| {
        let query = query.clone();
        match Link::parse(&query, new_id()) {
            Err(damage) => setter.set(damaged_link(&damage, |link| {
                link::analysis_address(&link.session, link.view)
            })),
            Ok(link) => spawn_local(async move {
                let entry = library::find(&link.session.id).await.ok().flatten();
                let saved = entry.as_ref().and_then(|entry| entry.session().ok());
                let opened =
                    Shared(Rc::new(Opened { board: Board::open(link, &query, saved), entry }));
                setter.set(html! { <Workbench {opened} /> });
            }),
        }
    });
    (*screen).clone()
}
