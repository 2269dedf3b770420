//! The halls' part of every screen.

use ui::prelude::*;
use ui::widgets::Icon;

use super::Shown;
use crate::hall::{route, service};

/// Keeps the halls in step with their rooms, and tells a member elsewhere of a challenge to them.
#[component]
pub fn HallAlerts() -> Html {
    // Every component is drawn again when a room changes.
    use_effect(service::follow_rooms);
    let mut halls = service::elsewhere().into_iter().map(|(place, seen)| Shown { place, seen });
    html! {
        if let Some((challenger, shown)) = halls.find_map(|shown| Some((shown.view().challenger()?, shown))) {
            <a class="button primary your-move" href={route(&shown.place).to_string()}>
                {t!("hall-challenges-you", name = shown.name(challenger))}{Icon::Next.html()}
            </a>
        }
    }
}
