//! The layout of every screen with a live board: a heading, the board in the room that is left,
//! and a panel.

use std::rc::Rc;

use crate::prelude::*;
use model::picker::Input;
use model::route::Route;
use model::scene::Scene;
use siege_sow_rules::Position;

use crate::board::{Board, use_upright};
use crate::widgets::{Shared, lengthy, way_out};
use crate::words;

/// What a game between two players adds to the layout.
#[derive(PartialEq)]
pub struct Players {
    pub far: Html,
    pub near: Html,
    /// For two people on opposite sides of the screen: the status that the far one reads.
    pub far_status: Option<Html>,
}

#[derive(PartialEq, Properties)]
pub struct BoardLayoutProps {
    /// The screen's own class, for its styles.
    #[prop_or_default]
    pub class: Option<&'static str>,
    pub title: AttrValue,
    /// Where the heading's Back button leads. Without it there is a Home button.
    #[prop_or_default]
    pub back: Option<Shared<Route>>,
    /// The buttons after the title.
    #[prop_or_default]
    pub tools: Html,
    pub scene: Rc<Scene>,
    pub on_input: Callback<Input>,
    #[prop_or_default]
    pub players: Option<Players>,
    /// The panel.
    pub children: Html,
}

#[component]
pub fn BoardLayout(props: &BoardLayoutProps) -> Html {
    let players = props.players.as_ref();
    let is_upright = use_upright();
    let shape = match props.scene.position {
        Position::Ringo(_) => "round",
        Position::Pits(_) => "long",
    };
    let far_status = players.and_then(|players| players.far_status.clone());
    let is_facing = far_status.is_some();
    let class = classes!(
        "play",
        props.class,
        shape,
        players.is_none().then_some("study"),
        is_facing.then_some("facing")
    );
    // With no players a click leaves the focus alone, so that the arrow keys still step through moves.
    let keep_focus = |event: MouseEvent| event.prevent_default();
    let label = t!("page-board", game = words::variant(props.scene.variant));
    html! {
        <main {class}>
            <header>
                {way_out(props.back.as_deref())}
                <h1 class={lengthy(&props.title, 20)}>{&props.title}</h1>
                {props.tools.clone()}
            </header>
            {far_status.unwrap_or_default()}
            <div class="table">
                {players.map(|players| players.far.clone())}
                <div class="stage" onmousedown={players.is_none().then(|| Callback::from(keep_focus))}>
                    <Board scene={&props.scene} on_input={props.on_input.clone()} {label} {is_upright} {is_facing} />
                </div>
                {players.map(|players| players.near.clone())}
            </div>
            <div class="panel">{props.children.clone()}</div>
        </main>
    }
}
