//! Telling a player who is looking elsewhere that it is their move.

use gloo_timers::callback::Timeout;
use model::online::Stage;
use ui::browser::{settings, sound};
use ui::prelude::*;
use ui::widgets::Icon;
use ui::words;

use super::{RoomView, all, service};

const CHIME: [sound::Click; 2] = [(0, 880.0), (110, 1320.0)];
const CHIME_MS: u32 = 500;

/// Chimes when it becomes the player's move, and when a game begins.
pub(super) fn chime_for_news(before: &RoomView, now: &RoomView) {
    let has_begun = now.status.stage == Stage::Playing
        && (before.status.stage != Stage::Playing || before.session.id != now.session.id);
    if (has_begun || now.status.is_own_move && !before.status.is_own_move)
        && settings::SOUND.is_on()
    {
        let playing = sound::play(&CHIME);
        Timeout::new(CHIME_MS, || drop(playing)).forget();
    }
}

#[derive(PartialEq, Properties)]
pub struct AlertsProps {
    /// The screen lists the games itself.
    pub is_home: bool,
}

/// Starts the rooms. Shows the player's move in the tab's title, and if that game has clocks and is
/// not on screen, in a link to it.
#[component]
pub fn RoomAlerts(AlertsProps { is_home }: &AlertsProps) -> Html {
    use_effect_with((), |()| service::start());
    let waiting: Vec<_> = all().into_iter().filter(|room| room.status.is_own_move).collect();
    let title = if waiting.is_empty() {
        t!("site-title")
    } else {
        format!("● {} · {}", t!("status-your-move"), t!("page-title"))
    };
    use_effect_with(title, |title| gloo_utils::document().set_title(title));
    let is_urgent =
        |room: &&RoomView| !is_home && !room.is_on_screen && room.session.clock.is_some();
    html! {
        if let Some(room) = waiting.iter().find(is_urgent) {
            <a class="button primary your-move" href={room.route().to_string()}>
                {t!("online-your-move", name = words::player(&room.session, room.session.home_side().other()))}
                {Icon::Next.html()}
            </a>
        }
    }
}
