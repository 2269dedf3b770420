use yew::prelude::*;

use super::bench::Bench;
use super::desk::Desk;

#[derive(PartialEq, Properties)]
pub struct AnalysisProps {
    pub query: AttrValue,
}

#[component]
pub fn AnalysisScreen(_: &AnalysisProps) -> Html {
    let desk = use_state(|| Desk::new(siege_sow_rules::Game::new("ringo".parse().unwrap())));
    let scene = std::rc::Rc::new(desk.scene(true));
    let on_input = Callback::from(move |input| {
        let mut next = (*desk).clone();
        next.pick(input).into_iter().for_each(|mv| next.play(mv));
        desk.set(next);
    });
    html! { <Bench class="analysis" title="" back="#/" {scene} {on_input}>{""}</Bench> }
}
