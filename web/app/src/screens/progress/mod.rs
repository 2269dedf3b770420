//! `#/progress`.

use ui::prelude::*;

#[component]
pub fn ProgressScreen() -> Html {
    ui::damaged::not_found()
}
