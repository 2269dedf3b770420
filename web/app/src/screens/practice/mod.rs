//! `#/practice`.

use ui::prelude::*;

#[component]
pub fn PracticeScreen() -> Html {
    ui::damaged::not_found()
}
