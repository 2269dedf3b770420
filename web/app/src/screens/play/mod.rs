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

use model::arrival::{self, Saved, Source, Step};
use model::link::{Link, Via};
use model::route::Route;
use state::{Action, Play};
use ui::browser::{address, moment};
use ui::hooks::{Opened, Stored, use_opened};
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

async fn open(Link { mut session, view, has_id, via, .. }: Link) -> Opened<Play> {
    let mut source = match (address::written_at(), via) {
        (Some(time), _) => Source::History(time),
        (None, Some(Via::Share)) => Source::Share,
        (None, Some(Via::AddressBar)) => Source::AddressBar,
        (None, None) => Source::Other,
    };
    loop {
        let (saved, stored) =
            if has_id { Stored::find(&session.id).await } else { (Saved::Unknown, None) };
        match arrival::of(session, source, &saved) {
            Step::Open(arrival) => {
                return Opened { state: Play::open(arrival, view, moment()), stored };
            }
            Step::Retry(copy, why) => (session, source) = (copy, why),
        }
    }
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
