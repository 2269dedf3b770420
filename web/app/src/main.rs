//! The page's program. `web/shell/start.js` loads it.

use siege_sow_app::App;
use ui::browser::{language, settings};
use wasm_bindgen::prelude::*;

/// Shows the page, and returns whether its texts could be fetched.
#[wasm_bindgen]
pub async fn start() -> bool {
    settings::migrate();
    let has_texts = language::start().await;
    if has_texts {
        let root = gloo_utils::document().get_element_by_id("app").expect("it is in index.html");
        yew::Renderer::<App>::with_root(root).render();
    }
    has_texts
}

fn main() {}
