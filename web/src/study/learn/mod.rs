use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LearnProps {
    pub path: AttrValue,
}

#[component]
pub fn LearnScreen(_: &LearnProps) -> Html {
    html! { <crate::screens::NotFound /> }
}
