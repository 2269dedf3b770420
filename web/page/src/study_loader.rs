//! Fetches the study, and gives it the screen. It draws beside the page's root and not inside it,
//! because two Yew programs would mistake each other's listeners for their own.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use js_sys::Promise;
use ui::hooks::use_language;
use ui::widgets::page;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Study;

    #[wasm_bindgen(catch)]
    async fn import(path: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, js_name = "default")]
    fn instantiate(study: &Study) -> Promise;
    #[wasm_bindgen(method)]
    async fn open(study: &Study) -> JsValue;
    #[wasm_bindgen(method)]
    fn close(study: &Study);
    /// `source` is a text or a list of files. Tells whether the study's messages could be fetched.
    #[wasm_bindgen(method)]
    pub async fn open_records(study: &Study, source: &JsValue) -> JsValue;
}

#[derive(Clone)]
enum Stage {
    Loading,
    Open(Study),
    Failed,
}

pub async fn load() -> Result<Study, JsValue> {
    thread_local! {
        /// Two callers at once must share one instance.
        static INSTANCE: OnceCell<Promise> = const { OnceCell::new() };
    }
    let study: Study = import("./study.js").await?.unchecked_into();
    let instance = INSTANCE.with(|once| once.get_or_init(|| study.instantiate()).clone());
    JsFuture::from(instance).await.map(|_| study)
}

#[derive(PartialEq, Properties)]
pub struct LoaderProps {
    /// Rises with each change of address, and the study then draws its screen anew.
    pub arrival: u32,
}

#[component]
pub fn StudyLoader(props: &LoaderProps) -> Html {
    use_language();
    let stage = use_state(|| Stage::Loading);
    let setter = stage.setter();
    use_effect_with((), move |()| {
        spawn_local(async move { setter.set(load().await.map_or(Stage::Failed, Stage::Open)) });
    });
    let study = if let Stage::Open(study) = &*stage { Some(study.clone()) } else { None };
    let setter = stage.setter();
    use_effect_with((props.arrival, study.is_some()), move |_| {
        let is_wanted = Rc::new(Cell::new(true));
        if let Some(study) = study.clone() {
            let is_wanted = is_wanted.clone();
            spawn_local(async move {
                if is_wanted.get() && study.open().await.is_falsy() {
                    setter.set(Stage::Failed);
                }
            });
        }
        move || {
            is_wanted.set(false);
            study.iter().for_each(Study::close);
        }
    });
    match *stage {
        Stage::Loading => html! { <p class="loading" role="status">{t!("page-loading")}</p> },
        Stage::Open(_) => Html::default(),
        Stage::Failed => page("message", t!("page-unloaded"), retry_button()),
    }
}

/// It reloads, because a browser remembers a failed import until the page is loaded again.
pub fn retry_button() -> Html {
    let reload = |_| drop(gloo_utils::window().location().reload());
    html! { <button type="button" class="primary" onclick={reload}>{t!("engine-retry")}</button> }
}
