use crate::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{copy_button, select_all};
use crate::browser::files;
use crate::widgets::{Icon, button};

#[derive(PartialEq, Properties)]
pub struct LinkProps {
    pub link: String,
}

/// A link in a field, with the ways to pass it on.
#[component]
pub fn LinkToSend(LinkProps { link }: &LinkProps) -> Html {
    let told = use_state(|| None);
    // "Copied" was said of the link before.
    let forget = told.setter();
    use_effect_with(link.clone(), move |_| forget.set(None));
    let shared = link.clone();
    let send = move |_| spawn_local(files::share(t!("page-title"), shared.clone()));
    html! {
        <>
            <input type="text" readonly=true aria-label={t!("share-link")} value={link.clone()} onfocus={select_all} />
            <div class="actions">
                if files::navigator_has("share") {
                    {button(Icon::Link, t!("share-send"), send.into())}
                }
                {copy_button(t!("share-copy"), link.clone(), "share-link-copied", &told)}
            </div>
            <p role="status">{told.map(|key| t!(key))}</p>
        </>
    }
}
