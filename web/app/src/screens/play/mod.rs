//! `#/play?…`: a game between two seats.

mod brief;
mod coach;
mod controls;
mod effects;
mod ending;
mod menu;
mod moves;
mod online;
mod player;
mod score_sheet;
mod state;
mod status;
mod typing;
mod view;

use std::rc::Rc;

use model::arrival::{self, Source};
use model::link::Link;
use model::route::{OnlineRoute, Route};
use state::{Action, Play};
use ui::browser::database::IndexedDb;
use ui::browser::{address, moment, now};
use ui::hooks::{Opened, use_opened};
use ui::prelude::*;
use ui::widgets::Shared;
use view::PlayView;

impl Reducible for Play {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action, moment());
        self
    }
}

pub type Handle = UseReducerHandle<Play>;

async fn open(link: Link) -> Opened<Play> {
    let source = Source::of(&link, address::written_at());
    let id = link.session.id.clone();
    let (mut arrival, stored) = arrival::open(&IndexedDb, link.session, source, now()).await;
    let room = online::room_for(&id, &arrival.session, stored.is_some());
    arrival.is_news &= room.is_none();
    let mut state = Play::open(arrival, link.view, moment());
    room.into_iter().for_each(|room| state.follow(room));
    Opened { state, stored }
}

#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub link: Shared<Link>,
}

#[component]
pub fn PlayScreen(props: &PlayProps) -> Html {
    let opened = use_opened(open(Link::clone(&props.link)));
    match opened {
        Some(opened) if opened.state.is_played_online() && opened.state.room.is_none() => {
            let id = opened.state.session().id.clone();
            address::go_instead(&Route::Online(OnlineRoute::Saved(id)));
            Html::default()
        }
        Some(opened) => html! { <PlayView {opened} /> },
        None => Html::default(),
    }
}
