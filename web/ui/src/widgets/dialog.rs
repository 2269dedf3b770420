use crate::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlDialogElement, HtmlInputElement};

use super::{Icon, icon_button};

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// Opens the dialog. If it is there to edit a text, the caret goes to that text's end.
fn show(dialog: &HtmlDialogElement) -> Result<(), JsValue> {
    dialog.show_modal()?;
    let Some(field) = dialog.query_selector("form input, textarea")? else { return Ok(()) };
    // A text area has the same two methods.
    let field: HtmlInputElement = field.unchecked_into();
    field.focus()?;
    field.set_selection_range(u32::MAX, u32::MAX)
}

/// A modal dialog, open for as long as it is rendered. The browser keeps the focus inside it.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        let element = dialog.cast::<HtmlDialogElement>();
        element.iter().for_each(|element| drop(show(element)));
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

/// Which of a screen's dialogs is open, if any.
pub struct Dialogs<Name>(UseStateHandle<Option<Name>>);

#[hook]
pub fn use_dialogs<Name: 'static>() -> Dialogs<Name> {
    Dialogs(use_state(|| None))
}

impl<Name: Copy + 'static> Dialogs<Name> {
    pub fn shown(&self) -> Option<Name> {
        *self.0
    }

    pub fn open(&self, name: Name) -> Callback<MouseEvent> {
        let shown = self.0.setter();
        Callback::from(move |_| shown.set(Some(name)))
    }

    pub fn close(&self) {
        self.0.set(None);
    }

    /// A callback that does `action`, and then closes the dialog.
    pub fn close_after<Event: 'static>(&self, action: Callback<Event>) -> Callback<Event> {
        let shown = self.0.setter();
        Callback::from(move |event| {
            action.emit(event);
            shown.set(None);
        })
    }

    /// The open dialog. `content` gives its title's message and what it holds.
    pub fn view(&self, content: impl FnOnce(Name) -> (&'static str, Html)) -> Html {
        let Some((title, content)) = self.shown().map(content) else { return Html::default() };
        let on_close = self.close_after(Callback::noop());
        html! { <Dialog key={title} title={t!(title)} {on_close}>{content}</Dialog> }
    }
}
