//! `#/play?…`: from a link and the saved game of its id to the table.

mod controls;
mod effects;
mod menu;
mod moves;
mod player;
mod saving;
mod score_sheet;
mod sharing;
mod status;
mod table;

use std::rc::Rc;

use saving::Stored;
use table::Table;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::damaged_link;
use crate::model::arrival::{self, Arrival, Saved};
use crate::model::link::Link;
use crate::model::play::{Action, Moment, Play};
use crate::platform::{address, library, new_id, now, random};
use crate::widgets::Shared;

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

struct Opened {
    play: Play,
    stored: Option<Stored>,
}

async fn open(mut link: Link, may_be_saved: bool) -> Opened {
    let written_at = address::written_at();
    let entry = if may_be_saved { library::find(&link.session.id).await } else { Ok(None) };
    let stored = entry.as_ref().ok().and_then(|entry| Stored::read(entry.as_ref()?));
    let saved = match (&stored, entry) {
        (Some(stored), _) => Saved::Game(&stored.session),
        (None, Ok(Some(_))) => Saved::Unreadable,
        (None, Ok(None)) if may_be_saved => Saved::Nothing,
        (None, _) => Saved::Unknown,
    };
    let Arrival { session, notice, is_news } =
        arrival::of(link.session, saved, written_at, new_id());
    link.session = session;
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
            Err(damage) => setter.set(damaged_link(&damage, Link::address)),
            Ok(link) => spawn_local(async move {
                let may_be_saved = link.session.id != unused_id;
                let opened = Shared(Rc::new(open(link, may_be_saved).await));
                setter.set(html! { <Table {opened} /> });
            }),
        }
    });
    (*screen).clone()
}
