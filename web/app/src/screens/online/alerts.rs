//! The tab's title and a chime tell a player who is looking elsewhere that it is their move.

use gloo_timers::callback::Timeout;
use model::online::Place;
use model::seats::Seat;
use ui::browser::settings::SOUND;
use ui::browser::{sound, storage};
use ui::prelude::*;

use crate::services::rooms::News;

const CHIME: [sound::Click; 2] = [(0, 880.0), (110, 1320.0)];
const CHIME_MS: u32 = 500;

pub fn is_own_move(News { view, session, .. }: &News) -> bool {
    view.place == Place::Playing
        && session.outcome().is_none()
        && session.seat_to_move() == Seat::Person
}

/// Sound is off at first, but only a player who has turned it off goes without the chime.
fn chime() {
    if storage::get(&SOUND.key()).is_none_or(|choice| choice == "on") {
        let playing = sound::play(&CHIME);
        Timeout::new(CHIME_MS, || drop(playing)).forget();
    }
}

#[hook]
fn use_title(is_own_move: bool) {
    let title = is_own_move.then(|| format!("● {} · {}", t!("status-your-move"), t!("page-title")));
    use_effect_with(title, |title| {
        let (document, usual) = (gloo_utils::document(), gloo_utils::document().title());
        title.iter().for_each(|title| document.set_title(title));
        move || document.set_title(&usual)
    });
}

#[hook]
pub fn use_alerts(news: Option<&News>) {
    use_title(news.is_some_and(is_own_move));
    let state = news.map(|news| (news.view.place, is_own_move(news)));
    let earlier = use_mut_ref(|| None);
    use_effect_with(state, move |&state| {
        // What the screen opens with is no news. A friend who joins is, whoever moves first.
        if let (Some((was, _)), Some((place, is_own_move))) = (earlier.replace(state), state)
            && (is_own_move || was != place && place == Place::Playing)
        {
            chime();
        }
    });
}
