//! Records that are dropped or pasted onto the page.

use ui::hooks::use_window_event;
use ui::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ClipboardEvent, DataTransfer, Element};

use super::import;

/// Copied out, because the browser empties the event's own list once the event is over.
fn files(data: &DataTransfer) -> Option<JsValue> {
    data.files().filter(|files| files.length() > 0).map(|files| js_sys::Array::from(&files).into())
}

fn pasted(event: &Event) -> Option<JsValue> {
    let target = event.target_dyn_into::<Element>();
    if target.is_some_and(|target| target.matches("input, textarea") == Ok(true)) {
        return None;
    }
    let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    let text = data.get_data("text").ok().filter(|text| !text.trim().is_empty());
    text.map(JsValue::from).or_else(|| files(&data))
}

#[derive(PartialEq, Properties)]
pub struct DroppedProps {
    pub takes_paste: bool,
}

#[component]
pub fn DroppedRecords(&DroppedProps { takes_paste }: &DroppedProps) -> Html {
    let open = Callback::from(|source: Option<JsValue>| {
        source.into_iter().for_each(|source| import(source.into()))
    });
    let dropped = |event: Event| {
        let files = files(&event.unchecked_ref::<DragEvent>().data_transfer()?);
        files.inspect(|_| event.prevent_default())
    };
    use_window_event("dragover", Callback::from(|event: Event| event.prevent_default()));
    use_window_event("drop", open.reform(dropped));
    use_window_event("paste", open.reform(move |event| pasted(&event).filter(|_| takes_paste)));
    Html::default()
}
