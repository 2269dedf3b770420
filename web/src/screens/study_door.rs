//! Fetches the study, and gives it the screen. It draws beside the page's root and not inside it,
//! because two Yew programs would mistake each other's listeners for their own.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::widgets::page;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type Study;

    #[wasm_bindgen(catch)]
    async fn import(path: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = "default")]
    async fn instantiate(study: &Study) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    async fn open(study: &Study) -> JsValue;
    #[wasm_bindgen(method)]
    fn close(study: &Study);
}

#[derive(Clone)]
enum Door {
    Loading,
    Open(Study),
    Failed,
}

async fn load() -> Result<Study, JsValue> {
    let study: Study = import("./study.js").await?.unchecked_into();
    study.instantiate().await.map(|_| study)
}

#[derive(PartialEq, Properties)]
pub struct DoorProps {
    /// Counts the arrivals: each gets a fresh screen.
    pub visit: u32,
}

#[component]
pub fn StudyDoor(props: &DoorProps) -> Html {
    let door = use_state(|| Door::Loading);
    let setter = door.setter();
    use_effect_with((), move |()| {
        spawn_local(async move { setter.set(load().await.map_or(Door::Failed, Door::Open)) });
    });
    let study = if let Door::Open(study) = &*door { Some(study.clone()) } else { None };
    let setter = door.setter();
    use_effect_with((props.visit, study.is_some()), move |_| {
        let is_wanted = Rc::new(Cell::new(true));
        if let Some(study) = study.clone() {
            let is_wanted = is_wanted.clone();
            spawn_local(async move {
                if is_wanted.get() && study.open().await.is_falsy() {
                    setter.set(Door::Failed);
                }
            });
        }
        move || {
            is_wanted.set(false);
            study.iter().for_each(Study::close);
        }
    });
    match *door {
        Door::Loading => html! { <p class="loading" role="status">{t!("page-loading")}</p> },
        Door::Open(_) => Html::default(),
        // A browser remembers a failed import until the page is loaded again.
        Door::Failed => page(
            "message",
            t!("page-unloaded"),
            html! {
                <button type="button" class="primary" onclick={|_| drop(gloo_utils::window().location().reload())}>
                    {t!("engine-retry")}
                </button>
            },
        ),
    }
}
