//! `#/play?…`: from a link and the saved game of its id to the table.

mod controls;
mod damaged;
mod effects;
mod menu;
mod moves;
mod player;
mod saving;
mod score_sheet;
mod sharing;
mod status;
mod table;

use std::ops::Deref;
use std::rc::Rc;

use saving::Stored;
use table::Table;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::model::link::Link;
use crate::model::merge::{self, Relation};
use crate::model::play::{Action, Moment, Notice, Play};
use crate::platform::{library, new_id, now, random};

impl Reducible for Play {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action, Moment { now: now(), random: random() });
        self
    }
}

type Handle = UseReducerHandle<Play>;

/// A callback that does one fixed thing to the game.
fn act<Event>(play: &Handle, action: Action) -> Callback<Event> {
    let play = play.dispatcher();
    Callback::from(move |_| play.dispatch(action.clone()))
}

/// A property that is compared by identity, because comparing whole games would cost more than it saves.
struct Shared<T>(Rc<T>);

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

struct Opened {
    play: Play,
    stored: Option<Stored>,
}

async fn open(mut link: Link, may_be_saved: bool) -> Opened {
    let entry =
        if may_be_saved { library::find(&link.session.id).await.ok().flatten() } else { None };
    let (mut stored, mut notice, mut is_news) = (None, None, true);
    match entry.as_ref().map(Stored::read) {
        None => {}
        Some(None) => (link.session.id, notice) = (new_id(), Some(Notice::SavedGameUnreadable)),
        Some(Some(saved)) => {
            let has_moves = link.session.game.ply() > 0;
            let (session, relation) =
                merge::open_link(link.session, (*saved.session).clone(), new_id());
            notice = match relation {
                Relation::Departs => Some(Notice::LinkRewritesPast),
                Relation::Behind if has_moves => Some(Notice::LinkIsOld),
                _ => None,
            };
            is_news = matches!(relation, Relation::Ahead | Relation::Departs);
            (link.session, stored) = (session, Some(saved));
        }
    }
    Opened { play: Play::open(link, notice, is_news, now()), stored }
}

#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub query: AttrValue,
}

#[component]
pub fn PlayScreen(props: &PlayProps) -> Html {
    let screen = use_state(Html::default);
    let setter = screen.setter();
    use_effect_with(props.query.clone(), move |query| {
        let unused_id = new_id();
        match Link::parse(query, unused_id.clone()) {
            Err(damage) => setter.set(damaged::screen(&damage)),
            Ok(link) => spawn_local(async move {
                let may_be_saved = link.session.id != unused_id;
                let opened = Shared(Rc::new(open(link, may_be_saved).await));
                setter.set(html! { <Table {opened} /> });
            }),
        }
    });
    (*screen).clone()
}
