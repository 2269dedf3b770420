use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PrintProps {
    pub variant: siege_sow_rules::Variant,
}

#[component]
pub fn PrintScreen(_: &PrintProps) -> Html {
    html! { <crate::screens::NotFound /> }
}
