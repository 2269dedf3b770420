//! Telling a player who is looking elsewhere that a game wants them.

use gloo_timers::callback::Timeout;
use model::online::{News, Stage};
use ui::browser::{attention, settings, sound};
use ui::prelude::*;
use ui::widgets::Icon;
use ui::words;

use super::{RoomView, all, service};

const CHIME: [sound::Click; 2] = [(0, 880.0), (110, 1320.0)];
const CHIME_MS: u32 = 500;

/// What a room has for the player, in a sentence that names the friend.
fn sentence(room: &RoomView, news: News) -> String {
    let name = words::player(&room.session, room.session.home_side().other());
    t!("online-alert", news = news.to_string(), name = name)
}

/// Chimes when a game begins or wants an answer, and notifies a player who has asked for that.
pub(super) fn announce(before: &RoomView, now: &RoomView) {
    let has_begun = now.status.stage == Stage::Playing
        && (before.status.stage != Stage::Playing || before.session.id != now.session.id);
    let news = now.status.news.filter(|_| now.status.news != before.status.news);
    if (has_begun || news.is_some_and(|news| news <= News::Rematch)) && settings::SOUND.is_on() {
        let playing = sound::play(&CHIME);
        Timeout::new(CHIME_MS, || drop(playing)).forget();
    }
    if let Some(news) = news {
        attention::notify(now.invitation.room(), &sentence(now, news), &now.route());
    }
}

#[derive(PartialEq, Properties)]
pub struct AlertsProps {
    /// The screen lists the games itself.
    pub is_home: bool,
}

/// Starts the rooms. Shows the player's turns in the tab's title and the app's badge, and links to
/// a game that is not on screen if it has just begun or its clock waits for them.
#[component]
pub fn RoomAlerts(AlertsProps { is_home }: &AlertsProps) -> Html {
    use_effect_with((), |()| service::start());
    let rooms = all();
    let turns = rooms.iter().filter(|room| room.status.news == Some(News::Turn)).count();
    let title = if turns == 0 {
        t!("site-title")
    } else {
        format!("● {} · {}", t!("status-your-move"), t!("page-title"))
    };
    use_effect_with(title, |title| gloo_utils::document().set_title(title));
    use_effect_with(turns, |&turns| attention::set_badge(turns));
    let is_urgent = |room: &&RoomView| {
        let is_waiting = room.session.clock.is_some() && room.status.news == Some(News::Turn);
        !is_home && !room.is_on_screen && (is_waiting || room.status.has_just_begun)
    };
    html! {
        if let Some((room, news)) = rooms.iter().filter(is_urgent).find_map(|room| Some((room, room.status.news?))) {
            <a class="button primary your-move" href={room.route().to_string()}>
                {sentence(room, news)}{Icon::Next.html()}
            </a>
        }
    }
}
