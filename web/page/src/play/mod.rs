//! `#/play?…`: a game between two seats.

mod controls;
mod effects;
mod menu;
mod moves;
mod player;
mod score_sheet;
mod state;
mod status;
mod typing;
mod view;

use std::rc::Rc;

use model::link::Link;
use state::{Action, Play};
use ui::browser::moment;
use ui::hooks::use_linked_game;
use view::PlayView;
use yew::prelude::*;

impl Reducible for Play {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action, moment());
        self
    }
}

type Handle = UseReducerHandle<Play>;

#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub query: String,
}

#[component]
pub fn PlayScreen(props: &PlayProps) -> Html {
    let linked = use_linked_game(props.query.clone(), Link::address);
    linked.map_or_else(|instead| instead, |linked| html! { <PlayView {linked} /> })
}
