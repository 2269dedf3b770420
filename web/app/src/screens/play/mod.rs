//! `#/play?…`: a game between two seats. The online screen is built from the same parts.
mod brief;
mod coach;
pub mod controls;
pub mod effects;
pub mod ending;
pub mod menu;
pub mod moves;
pub mod player;
pub mod score_sheet;
pub mod state;
pub mod status;
pub mod typing;
mod view;

use std::rc::Rc;

use model::arrival::{self, Source};
use model::link::Link;
use model::route::Route;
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
    let (arrival, stored) = arrival::open(&IndexedDb, link.session, source, now()).await;
    Opened { state: Play::open(arrival, link.view, moment()), stored }
}

#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub link: Shared<Link>,
}

#[component]
pub fn PlayScreen(props: &PlayProps) -> Html {
    let opened = use_opened(open(Link::clone(&props.link)));
    match opened {
        Some(opened) if opened.state.is_played_online() => {
            address::go_instead(&Route::saved(opened.state.session()));
            Html::default()
        }
        Some(opened) => html! { <PlayView {opened} /> },
        None => Html::default(),
    }
}
