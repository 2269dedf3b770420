//! The play screen's layout, for the study: a heading, a board that takes the room left, and a panel.

use std::rc::Rc;

use siege_sow_rules::Variant;
use yew::prelude::*;

use crate::board::Board;
use crate::model::picker::Input;
use crate::model::scene::Scene;
use crate::platform::hooks::use_media;
use crate::widgets::Icon;
use crate::words;

#[derive(PartialEq, Properties)]
pub struct BenchProps {
    /// The screen's own class, for its styles.
    pub class: &'static str,
    pub title: AttrValue,
    /// Where the heading's first button leads.
    pub back: AttrValue,
    pub scene: Rc<Scene>,
    pub on_input: Callback<Input>,
    /// After the title.
    #[prop_or_default]
    pub tools: Html,
    /// On the table, with the board.
    #[prop_or_default]
    pub beside: Html,
    /// The panel.
    pub children: Html,
}

#[component]
pub fn Bench(props: &BenchProps) -> Html {
    let is_ringo = props.scene.variant == Variant::Ringo;
    // The panel is taller than in a game, so only a tall phone has room to stand the board on end.
    let is_upright = use_media("(max-width: 600px) and (min-height: 740px)") && !is_ringo;
    let shape = if is_ringo { "round" } else { "long" };
    let label = t!("page-board", game = words::variant(props.scene.variant));
    html! {
        <main class={classes!("play", "bench", props.class, shape, is_upright.then_some("standing"))}>
            <header>
                <a class="button icon" href={&props.back} title={t!("page-back")} aria-label={t!("page-back")}>
                    {Icon::Previous.html()}
                </a>
                <h1>{&props.title}</h1>
                {props.tools.clone()}
            </header>
            <div class="table">
                // A click leaves the focus where it is, so that the arrow keys still step through moves.
                <div class="stage" onmousedown={|event: MouseEvent| event.prevent_default()}>
                    <Board scene={&props.scene} on_input={props.on_input.clone()} {label} {is_upright} />
                </div>
                {props.beside.clone()}
            </div>
            <div class="panel">{props.children.clone()}</div>
        </main>
    }
}
