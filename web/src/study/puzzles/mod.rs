use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PuzzlesProps {
    pub path: AttrValue,
}

#[component]
pub fn PuzzlesScreen(_: &PuzzlesProps) -> Html {
    html! { <crate::screens::NotFound /> }
}
