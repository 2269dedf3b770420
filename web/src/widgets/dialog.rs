use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Icon, icon_button};

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A modal dialog, open for as long as it is rendered. The browser keeps the focus inside it.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        let element = dialog.cast::<HtmlDialogElement>();
        element.iter().for_each(|element| drop(element.show_modal()));
        // Closing it properly hands the focus back to where it was.
        move || element.iter().for_each(HtmlDialogElement::close)
    });
    let on_backdrop = {
        let on_close = props.on_close.clone();
        move |event: MouseEvent| {
            if event.target_dyn_into::<HtmlDialogElement>().is_some() {
                on_close.emit(());
            }
        }
    };
    html! {
        <dialog ref={dialog} aria-label={&props.title} oncancel={props.on_close.reform(|_| ())} onclick={on_backdrop}>
            <div class="sheet">
                <header>
                    <h2>{&props.title}</h2>
                    {icon_button(Icon::Close, t!("page-close"), true, props.on_close.reform(|_| ()))}
                </header>
                {props.children.clone()}
            </div>
        </dialog>
    }
}
