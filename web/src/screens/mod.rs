//! One component for each route.

mod damaged;
mod games;
mod home;
mod play;
mod setup;
mod study_door;

pub use damaged::damaged_link;
pub use games::{GamesScreen, Importer};
pub use home::HomeScreen;
pub use play::PlayScreen;
pub use setup::SetupScreen;
pub use study_door::StudyDoor;
use yew::prelude::*;

use crate::widgets::page;

#[component]
pub fn NotFound() -> Html {
    page(
        "message",
        t!("page-unknown"),
        html! { <a class="button primary" href="#/">{t!("page-choose-game")}</a> },
    )
}
