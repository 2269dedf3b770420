use crate::prelude::*;

/// Wood, stone and seed, defined once for every board on the page.
#[component]
pub fn Materials() -> Html {
    Html::from_html_unchecked(AttrValue::Static(include_str!("materials.svg")))
}
